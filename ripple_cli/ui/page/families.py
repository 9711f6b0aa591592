"""How each family is drawn on the page."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ripple_cli.timeline import Scene
from ripple_cli.ui.page import grid, stock
from ripple_cli.ui.page.boxes import Box, Line
from ripple_cli.ui.words import Names


class Painter(NamedTuple):
    """The rules and the score that each function takes are those of its own family."""

    table: Callable[[Scene, Names, int], Box]
    score: Callable[[Any, Any], tuple[Box | None, list[Line]]]
    key: Callable[[Any, int], Box]


PAINTERS = {
    "grid": Painter(grid.draw_table, grid.draw_score, grid.draw_key),
    "stock": Painter(stock.draw_table, stock.draw_score, stock.draw_key),
}
