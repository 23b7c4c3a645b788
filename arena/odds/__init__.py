"""Exact odds, made by running the rules on dice that take every branch."""
