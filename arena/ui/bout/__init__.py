"""Playing a bout."""
