"""The Textual side of a picture: a window that shows one, and reports keys and clicks."""

from collections.abc import Callable
from functools import cache

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding
from textual.strip import Strip
from textual.widget import Widget

from ripple_cli.support.errors import RippleError
from ripple_cli.ui.kit import palette
from ripple_cli.ui.kit.picture import Picture, above, beside, blank
from ripple_cli.ui.screen.frame import SMALLEST, bar, key_bar, too_small
from ripple_cli.ui.screen.pages import Page

Drawing = Callable[[int, int], Picture]

_SCROLLS = {"up": -1, "down": 1, "pageup": -15, "pagedown": 15, "home": -9999, "end": 9999}
_KEY_NAMES = {"Enter": "enter", "Esc": "escape", "Space": "space", "↑↓": "down"}


class Canvas(Widget):
    """Draws again whenever it is given a new drawing or a new size."""

    ALLOW_SELECT = False
    DEFAULT_CSS = f"Canvas {{ width: 100%; height: 100%; background: {palette.FELT}; }}"

    def __init__(self) -> None:
        super().__init__()
        self.picture = Picture()
        self._drawing: Drawing = lambda width, height: Picture()

    def show(self, drawing: Drawing) -> None:
        self._drawing = drawing
        width, height = self.size or self.app.size  # it has no size of its own until laid out
        fits = width >= SMALLEST[0] and height >= SMALLEST[1]
        self.picture = drawing(width, height) if fits else too_small(*SMALLEST)
        self.refresh()

    def on_resize(self) -> None:
        self.show(self._drawing)

    def render_line(self, y: int) -> Strip:
        runs = self.picture.rows[y] if y < self.picture.height else ()
        strip = Strip(Segment(run.text, _style(run.style)) for run in runs)
        return strip.adjust_cell_length(self.size.width, _style(""))


@cache
def _style(words: str) -> Style:
    return Style.parse(f"{palette.INK} on {palette.FELT} {words}")


class Window(App[RippleError | None]):
    """Turns keys into their names and clicks into spots, and lays pages over the table."""

    ENABLE_COMMAND_PALETTE = False
    BINDINGS = [Binding(k, f"leave({k!r})", priority=True) for k in ("q", "ctrl+c", "ctrl+q")]

    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas()
        self.page: Page | None = None
        self._scrolled = 0

    def compose(self) -> ComposeResult:
        yield self.canvas

    def run_or_raise(self) -> None:
        """Run, and raise what went wrong only once the terminal is restored."""
        if error := self.run():
            raise error
        if self.return_code:
            raise SystemExit(self.return_code)

    def action_leave(self, key: str) -> None:
        self.exit()

    def pressed(self, key: str, at: float) -> None:
        """A key, by its character if it has one that can be printed."""

    def clicked(self, spot: str) -> None:
        """A click on a card or a button."""

    def on_key(self, event: events.Key) -> None:
        printable = event.character if event.is_printable and event.key != "space" else None
        self.pressed(printable or event.key, event.time)

    def on_click(self, event: events.Click) -> None:
        hits = (s for s, xs, y in self.canvas.picture.spots() if event.x in xs and event.y == y)
        spot = next(hits, "")
        if spot == "key:q":
            self.exit()
        elif spot.startswith("key:"):
            key = spot.removeprefix("key:")
            self.pressed(_KEY_NAMES.get(key, key), event.time)
        else:
            self.clicked(spot)

    def on_mouse_scroll_down(self) -> None:
        self.scroll_page("down")

    def on_mouse_scroll_up(self) -> None:
        self.scroll_page("up")

    def open_page(self, page: Page) -> None:
        self.page, self._scrolled = page, 0
        self.canvas.show(self._draw_page)

    def scroll_page(self, key: str) -> bool:
        """Whether the key was one that scrolls an open page."""
        if self.page is None or key not in _SCROLLS:
            return False
        self._scrolled += _SCROLLS[key]
        self.canvas.show(self._draw_page)
        return True

    def _draw_page(self, width: int, height: int) -> Picture:
        assert self.page
        room = height - 2
        body = self.page.body(width, room)
        self._scrolled = max(0, min(self._scrolled, body.height - room))
        rows = body.rows[self._scrolled : self._scrolled + room]
        more = [("↑↓", "scroll for more")] if body.height > room else []
        return above(
            bar(self.page.title, self.page.status, width),
            beside(Picture(rows, body.width), blank(room)),
            key_bar([("Enter", self.page.enter), *more, ("q", "leave")], width),
        )
