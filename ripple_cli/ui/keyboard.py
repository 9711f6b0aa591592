"""The seats at one keyboard, and the game loop that the line prompt and the table share."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from queue import Empty

from ripple_cli.engine.events import ONLOOKER
from ripple_cli.play.messages import (
    Company,
    Input,
    Notice,
    Refused,
    Report,
    Request,
    Resaved,
    Stopped,
    Update,
    Welcome,
)
from ripple_cli.play.seat import Connection, Seat
from ripple_cli.play.view import AnyView
from ripple_cli.support.errors import RippleError
from ripple_cli.support.text import safe
from ripple_cli.ui.families.registry import voice_of
from ripple_cli.ui.kit.voice import NotUnderstoodError

PATIENCE = 5.0  # seconds to wait for the host's answer; a later one comes as a cue


class Cue(Enum):
    """What a front end is to do next."""

    SHOW_STEP = auto()  # `latest` is new
    SHOW_NOTICE = auto()  # `notice` is new
    SHOW_COMPANY = auto()  # `company` is new
    ASK_LEAVE = auto()  # `company.request` waits for someone here: call `answer`
    PASS_KEYBOARD = auto()  # to `mover`, who is not yet the watcher
    PERSON_MOVES = auto()  # call `play`, or anything else; the cue comes again until it is made
    WAIT = auto()  # for a bot, or a person elsewhere: call `wait`


def watchers_for(people: tuple[int, ...]) -> tuple[int, ...]:
    """The seats to ask a host for. Unless one person sits alone, they share the onlooker's."""
    return people if len(people) == 1 else (ONLOOKER, *people)


