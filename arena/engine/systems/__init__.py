"""Plain functions that read components, call the rules and emit events."""
