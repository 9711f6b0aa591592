"""Questions about play: what happens over many games, and what went wrong in one."""
