"""Play at a line prompt."""

from collections import deque
from collections.abc import Callable

from ripple_cli.bots.hints import hint
from ripple_cli.engine.events import ONLOOKER
from ripple_cli.support.terminal import LEAVING, ask, has_keyboard, is_interactive, say
from ripple_cli.ui.kit.typed import phrases, take_seat
from ripple_cli.ui.kit.voice import NotUnderstoodError
from ripple_cli.ui.line.printer import Printer
from ripple_cli.ui.session import Cue, Session
from ripple_cli.ui.text import greetings
from ripple_cli.ui.text.manual import how_to_play
from ripple_cli.ui.tutor import Tutor

_FREE_COMMANDS = [
    ("hint", "a good move, and why"),
    ("look, look ben", "the table, or one player's cards"),
    ("scores", "the score sheet"),
    ("rules", "how this game is played"),
    ("again", "the latest turns once more"),
    ("quit", "save and leave"),
]


class _LeavingError(Exception):
    """The person is done for now."""


class LinePrompt:
    def __init__(self, session: Session, *, plain: bool, tutor: Tutor | None = None) -> None:
        self._session, self._tutor = session, tutor
        self._out = Printer(session.rules, session.names, plain=plain)
        self._waiting: deque[list[str]] = deque()  # moves typed ahead on the same line
        self._looked_at: int | None = None  # the step at which the table was last shown
        self._commands: dict[str, Callable[[list[str]], None]] = {
            "help": self._help,
            "hint": self._hint,
            "look": self._look,
            "scores": lambda _: self._out.scores(session.timeline.scored_rounds()),
            "rules": lambda _: self._out.lines(how_to_play(session.rules)),
            "again": lambda _: self._recap(with_this_turn=True),
            "quit": self._quit,
        }

    def run(self) -> None:
        """Play until the game is over or the person leaves. Every move is already saved."""
        session = self._session
        self._out.tell(*greetings.welcome(session))
        if session.people:
            self._out.tell("Type help at any time.")
        if session.shown == len(session.timeline.steps) - 1:
            self._out.heading(session.step.round)
            self._recap(with_this_turn=False)
        actions = {
            Cue.SHOW_STEP: self._show_step,
            Cue.PASS_KEYBOARD: self._pass_keyboard,
            Cue.BOT_MOVES: lambda: session.play(session.think()),
            Cue.PERSON_MOVES: self._take_a_move,
        }
        try:
            for cue in session.cues():
                actions[cue]()
            self._out.tell(greetings.game_over(session))
        except (_LeavingError, KeyboardInterrupt):
            if session.takes_turns_in_private and session.watcher != ONLOOKER:
                self._out.wipe()

    def _show_step(self) -> None:
        session, step = self._session, self._session.step
        if step.number == 0:
            self._out.heading(step.round)
        if not step.ends_turn:
            return
        if step.number and step.seat in session.people and session.takes_turns_in_private:
            self._out.wipe()
        self._out.tell(session.story(session.shown))
        if self._waiting:
            self._waiting.clear()
            self._out.tell("That ended the turn, so the rest of the line was not played.")
        if step.scored:
            timeline = session.timeline
            scene = timeline.scene(session.shown, ONLOOKER)
            self._out.round_end(scene, timeline.scored_rounds(session.shown))
            if session.path and session.winners is None:
                self._out.tell(f"Game code: {session.code_of_step}")
            if session.people and session.winners is None and is_interactive():
                self._wait("Press Enter for the next round. ")

    def _pass_keyboard(self) -> None:
        name = self._session.names[self._session.seat - 1]
        self._out.tell(f"Pass the keyboard to {name}.")
        if has_keyboard():
            self._wait(f"{name}, press Enter to see your cards. ")
            self._out.wipe()
            self._recap(with_this_turn=False)

    def _wait(self, prompt: str) -> None:
        line = ask(prompt)
        if line is None or line.strip().lower() in LEAVING:
            raise _LeavingError

    def _take_a_move(self) -> None:
        session = self._session
        if not self._waiting:
            self._waiting += phrases(self._prompt())
        words = self._waiting.popleft()
        try:
            if command := self._command(words):
                command(words[1:])
                return
            session.play_typed(words)
        except NotUnderstoodError as error:
            self._waiting.clear()
            self._out.tell(f"{error} {self._options()}")
            return
        if words:
            self._waiting.appendleft(words)

    def _prompt(self) -> str:
        session = self._session
        if self._looked_at != session.shown:
            self._looked_at = session.shown
            view = session.view()
            if not session.step.ends_turn:
                self._out.tell(session.story(session.shown))
            alone = self._out.plain or not session.step.ends_turn
            self._out.table(view, session.seat if alone else None)
            self._out.tell(self._options())
            if self._tutor:
                self._out.tell(self._tutor.advice(view))
        if (line := ask(f"{session.names[session.seat - 1]}> ")) is None:
            raise _LeavingError
        return line

    def _options(self) -> str:
        return self._session.voice.options(self._session.view(), self._session.names)

    def _command(self, words: list[str]) -> Callable[[list[str]], None] | None:
        short = {"?": "help", "h": "hint", "l": "look", "score": "scores", "exit": "quit"}
        # Where a queen can be played by its letter, q is the queen.
        if not any(move.source == "Q" for move in self._session.view().legal_moves):
            short["q"] = "quit"
        return self._commands.get(short.get(words[0], words[0])) if words else None

    def _help(self, words: list[str]) -> None:
        moves = self._session.voice.typing_help(self._session.rules)
        for heading, rows in ("Moves:", moves), ("These cost no turn:", _FREE_COMMANDS):
            say(heading)
            for typed, meaning in rows:
                say(f"{typed}: {meaning}." if self._out.plain else f"  {typed:<18}{meaning}")
        self._out.tell(self._options())

    def _hint(self, words: list[str]) -> None:
        view = self._session.view()
        self._out.tell(
            self._tutor.advice(view) if self._tutor else "Hint: {}. {}".format(*hint(view))
        )

    def _look(self, words: list[str]) -> None:
        if words[:1] == ["at"]:
            del words[0]
        seat = take_seat(words, self._session.names) if words else None
        self._out.table(self._session.view(), seat)

    def _recap(self, *, with_this_turn: bool) -> None:
        session = self._session
        turns = session.latest_turns()
        self._out.tell(
            *map(session.story, turns if with_this_turn or session.step.ends_turn else turns[:-1])
        )

    def _quit(self, words: list[str]) -> None:
        raise _LeavingError
