"""A career in words: the lives of its gladiators, its last page and its playtest report."""
