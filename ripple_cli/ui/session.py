"""The game loop that the line prompt and the full-screen table share."""

from collections.abc import Iterator
from enum import Enum, auto
from pathlib import Path

from ripple_cli.bots import LEVELS, ask, bot_seed, make_bot
from ripple_cli.engine.events import ONLOOKER
from ripple_cli.engine.referee import Referee
from ripple_cli.log.header import GameHeader
from ripple_cli.log.record import Record
from ripple_cli.play.timeline import Step, Timeline
from ripple_cli.play.view import AnyView, live_view
from ripple_cli.support.errors import IllegalMoveError
from ripple_cli.ui.families.registry import voice_of
from ripple_cli.ui.kit.voice import NotUnderstoodError
from ripple_cli.ui.text.story import tell


class Cue(Enum):
    """What a front end is to do next."""

    SHOW_STEP = auto()  # `session.shown` has just moved on
    PASS_KEYBOARD = auto()  # to `session.seat`, who is not yet the watcher
    BOT_MOVES = auto()
    PERSON_MOVES = auto()


class Session:
    """A live game. A front end follows `cues()`, and gets only views and scenes."""

    def __init__(self, header: GameHeader, referee: Referee, record: Record) -> None:
        self.rules, self.players, self.names = header.rules, header.players, header.names
        self.voice = voice_of(self.rules)
        self.timeline = Timeline(self.rules, len(self.players), record.events)
        self._referee, self._record = referee, record
        # A seat that a program played is a person's once the game is taken up here.
        self._bots = {
            seat: make_bot(player.kind, bot_seed(header.seed, seat))
            for seat, player in enumerate(self.players, 1)
            if player.kind in LEVELS
        }
        self.people = [seat for seat in referee.state.seats if seat not in self._bots]
        self.takes_turns_in_private = len(self.people) > 1 and self.voice.has_secrets(self.rules)
        self.watcher = self.people[0] if len(self.people) == 1 else ONLOOKER
        self.code_at_start = record.code
        self.under_way = False  # until a person has moved in this sitting
        self.resumed = len(self.timeline.steps) > 1
        # A step that was shown before the game was saved is not shown again, but a deal is.
        self.shown = len(self.timeline.steps) - 1 - (self.timeline.steps[-1].number == 0)

    @classmethod
    def begin(cls, header: GameHeader) -> tuple["Session", Record]:
        referee = header.referee()
        record = Record(header, referee.start(header.first))
        return cls(header, referee, record), record

    @property
    def seat(self) -> int:
        return self._referee.state.seat

    @property
    def winners(self) -> tuple[int, ...] | None:
        return self._referee.state.winners

    @property
    def step(self) -> Step:
        return self.timeline.steps[self.shown]

    @property
    def path(self) -> Path | None:
        return self._record.writer.path if self._record.writer else None

    @property
    def code(self) -> str:
        return self._record.code

    @property
    def code_of_step(self) -> str:
        return self._record.code_after(self.step.events_so_far)

    def cues(self) -> Iterator[Cue]:
        """Runs until the game is over. After a cue to move, the front end calls `play`."""
        while True:
            if self.shown < len(self.timeline.steps) - 1:
                self.shown += 1
                if self.step.ends_turn and self.takes_turns_in_private:
                    self.watcher = ONLOOKER
                yield Cue.SHOW_STEP
            elif self.winners is not None:
                return
            elif self.seat in self._bots:
                yield Cue.BOT_MOVES
            else:
                if self.watcher != self.seat and self.takes_turns_in_private:
                    yield Cue.PASS_KEYBOARD
                self.watcher = self.seat
                yield Cue.PERSON_MOVES

    def view(self) -> AnyView:
        """The view of the seat that is to move."""
        return live_view(self._referee, self.seat)

    def think(self) -> str:
        """The bot's move. It changes nothing, so it can run beside the screen."""
        return ask(self._bots[self.seat], self.view())

    def play(self, move: str) -> None:
        by_a_person = self.seat in self.people
        events = self._referee.play(move)
        self.under_way |= by_a_person
        self._record.append(events)
        self.timeline.extend(events)

    def play_typed(self, words: list[str]) -> None:
        """Play the first move in these words and take it off them, or raise with the reason."""
        view = self.view()
        try:
            self.play(self.voice.read_move(words, view, self.names))
        except IllegalMoveError as error:
            raise NotUnderstoodError(error.rule) from None

    def story(self, index: int, *, briefly: bool = False) -> str:
        return tell(self.timeline.turn(index, ONLOOKER), self.names, briefly=briefly)

    def latest_turns(self) -> list[int]:
        return self.timeline.latest_turns(self.shown)
