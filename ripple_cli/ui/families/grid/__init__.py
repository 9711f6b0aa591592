"""Grid games in words, keys and drawings."""
