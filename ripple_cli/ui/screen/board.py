"""What a family must supply to be drawn and played on the full screen."""

from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from msgspec import Struct

from ripple_cli.engine.moves import Move
from ripple_cli.engine.rules import Rules
from ripple_cli.timeline import Scene
from ripple_cli.ui.screen import palette
from ripple_cli.ui.screen.cards import Aim, Size
from ripple_cli.ui.screen.picture import Picture, beside, text
from ripple_cli.ui.words import Names


class Shown(NamedTuple):
    """A moment to draw, with one seat in front."""

    scene: Scene
    names: Names
    front: int
    aim: Aim = Aim()

    @property
    def rivals(self) -> Sequence[int]:
        """The other seats, in the order in which they will play."""
        seats = range(1, len(self.names) + 1)
        return [*seats[self.front :], *seats[: self.front - 1]]

    def title(self, seat: int, note: str, width: int) -> Picture:
        """A seat's number and name, lit while it is to play, and then a note."""
        view = self.scene.view
        playing = seat == view.to_play and not view.round_over
        style = palette.BUTTON if playing else palette.STRONG
        lead = "▸" if playing else " "
        name = text(f"{lead}{seat} {self.names[seat - 1]} ", style, max(width - len(note), 6))
        return beside(name, text(note, palette.QUIET))


class Board(Struct, frozen=True, kw_only=True):
    """Keys and clicks both add to `typed`, until it spells a move for the shared parser."""

    # The table at each size, largest first, for a window of this width.
    pictures: Callable[[Shown, int], Iterator[Picture]]
    # One player's score for a round, with its arithmetic.
    result: Callable[[Any, Any, Size], Picture]
    # From a view and what is typed: what can be picked, and what is picked already.
    aim: Callable[[Any, str], Aim]
    # From a view and what is typed: what is left pending, and the words of a finished move.
    read: Callable[[Any, str], tuple[str, list[str] | None]]
    # What to have typed, and where to put the cursor, for Enter to make a move.
    point_at: Callable[[Any, Move], tuple[str, str]]
    prompt: Callable[[Any, Names, str], str]
    keys: Callable[[Any], list[tuple[str, str]]]


def board_of(rules: Rules) -> Board:
    board: Board = import_module(f"ripple_cli.ui.screen.{rules.family}").BOARD
    return board
