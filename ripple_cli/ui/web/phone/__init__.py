"""The table in a browser. Python draws, and the page shows."""

from ripple_cli.net.page import Page
from ripple_cli.ui.web.phone.document import document, replay
from ripple_cli.ui.web.phone.tab import Tab

PAGE = Page(document, replay, Tab)

__all__ = ["PAGE"]
