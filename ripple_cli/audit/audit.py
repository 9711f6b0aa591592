"""Plays a log again from its header and moves, and holds every line against the result."""

from collections import deque
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from ripple_cli.audit.faults import Fault, Setting, describe
from ripple_cli.audit.umpires import Umpire, umpire_for
from ripple_cli.engine.events import Event, GameOver, Moved, RoundScored
from ripple_cli.errors import RippleError, UnreadableLogError
from ripple_cli.games import FAMILIES
from ripple_cli.log import strict_json
from ripple_cli.log.chain import Chain, Fields, canonical
from ripple_cli.log.header import UPGRADE, Header, SheetHeader, in_written_order, read_header
from ripple_cli.log.reader import MOST_PASSED_OVER, LogReader
from ripple_cli.sheet import Entry
from ripple_cli.text import quoted, safe

Verdict = Literal["sound", "mismatch", "unreadable", "unfinished"]


class Vouched(NamedTuple):
    """How far a game code vouches for a log."""

    line: int
    events: int
    rounds: int  # scored by then


class Audit:
    """One pass over one log. Iterating gives the true events; the findings are there afterwards.

    It streams: only the scored rounds are kept. After a fault it goes on by the moves alone, so
    that it can still say what the cards give.
    """

    header: Header
    as_written: Fields
    umpire: Umpire

    def __init__(self, path: Path, code: str | None = None) -> None:
        self.path = path
        self._code = code  # digits to look for among the hashes
        self.vouched: Vouched | None = None
        self.opened = False  # whether the header could be read
        self.notes: list[str] = []
        self.line = 0  # the file's line that is being checked
        self.header_line = self.input_line = 0  # and those of the header and the latest move
        self.held = 0  # how many lines hold, the header among them
        self.hash = ""  # of the last of those
        self.moves = 0  # or entries
        self.all_legal = True
        self.rounds: dict[int, RoundScored] = {}
        self.recorded_scores: dict[int, object] = {}  # by round, where they are not the true ones
        self.totals: tuple[int, ...] = ()
        self.winners: tuple[int, ...] | None = None
        self.whole = False  # whether the log holds up to its game_over
        self.fault: Fault | None = None
        self.unreadable: UnreadableLogError | None = None
        self._consequence: Fault | None = None
        self._owed: deque[Event] = deque()
        self._last_move: Moved | None = None
        self._round = 1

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
            setting = Setting(self.header.names, frozenset(self.rounds))
            reason = describe(self.fault, setting)
            if after := self._consequence:
                reason += f" It no longer fits line {after.line}: {describe(after, setting)}"
            return self.fault.line, reason
        return (self.unreadable.line, self.unreadable.reason) if self.unreadable else None

    def refuse_if_unreadable(self) -> None:
        if self.unreadable and not self.fault:
            raise RippleError(self.unreadable.about(safe(self.path)))

    def run(self) -> "Audit":
        deque(self, maxlen=0)
        return self

    def __iter__(self) -> Iterator[Event]:
        try:
            with LogReader(self.path) as reader:
                self.notes = reader.notes
                yield from self._check(reader)
        except UnreadableLogError as error:
            self.unreadable = error
        yield from self._drain()

    def _check(self, reader: LogReader) -> Iterator[Event]:
        chain, owed = self._open(reader), self._owed
        for line in reader.lines:
            self.line = reader.number
            if not owed:
                fields = self.umpire.read_quickly(line) or self._parse(reader, line)
                if fields is None or not self._take_input(fields):
                    break
            expected = chain.line(owed[0])
            if line != expected:
                if (fields := self._parse(reader, line)) is None:
                    break
                if not self._compare(expected, fields):
                    yield from self._carry_on(reader, fields)
                    return
            if not self.fault:
                self._holds(chain)
            yield self._noted(owed.popleft())
        self.whole = self.winners is not None
        if self.fault and self.all_legal:
            yield from self._carry_on(reader, {})
        if reader.torn and self.whole:
            reason = "the game is over, but a torn line follows. Was something pasted in?"
            raise UnreadableLogError(reason, self.line)

    def _open(self, reader: LogReader) -> Chain:
        fields = reader.header()
        self.line = self.header_line = self.input_line = reader.number
        self.header = read_header(fields, self.line)
        self.as_written = in_written_order(fields)
        self.umpire = umpire_for(self.header)
        self.totals = (0,) * len(self.header.players)
        self.opened = True
        chain = Chain()
        if self._compare(chain.line(self.as_written), fields) and not self.fault:
            self._holds(chain)
        self._owed += self.umpire.start()
        return chain

    def _holds(self, chain: Chain) -> None:
        self.held, self.hash = chain.n, chain.hash
        if self._code and chain.hash.startswith(self._code):
            this = self._owed[0] if self._owed else None
            rounds = max(len(self.rounds), this.round if isinstance(this, RoundScored) else 0)
            self.vouched = Vouched(self.line, chain.n, rounds)

    def _parse(self, reader: LogReader, line: str) -> Fields | None:
        fields = reader.parse(line)
        kind = fields and fields.get("type")
        if isinstance(kind, str) and kind not in _event_types():
            reason = f"format 1 has no event {quoted(kind)}. {UPGRADE}"
            raise UnreadableLogError(reason, self.line)
        return fields

    def _take_input(self, fields: Fields) -> bool:
        """Play a move, or note why the line cannot stand where a move is due."""
        if self.winners is not None:
            self._note_fault(reason="the game is over, but the log goes on.")
            return False
        try:
            events = self.umpire.answer(fields)
        except RippleError as error:
            self.all_legal = False
            self._note_fault(reason=str(error))
            return False
        if events is None:
            self._note_fault(found=fields, awaited=self.umpire.awaited())
            return False
        self._owed += events
        self.input_line = self.line
        return True

    def _compare(self, expected_line: str, found: Fields) -> bool:
        """Whether the line says what the game does. A wrong hash alone is noted, and let by."""
        expected = strict_json.parse(expected_line) or {}
        if canonical(found) == canonical(expected):
            return True
        only_the_hash = canonical({**found, "hash": expected["hash"]}) == canonical(expected)
        if not (only_the_hash and self.fault):
            self._note_fault(expected=expected, found=found)
        return only_the_hash

    def _note_fault(
        self,
        *,
        expected: Fields | None = None,
        found: Fields | None = None,
        awaited: str = "",
        reason: str = "",
    ) -> None:
        fault = Fault(self.line, self._round, self._last_move, expected, found, awaited, reason)
        if not self.fault:
            self.fault = fault
        elif self.fault.is_only_a_hash and not self._consequence:
            self._consequence = fault

    def _carry_on(self, reader: LogReader, faulty: Fields) -> Iterator[Event]:
        """Follow the moves alone from the faulty line on, for as long as they are legal."""
        # The faulty line may be a move that stands too early, and has not been played yet.
        played = bool(self._owed) and isinstance(self._owed[0], Moved | Entry)
        fields: Fields | None = {} if played else faulty
        while fields is not None and self.line - self.input_line < MOST_PASSED_OVER:
            yield from self._drain()
            self._compare_scores(fields)
            try:
                events = None if self.winners is not None else self.umpire.answer(fields)
            except RippleError:
                self.all_legal = False
                return
            if events:
                self._owed += events
                self.input_line = self.line
            line = next(reader.lines, None)
            self.line = reader.number
            fields = reader.parse(line) if line else None

    def _compare_scores(self, fields: Fields) -> None:
        number = fields.get("round")
        if fields.get("type") == "round_scored" and type(number) is int and number in self.rounds:
            scores = fields.get("scores")
            if canonical(scores) != canonical(self.rounds[number].scores):
                self.recorded_scores[number] = scores

    def _drain(self) -> Iterator[Event]:
        while self._owed:
            yield self._noted(self._owed.popleft())

    def _noted(self, event: Event) -> Event:
        if type(event) in _NOTEWORTHY:
            if isinstance(event, Moved):
                self.moves += 1
                self._last_move = event
            elif isinstance(event, RoundScored):
                self.rounds[event.round] = event
                self.totals = event.totals
                self._round, self._last_move = len(self.rounds) + 1, None
            elif isinstance(event, GameOver):
                self.winners = event.winners
            else:
                self.moves += 1
        return event


_NOTEWORTHY = frozenset((Moved, RoundScored, GameOver, *Entry.__subclasses__()))


@cache
def _event_types() -> frozenset[object]:
    """The name of every event of this format."""
    of_games = (kind for family in FAMILIES.values() for kind in family.state.folds)
    kinds = (*of_games, *Entry.__subclasses__(), *Header.__subclasses__())
    return frozenset(kind.__struct_config__.tag for kind in kinds)