class Keyboard:
    """A front end follows `cues()`. It can reach nothing but what its own seats were told."""

    def __init__(self, connection: Connection, saved_in: Path | None = None) -> None:
        self._connection, self.saved_in = connection, saved_in
        first = connection.reports.get()
        welcomes = (report for report in first if isinstance(report, Welcome))
        self._seats = {welcome.seat: Seat(welcome, self._send) for welcome in welcomes}
        self._unread: deque[Report] = deque(r for r in first if not isinstance(r, Welcome))
        self.shared = next(iter(self._seats.values()))  # what all here may see
        self.rules, self.players = self.shared.rules, self.shared.players
        self.names, self.voice = self.shared.names, voice_of(self.rules)
        self.people = [seat for seat in self._seats if seat != ONLOOKER]
        self.takes_turns_in_private = len(self.people) > 1 and self.rules.has_secrets
        self.watcher = self.shared.number
        self.code_at_start = self.latest.code
        self.resumed = self.latest.view.round > 1 or not self.latest.is_deal
        self.under_way = False  # until a person has moved in this sitting
        self.company, self.notice = Company(), ""
        self._answered = 0  # the number of the last request that was put to those here

    @property
    def latest(self) -> Update:
        """The step that is on show, as the watcher saw it."""
        return self._seats[self.watcher].latest

    @property
    def mover(self) -> int:
        return self.latest.view.to_play

    @property
    def winners(self) -> tuple[int, ...] | None:
        return self.shared.winners

    def view(self) -> AnyView:
        return self.latest.view

    def cues(self) -> Iterator[Cue]:
        """Runs until the game is over. Raises RippleError if the host has to stop it."""
        if self.latest.is_deal:  # any other step was shown before the game was saved
            yield Cue.SHOW_STEP
        while self.winners is None:
            if self._unread or self.wait(0):
                if cue := self._read(self._unread.popleft()):
                    yield cue
            elif self._asked_of_us():
                yield Cue.ASK_LEAVE
            elif self.mover in self.people and self._seats[self.mover].view.legal_moves:
                if self.watcher != self.mover and self.takes_turns_in_private:
                    yield Cue.PASS_KEYBOARD
                self.watcher = self.mover
                yield Cue.PERSON_MOVES
            else:
                yield Cue.WAIT

    @property
    def has_news(self) -> bool:
        """Whether the next cue is ready, so that a prompt should give way to it."""
        return bool(self._unread) or not self._connection.reports.empty()

    def wait(self, seconds: float) -> bool:
        """Wait for word from the host, and say whether any came."""
        with suppress(Empty):
            self._unread += self._connection.reports.get(timeout=seconds)
            return True
        return False

    # Each of these waits for the host's answer, and raises NotUnderstoodError with a refusal.

    def play(self, move: str) -> None:
        self._ask_the_host(lambda: self._seats[self.mover].play(move), Update)
        self.under_way = True

    def play_typed(self, words: list[str]) -> None:
        """Play the first move in these words, and take it off them."""
        self.play(self.voice.read_move(words, self.view(), self.names))

    def take_back(self, seat: int | None = None) -> None:
        """For this seat, or else for whoever here made the latest move."""
        movers = (moved.seat for moved in reversed(self.view().moves) if moved.seat in self.people)
        self._ask_the_host(self._own(seat or next(movers, None)).take_back, Update, Company)

    def end_early(self) -> None:
        """Everyone at this keyboard is taken to agree."""
        self._ask_the_host(self._own(None).end_early, Update, Company)

    def answer(self, *, yes: bool) -> None:
        """The answer of everyone here whom the open request waits for."""
        if request := self.company.request:
            self._answered = request.number
            for seat in self.asked(request)[: None if yes else 1]:
                self._seats[seat].answer(request.number, yes=yes)
                self.wait(PATIENCE)

    def asked(self, request: Request) -> list[int]:
        return [seat for seat in request.waiting if seat in self.people]

    def _own(self, seat: int | None) -> Seat:
        if not self.people or (seat and seat not in self.people):
            raise NotUnderstoodError("That is only for someone who is playing at this keyboard.")
        return self._seats[seat or self.people[0]]

    def _asked_of_us(self) -> bool:
        request = self.company.request
        return bool(request and request.number != self._answered and self.asked(request))

    def _send(self, seat: int, given: Input) -> None:
        self._connection.inputs.put((seat, given))

    def _ask_the_host(self, send: Callable[[], None], *answers: type[Report]) -> None:
        while self.wait(0):
            pass
        known = len(self._unread)
        send()
        while self.wait(PATIENCE):
            for report in list(self._unread)[known:]:
                if isinstance(report, Refused):
                    self._unread.remove(report)
                    raise NotUnderstoodError(report.reason)
                if isinstance(report, (*answers, Stopped)):
                    return

    def _read(self, report: Report) -> Cue | None:
        match report:
            case Update():
                return self._read_update(report)
            case Welcome():  # back after the line was down
                missed = report.recent[-1].n != self.latest.n
                self.shared = self._seats[report.seat] = Seat(report, self._send)
                return Cue.SHOW_STEP if missed else None
            case Company() if report != self.company:
                self.company = report
                if self._is_our_ending(report.request):
                    self.answer(yes=True)
                    return None
                return Cue.SHOW_COMPANY
            case Resaved(path):
                self.saved_in = path
                self.notice = f"The log could not be added to. The game goes on in {safe(path)}."
                return Cue.SHOW_NOTICE
            case Refused(text) | Notice(text):
                self.notice = text
                return Cue.SHOW_NOTICE
            case Stopped(reason):
                raise RippleError(reason)
        return None

    def _read_update(self, update: Update) -> Cue | None:
        """A step comes once for each seat here, and is shown when all have it."""
        self._seats[update.view.seat].hear(update)
        if any(seat.latest.n != update.n for seat in self._seats.values()):
            return None
        if update.ends_turn and self.takes_turns_in_private:
            self.watcher = ONLOOKER
        return Cue.SHOW_STEP

    def _is_our_ending(self, request: Request | None) -> bool:
        ours = request and request.wish == "end_early" and request.seat in self.people
        return bool(ours) and self._asked_of_us()
