"""A game as one web page that needs nothing else."""

from ripple_cli.ui.web.replay.document import write_page

__all__ = ["write_page"]
