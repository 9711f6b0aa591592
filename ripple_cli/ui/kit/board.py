"""What a family must supply to be drawn and played on the full screen."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Generic, NamedTuple

from msgspec import Struct

from ripple_cli.engine.family import R, Table, Working
from ripple_cli.engine.moves import Move
from ripple_cli.play.scene import Scene
from ripple_cli.play.view import View
from ripple_cli.ui.kit import palette
from ripple_cli.ui.kit.cards import Aim, Size
from ripple_cli.ui.kit.columns import short_names
from ripple_cli.ui.kit.picture import Picture, beside, text
from ripple_cli.ui.kit.words import Names


class Shown(NamedTuple):
    """A moment to draw, with one seat in front."""

    scene: Scene
    names: Names
    front: int
    aim: Aim = Aim()
    absent: Mapping[int, str] = {}  # a word for each seat whose person is not there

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
        after = text(note, palette.QUIET)
        if seat in self.absent:
            after = text(f" {self.absent[seat]}", palette.WARNING)
        name = short_names(self.names, max(width - after.width - len(f" {seat}  "), 4))[seat - 1]
        return beside(text(f"{lead}{seat} {name} ", style), after)


class Board(Struct, Generic[R, Table, Working], frozen=True, kw_only=True):
    """Keys and clicks both add to `typed`, until it spells a move for the shared parser."""

    # The table at each size, largest first, for a window of this width.
    pictures: Callable[[Shown, int], Iterator[Picture]]
    # One player's score for a round, with its arithmetic.
    result: Callable[[Working, R, Size], Picture]
    # From a view and what is typed: what can be picked, and what is picked already.
    aim: Callable[[View[R, Table], str], Aim]
    # From a view and what is typed: what is left pending, and the words of a finished move.
    read: Callable[[View[R, Table], str], tuple[str, list[str] | None]]
    # What to have typed, and where to put the cursor, for Enter to make a move.
    point_at: Callable[[View[R, Table], Move], tuple[str, str]]
    prompt: Callable[[View[R, Table], Names, str], str]
    keys: Callable[[R], list[tuple[str, str]]]
