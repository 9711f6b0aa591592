"""The log: its lines and hashes, and how they are written and read."""
