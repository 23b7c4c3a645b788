"""Entities, components and systems on a grid: commands in, events out."""
