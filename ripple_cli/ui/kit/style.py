"""All that a family must supply to be shown to people."""

from collections.abc import Callable
from typing import Generic

from msgspec import Struct

from ripple_cli.engine.family import R, Table, Working
from ripple_cli.play.view import View
from ripple_cli.ui.kit.board import Board
from ripple_cli.ui.kit.coach import Coach
from ripple_cli.ui.kit.feat import Feat
from ripple_cli.ui.kit.painter import Painter
from ripple_cli.ui.kit.voice import Voice


class Style(Struct, Generic[R, Table, Working], frozen=True, kw_only=True):
    rules: type[R]
    voice: Voice[R, Table, Working]  # sentences and typed moves
    board: Board[R, Table, Working]  # the full screen
    painter: Painter[R, Table, Working]  # a browser
    coach: Coach[R, Table]  # a review
    # What a seat's turn did for it, from the all-seeing views before and after.
    feat: Callable[[int, View[R, Table], View[R, Table]], Feat]
