"""The career, with no screen: each action takes one immutable record and returns the next."""
