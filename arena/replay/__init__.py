"""Recorded bouts: the format, and ways to move through one."""
