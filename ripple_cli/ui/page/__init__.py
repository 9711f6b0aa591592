"""A game as one web page that needs nothing else."""

from ripple_cli.ui.page.document import write_page

__all__ = ["write_page"]
