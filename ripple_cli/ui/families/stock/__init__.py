"""Stock games in words, keys and drawings."""
