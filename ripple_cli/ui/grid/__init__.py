"""Grid games in words and lines."""
