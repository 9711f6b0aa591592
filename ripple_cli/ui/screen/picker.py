"""Gathers keys and clicks into a move."""

from ripple_cli.engine.moves import Move
from ripple_cli.play.view import AnyView
from ripple_cli.ui.families.registry import board_of
from ripple_cli.ui.kit.cards import Aim, name_of
from ripple_cli.ui.kit.picture import Picture
from ripple_cli.ui.kit.words import Names
from ripple_cli.ui.screen.cursor import ARROWS, neighbour


class Picker:
    """One move in the making."""

    def __init__(self, view: AnyView, names: Names) -> None:
        self._view, self._names, self._board = view, names, board_of(view.rules)
        self.typed = self._cursor = ""

    @property
    def aim(self) -> Aim:
        aim = self._board.aim(self._view, self.typed)
        cursor = self._cursor if self._cursor in aim.targets else next(iter(aim.targets), "")
        return aim._replace(cursor=cursor)

    @property
    def prompt(self) -> str:
        return self._board.prompt(self._view, self._names, self.typed)

    def point_at(self, move: Move) -> None:
        self.typed, self._cursor = self._board.point_at(self._view, move)

    def press(self, key: str, picture: Picture) -> list[str] | None:
        """Gives the move's words once it is whole."""
        aim = self.aim
        if key == "enter":
            return self.click(aim.cursor)
        if key in ARROWS and aim.targets:
            self._cursor = neighbour(picture, aim.targets, aim.cursor, key)
        elif key in ("escape", "backspace"):
            self.typed = ""
        elif len(key) == 1 and key.isprintable() and not key.isspace():
            return self._add(key)
        return None

    def click(self, spot: str) -> list[str] | None:
        return self._add(f" {name_of(spot)} ") if spot else None

    def _add(self, more: str) -> list[str] | None:
        self.typed, words = self._board.read(self._view, self.typed + more)
        self._cursor = ""
        return words
