"""A game as one web page that needs nothing else."""

from ripple_cli.ui.web.replay.document import page_text, write_page

__all__ = ["page_text", "write_page"]
