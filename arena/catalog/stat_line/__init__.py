"""Monsters as modules print them. A line is read rightly, or refused with the cause."""
