"""Play at a line prompt."""

from collections import deque
from collections.abc import Callable

from ripple_cli.bots.hints import hint
from ripple_cli.engine.events import ONLOOKER
from ripple_cli.support.terminal import LEAVING, ask, has_keyboard, is_interactive, say
from ripple_cli.ui.keyboard import Cue, Keyboard
from ripple_cli.ui.kit.typed import phrases, take_seat
from ripple_cli.ui.kit.voice import NotUnderstoodError
from ripple_cli.ui.line.printer import Printer
from ripple_cli.ui.text import greetings
from ripple_cli.ui.text.manual import how_to_play
from ripple_cli.ui.text.story import tell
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
    def __init__(self, keyboard: Keyboard, *, plain: bool, tutor: Tutor | None = None) -> None:
        self._keyboard, self._tutor = keyboard, tutor
        self._out = Printer(keyboard.rules, keyboard.names, plain=plain)
        self._waiting: deque[list[str]] = deque()  # moves typed ahead on the same line
        self._looked_at: int | None = None  # the step at which the table was last shown
        self._commands: dict[str, Callable[[list[str]], None]] = {
            "help": self._help,
            "hint": self._hint,
            "look": self._look,
            "scores": lambda _: self._out.scores(keyboard.shared.rounds),
            "rules": lambda _: self._out.lines(how_to_play(keyboard.rules)),
            "again": lambda _: self._recap(with_this_turn=True),
            "quit": self._quit,
        }

    def run(self) -> None:
        """Play until the game is over or the person leaves. Every move is already saved."""
        keyboard = self._keyboard
        self._out.tell(*greetings.welcome(keyboard))
        if keyboard.people:
            self._out.tell("Type help at any time.")
        if not keyboard.latest.is_deal:
            self._out.heading(keyboard.view().round)
            self._recap(with_this_turn=False)
        actions = {
            Cue.SHOW_STEP: self._show_step,
            Cue.PASS_KEYBOARD: self._pass_keyboard,
            Cue.WAIT: lambda: keyboard.wait(1),
            Cue.SHOW_NOTICE: lambda: self._out.tell(keyboard.notice),
            Cue.PERSON_MOVES: self._take_a_move,
        }
        try:
            for cue in keyboard.cues():
                actions.get(cue, lambda: None)()
            self._out.tell(greetings.game_over(keyboard))
        except (_LeavingError, KeyboardInterrupt):
            if keyboard.takes_turns_in_private and keyboard.watcher != ONLOOKER:
                self._out.wipe()

    def _show_step(self) -> None:
        keyboard, step = self._keyboard, self._keyboard.shared.latest
        if step.is_deal:
            self._out.heading(step.view.round)
        if not step.ends_turn:
            return
        if step.moved and step.moved.seat in keyboard.people and keyboard.takes_turns_in_private:
            self._out.wipe()
        self._out.tell(tell(keyboard.shared.turns[-1], keyboard.names))
        if self._waiting:
            self._waiting.clear()
            self._out.tell("That ended the turn, so the rest of the line was not played.")
        if step.scored:
            self._out.round_end(step, keyboard.shared.rounds)
            if keyboard.saved_in and keyboard.winners is None:
                self._out.tell(f"Game code: {step.code}")
            if keyboard.people and keyboard.winners is None and is_interactive():
                self._wait("Press Enter for the next round. ")

    def _pass_keyboard(self) -> None:
        name = self._keyboard.names[self._keyboard.mover - 1]
        self._out.tell(f"Pass the keyboard to {name}.")
        if has_keyboard():
            self._wait(f"{name}, press Enter to see your cards. ")
            self._out.wipe()
            self._recap(with_this_turn=False)
        self._keyboard.hand_over()

    def _wait(self, prompt: str) -> None:
        line = ask(prompt)
        if line is None or line.strip().lower() in LEAVING:
            raise _LeavingError

    def _take_a_move(self) -> None:
        keyboard = self._keyboard
        if not self._waiting:
            self._waiting += phrases(self._prompt())
        words = self._waiting.popleft()
        try:
            if command := self._command(words):
                command(words[1:])
                return
            keyboard.play(keyboard.voice.read_move(words, keyboard.view(), keyboard.names))
        except NotUnderstoodError as error:
            self._waiting.clear()
            self._out.tell(f"{error} {self._options()}")
            return
        if words:
            self._waiting.appendleft(words)

    def _prompt(self) -> str:
        keyboard = self._keyboard
        if self._looked_at != keyboard.latest.n:
            self._looked_at = keyboard.latest.n
            view = keyboard.view()
            if not keyboard.latest.ends_turn:
                self._out.tell(tell(keyboard.shared.turns[-1], keyboard.names))
            alone = self._out.plain or not keyboard.latest.ends_turn
            self._out.table(view, keyboard.mover if alone else None)
            self._out.tell(self._options())
            if self._tutor:
                self._out.tell(self._tutor.advice(view))
        if (line := ask(f"{keyboard.names[keyboard.mover - 1]}> ")) is None:
            raise _LeavingError
        return line

    def _options(self) -> str:
        return self._keyboard.voice.options(self._keyboard.view(), self._keyboard.names)

    def _command(self, words: list[str]) -> Callable[[list[str]], None] | None:
        short = {"?": "help", "h": "hint", "l": "look", "score": "scores", "exit": "quit"}
        # Where a queen can be played by its letter, q is the queen.
        if not any(move.source == "Q" for move in self._keyboard.view().legal_moves):
            short["q"] = "quit"
        return self._commands.get(short.get(words[0], words[0])) if words else None

    def _help(self, words: list[str]) -> None:
        moves = self._keyboard.voice.typing_help(self._keyboard.rules)
        for heading, rows in ("Moves:", moves), ("These cost no turn:", _FREE_COMMANDS):
            say(heading)
            for typed, meaning in rows:
                say(f"{typed}: {meaning}." if self._out.plain else f"  {typed:<18}{meaning}")
        self._out.tell(self._options())

    def _hint(self, words: list[str]) -> None:
        view = self._keyboard.view()
        self._out.tell(
            self._tutor.advice(view) if self._tutor else "Hint: {}. {}".format(*hint(view))
        )

    def _look(self, words: list[str]) -> None:
        if words[:1] == ["at"]:
            del words[0]
        seat = take_seat(words, self._keyboard.names) if words else None
        self._out.table(self._keyboard.view(), seat)

    def _recap(self, *, with_this_turn: bool) -> None:
        keyboard = self._keyboard
        turns = [tell(turn, keyboard.names) for turn in keyboard.shared.turns]
        self._out.tell(*(turns if with_this_turn or keyboard.latest.ends_turn else turns[:-1]))

    def _quit(self, words: list[str]) -> None:
        raise _LeavingError
