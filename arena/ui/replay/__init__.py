"""Watching recorded bouts."""
