"""The guided demo of both house rules."""
