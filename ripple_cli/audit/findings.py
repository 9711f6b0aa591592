"""What an audit has found out about a log."""

from pathlib import Path
from typing import Literal, NamedTuple

from ripple_cli.audit.faults import Fault, Telling
from ripple_cli.audit.umpires import Umpire
from ripple_cli.engine.events import RoundScored
from ripple_cli.log.chain import Fields
from ripple_cli.log.header import Header, SheetHeader
from ripple_cli.support.errors import RippleError, UnreadableLogError
from ripple_cli.support.text import safe

Verdict = Literal["sound", "mismatch", "unreadable", "unfinished"]


class Vouched(NamedTuple):
    """How far a game code vouches for a log."""

    line: int
    events: int
    rounds: int  # scored by then


class WrongScore(NamedTuple):
    scored: RoundScored  # as the cards give it
    seat: int
    recorded: object


class Findings:
    # These three are there once the log is `opened`.
    header: Header
    as_written: Fields
    umpire: Umpire

    def __init__(self, path: Path) -> None:
        self.path = path
        self.opened = False
        self.header_line = 0
        self.notes: list[str] = []

        # What the moves give, whatever else the log says.
        self.moves = 0  # or a sheet's entries
        self.rounds: dict[int, RoundScored] = {}
        self.totals: tuple[int, ...] = ()
        self.winners: tuple[int, ...] | None = None

        # How much of the log holds.
        self.held = 0  # events, the header among them
        self.hash = ""  # of the last of those
        self.whole = False  # whether game_over is among them
        self.vouched: Vouched | None = None

        # What does not.
        self.unreadable: UnreadableLogError | None = None
        self.fault: Fault | None = None
        self.consequence: Fault | None = None  # where a changed line stops fitting the game
        self.stopped_at: int | None = None  # the line of a move that cannot be played
        self.wrong_scores: list[WrongScore] = []
        self.rounds_recorded: set[int] = set()  # after a fault, those that could be compared

    @property
    def verdict(self) -> Verdict:
        if self.fault:
            return "mismatch"
        if self.unreadable:
            return "unreadable"
        return "sound" if self.whole else "unfinished"

    @property
    def is_sheet(self) -> bool:
        return isinstance(self.header, SheetHeader)

    def problem(self) -> tuple[int | None, str] | None:
        """The first faulty line, and what is wrong with it."""
        if self.fault:
            telling = Telling(self.header.names, frozenset(self.rounds), self.is_sheet)
            reason = telling.describe(self.fault)
            if after := self.consequence:
                reason += f" It no longer fits line {after.line}: {telling.describe(after)}"
            return self.fault.line, reason
        return (self.unreadable.line, self.unreadable.reason) if self.unreadable else None

    def refuse_if_unreadable(self) -> None:
        if self.unreadable and not self.fault:
            raise RippleError(self.unreadable.about(safe(self.path)))
