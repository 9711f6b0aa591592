"""Stock games in words and lines."""
