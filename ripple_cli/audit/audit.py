"""Plays a log again from its header and moves, and holds every line against the result."""

from collections import deque
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any, Self

import msgspec

from ripple_cli.audit.faults import Fault, differences
from ripple_cli.audit.findings import Findings, Vouched, WrongScore
from ripple_cli.audit.umpires import umpire_for
from ripple_cli.engine.events import Event, GameOver, Moved, RoundScored
from ripple_cli.games import FAMILIES
from ripple_cli.log.chain import Chain, Fields
from ripple_cli.log.header import UPGRADE, Header, in_written_order, read_header
from ripple_cli.log.reader import LogReader
from ripple_cli.scorepad.sheet import Entry, ScoreCorrected, ScoreEntered
from ripple_cli.support.errors import RippleError, UnreadableLogError
from ripple_cli.support.text import quoted

_INPUTS = (Moved, ScoreEntered, ScoreCorrected)
_TALLIED = frozenset((*_INPUTS, RoundScored, GameOver))


class Audit(Findings):
    """One pass over one log. Iterating gives the true events; the findings are there afterwards.

    The umpire answers the header, and then each move, with the events that the log now owes.
    Every line must be the next of those or, when none is owed, a move. After a fault only the
    moves are followed, so that the audit can still say what the cards give.
    """

    def __init__(self, path: Path, code: str | None = None) -> None:
        super().__init__(path)
        self._code = code  # digits to look for among the hashes
        self._chain = Chain()
        self._owed: deque[Event] = deque()
        self._last_move: Moved | None = None  # of the round that is open
        self._rounds_ended = 0  # by the log's own account

    def run(self) -> Self:
        deque(self, maxlen=0)
        return self

    def __iter__(self) -> Iterator[Event]:
        try:
            with LogReader(self.path) as self._reader:
                self._open()
                yield from self._check_every_line()
        except UnreadableLogError as error:
            self.unreadable = error
        yield from self._still_owed()
        if self.fault and not self.is_sheet:
            self._forget_open_rounds()

    def _forget_open_rounds(self) -> None:
        """Moves past a fault may be made up, to turn up the cards of a round that is still open."""
        if len(self.rounds) > self._rounds_ended:
            self.rounds = dict(islice(self.rounds.items(), self._rounds_ended))
            last = self.rounds.get(self._rounds_ended)
            self.totals, self.winners = last.totals if last else (0,) * len(self.totals), None

    def _open(self) -> None:
        self.notes = self._reader.notes
        fields = self._reader.header()
        self.header_line = self._reader.number
        self.header = read_header(fields, self.header_line)
        self.as_written = in_written_order(fields)
        self.umpire = umpire_for(self.header)
        self.totals = (0,) * len(self.header.players)
        self.opened = True
        self._owed += self.umpire.start()
        self._agrees(self._chain.line(self.as_written), fields)
        self._hold()

    def _check_every_line(self) -> Iterator[Event]:
        owed, line_for = self._owed, self._chain.line
        for line in self._reader.lines:
            if not owed:
                owed += self.umpire.answer_quickly(line)
            if not owed:
                if (found := self._parse(line)) is None:
                    break
                if not self._is_answered(found):
                    yield from self._follow_the_moves()
                    return
            expected = line_for(owed[0])
            if line != expected:  # only a re-saved or a faulty line needs parsing
                if (found := self._parse(line)) is None:
                    break
                if not self._agrees(expected, found):
                    yield from self._follow_the_moves(found)
                    return
            event = owed.popleft()
            if type(event) in _TALLIED:
                self._tally(event)
                self._rounds_ended = len(self.rounds)
            self._hold()
            yield event
        self.whole = self.winners is not None
        if self.whole and self._reader.torn_at:
            reason = "the game is over, but a torn line follows. Was something pasted in?"
            raise UnreadableLogError(reason, self._reader.torn_at)

    def _parse(self, line: str) -> Fields | None:
        fields = self._reader.parse(line)
        kind = fields and fields.get("type")
        if isinstance(kind, str) and kind not in _event_types():
            reason = f"format 1 has no event {quoted(kind)}. {UPGRADE}"
            raise UnreadableLogError(reason, self._reader.number)
        return fields

    def _is_answered(self, found: Fields) -> bool:
        """Play a line that stands where a move is due, or note why it cannot stand there."""
        if self.winners is not None:
            self._note_fault(reason="the game is over, but the log goes on.")
            return False
        try:
            self._owed += self.umpire.answer(found)
        except RippleError as error:
            self.stopped_at = self._reader.number
            self._note_fault(reason=str(error))
        else:
            if not self._owed:
                self._note_fault(found=found, awaited=self.umpire.awaited())
        return bool(self._owed)

    def _agrees(self, expected_line: str, found: Fields) -> bool:
        """Whether the line says what the game does. A wrong hash alone is noted, and let by."""
        expected = msgspec.json.decode(expected_line)
        differing = differences(expected, found)
        if differing and not (differing == ["hash"] and self.fault):
            self._note_fault(expected=expected, found=found)
        return differing in ([], ["hash"])

    def _hold(self) -> None:
        """Count the line just read among those that hold, unless a fault has been found."""
        if self.fault is None:
            self.held, self.hash = self._chain.n, self._chain.hash
            if self._code and self.hash.startswith(self._code):
                self.vouched = Vouched(self._reader.number, self.held, len(self.rounds))

    def _note_fault(self, **what: Any) -> None:
        fault = Fault(self._reader.number, len(self.rounds) + 1, self._last_move, **what)
        if self.fault is None:
            self.fault = fault
        elif self.fault.is_only_a_hash and self.consequence is None:
            self.consequence = fault

    def _follow_the_moves(self, faulty: Fields | None = None) -> Iterator[Event]:
        """Go on from a faulty line, for as long as the moves are legal."""
        self.rounds_recorded.update(self.rounds)
        # A faulty move has been played if it was due. If it stands too early, it has not.
        played = faulty is None or isinstance(self._owed[0], _INPUTS)
        found = self._reader.next_event() if played else faulty
        while found is not None and self.stopped_at is None:
            yield from self._still_owed()
            if found.get("type") in ("round_ended", "round_scored", "game_over"):
                self._rounds_ended = len(self.rounds)
            if found.get("type") == "round_scored":
                self._compare_scores(found)
            elif self.winners is None:
                try:
                    self._owed += self.umpire.answer(found)
                except RippleError:
                    self.stopped_at = self._reader.number
            found = self._reader.next_event()

    def _compare_scores(self, found: Fields) -> None:
        number, scores = found.get("round"), found.get("scores")
        if type(number) is not int or number not in self.rounds or not isinstance(scores, list):
            return
        scored = self.rounds[number]
        if len(scores) == len(scored.scores):
            self.rounds_recorded.add(number)
            others = [each for each in self.wrong_scores if each.scored.round != number]
            self.wrong_scores = others + [
                WrongScore(scored, seat, given)
                for seat, (true, given) in enumerate(zip(scored.scores, scores, strict=True), 1)
                if type(given) is not int or given != true
            ]

    def _still_owed(self) -> Iterator[Event]:
        while self._owed:
            event = self._owed.popleft()
            self._tally(event)
            yield event

    def _tally(self, event: Event) -> None:
        if isinstance(event, Moved):
            self.moves += 1
            self._last_move = event
        elif isinstance(event, Entry):
            self.moves += 1
        elif isinstance(event, RoundScored):
            self.rounds[event.round], self.totals = event, event.totals
            self._last_move = None
        elif isinstance(event, GameOver):
            self.winners = event.winners


@cache
def _event_types() -> frozenset[object]:
    """The name of every event of this format."""
    of_games = (kind for family in FAMILIES.values() for kind in family.state.folds)
    kinds = (*of_games, *Entry.__subclasses__(), *Header.__subclasses__())
    return frozenset(kind.__struct_config__.tag for kind in kinds)
