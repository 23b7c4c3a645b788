"""Setting up an exhibition bout, and making fighters for it."""
