"""The words at the line prompt that are not moves."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from rich.console import Console

from ripple_cli.bots.hints import hint
from ripple_cli.support.errors import RippleError
from ripple_cli.support.terminal import agrees, is_interactive, say
from ripple_cli.ui.keyboard import Keyboard
from ripple_cli.ui.kit.adviser import Adviser
from ripple_cli.ui.kit.typed import take_seat
from ripple_cli.ui.kit.voice import NotUnderstoodError
from ripple_cli.ui.line.listening import LeavingError
from ripple_cli.ui.line.printer import Printer
from ripple_cli.ui.text import company
from ripple_cli.ui.text.manual import how_to_play
from ripple_cli.ui.text.story import tell

Command = Callable[[list[str]], None]  # from the words that follow its name

_HELP = [
    ("hint", "a good move, and why"),
    ("undo", "take back your latest move"),
    ("look, look ben", "the table, or one player's cards"),
    ("my cards, piles", "only your cards, or only the piles"),
    ("scores", "the score sheet"),
    ("rules", "how this game is played"),
    ("again", "the latest turns once more"),
    ("end", "end the game early, with the totals so far"),
    ("quit", "save and leave"),
]
_SHORT = {"?": "help", "h": "hint", "l": "look", "score": "scores", "exit": "quit"}
_ANSWERS = {"y": True, "yes": True, "n": False, "no": False}
# Other ways to ask, without their small words.
_PHRASES = {
    "cards": ("cards", "hand", "grid", "me", "mine", "stock"),
    "piles": ("piles", "pile", "discards", "discard piles", "build piles"),
    "look": ("table", "board", "everyone"),
    "options": ("options", "moves", "can do", "now", "whose turn", "whose turn it", "turn"),
    "scores": ("score", "scores", "totals", "standings", "who winning", "who leads"),
    "again": ("repeat", "happened", "recap"),
    "undo": ("u", "back", "oops", "take back", "take it back", "takeback"),
    "end": ("end", "end game", "end early", "stop game"),
}
_SMALL_WORDS = ("show", "read", "what", "what's", "whats", "is", "are", "the", "my", "i")


class Commands:
    def __init__(self, keyboard: Keyboard, out: Printer, tutor: Adviser | None) -> None:
        self._keyboard, self._out, self._tutor = keyboard, out, tutor
        # These come before any move or name that is typed the same.
        self._reserved: dict[str, Command] = {
            "help": self._help,
            "hint": self._hint,
            "look": self._look,
            "scores": lambda _: out.scores(keyboard.shared.rounds),
            "rules": lambda _: out.lines(how_to_play(keyboard.rules)),
            "again": lambda _: self.recap(with_this_turn=True),
            "quit": self._quit,
        }
        self._all: dict[str, Command] = self._reserved | {
            "cards": lambda _: out.table(keyboard.view(), keyboard.watcher or None),
            "piles": lambda _: out.tell(*keyboard.voice.say_piles(keyboard.view(), keyboard.names)),
            "options": lambda _: out.tell(self.options()),
            "undo": self._undo,
            "end": self._end_early,
            "guests": self._guests,
        }

    def find(self, words: list[str]) -> Callable[[], None] | None:
        """The command that these words are, if they are one."""
        keyboard, request = self._keyboard, self._keyboard.company.request
        if not words:
            return None
        ours = request and (keyboard.question or request.seat in keyboard.people)
        if ours and words[0] in _ANSWERS:
            return partial(keyboard.answer, yes=_ANSWERS[words[0]])
        # Where a queen can be played by its letter, q is the queen.
        is_queen = any(move.source == "Q" for move in keyboard.view().legal_moves)
        name = "quit" if words[0] == "q" and not is_queen else _SHORT.get(words[0], words[0])
        if name in self._reserved:
            return partial(self._reserved[name], words[1:])
        if self._is_a_move(words):
            return None
        if name in ("undo", "guests"):
            return partial(self._all[name], words[1:])
        return self._asked_in_other_words(words)

    def options(self) -> str:
        keyboard, view = self._keyboard, self._keyboard.view()
        if view.legal_moves and not keyboard.trouble:
            return keyboard.voice.options(view, keyboard.names)
        return "" if keyboard.mover in keyboard.people else company.waiting_for(keyboard)

    def advice(self, tutor: Adviser) -> str:
        keyboard, view = self._keyboard, self._keyboard.view()
        move = keyboard.voice.spell(tutor.suggestion(view), view, keyboard.names)
        return f"{tutor.advice(view)} Type {move}."

    def recap(self, *, with_this_turn: bool) -> None:
        keyboard = self._keyboard
        turns = [tell(turn, keyboard.names) for turn in keyboard.turns]
        self._out.tell(*(turns if with_this_turn or keyboard.latest.ends_turn else turns[:-1]))

    def _is_a_move(self, words: list[str]) -> bool:
        keyboard, rest = self._keyboard, words.copy()
        if keyboard.view().legal_moves:
            with suppress(NotUnderstoodError):
                keyboard.voice.read_move(rest, keyboard.view(), keyboard.names)
                return not rest
        return False

    def _asked_in_other_words(self, words: list[str]) -> Callable[[], None] | None:
        plain = (word.rstrip("?.!") for word in words)
        phrase = " ".join(word for word in plain if word not in _SMALL_WORDS)
        name = next((name for name, phrases in _PHRASES.items() if phrase in phrases), None)
        return partial(self._all[name], []) if name else None

    def _help(self, words: list[str]) -> None:
        keyboard = self._keyboard
        guests = [("guests", "the link, and what to do about someone who is away")]
        others = [each for each in _HELP if each[0] != "end" or keyboard.can_end_early]
        others += guests if keyboard.host_actions() else []
        moves = keyboard.voice.typing_help(keyboard.rules)
        for heading, rows in ("Moves:", moves), ("These cost no turn:", others):
            say(heading)
            for typed, meaning in rows:
                say(f"{typed}: {meaning}." if self._out.plain else f"  {typed:<18}{meaning}")
        self._out.tell(self.options())

    def _hint(self, words: list[str]) -> None:
        keyboard, view = self._keyboard, self._keyboard.view()
        if not view.legal_moves:
            raise NotUnderstoodError("A hint comes on your turn.")
        if self._tutor:
            self._out.tell(self.advice(self._tutor))
        else:
            move, reason = hint(view, keyboard.names)
            self._out.tell(f"Hint: {keyboard.voice.spell(move, view, keyboard.names)}. {reason}")

    def _look(self, words: list[str]) -> None:
        if words[:1] == ["at"]:
            del words[0]
        try:
            seat = take_seat(words.copy(), self._keyboard.names) if words else None
        except NotUnderstoodError:
            other = self._asked_in_other_words(words)
            if not other or not {"cards", "hand", "piles", "discards", "table"} & set(words):
                raise
            other()
        else:
            self._out.table(self._keyboard.view(), seat)

    def _undo(self, words: list[str]) -> None:
        self._keyboard.take_back(take_seat(words, self._keyboard.names) if words else None)

    def _end_early(self, words: list[str]) -> None:
        keyboard = self._keyboard
        if is_interactive() and keyboard.people and keyboard.shared.rounds:
            self._out.tell(company.ending_told(keyboard))
            if not agrees("End the game?"):
                return
        keyboard.end_early()

    def _guests(self, words: list[str]) -> None:
        actions = {
            str(number): action for number, action in enumerate(self._keyboard.host_actions(), 1)
        }
        if not actions:
            raise NotUnderstoodError("Only the host of a game has guests.")
        if action := actions.get("".join(words)):
            try:
                shown = action.do()
            except RippleError as error:
                raise NotUnderstoodError(str(error)) from None
            Console(soft_wrap=True, markup=False, emoji=False, highlight=False).print(shown)
        else:
            self._out.tell(*(f"guests {number}: {each.label}." for number, each in actions.items()))

    def _quit(self, words: list[str]) -> None:
        raise LeavingError
