"""Games with real cards: hands as people type them, and the score sheet."""
