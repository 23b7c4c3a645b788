"""Saves, replays and settings on disk."""
