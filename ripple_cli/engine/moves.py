"""A move is its canonical text, already split into words."""

from functools import cache
from typing import Any, Self


class Move(str):
    """`draw`, `swap b2`, `play 7 a`: a verb, perhaps a source, perhaps a target."""

    __slots__ = ("source", "target", "text", "verb")

    text: str
    verb: str
    source: str
    target: str

    def __new__(cls, text: str) -> Self:
        text = str(text)  # a log can hold no subclass, such as another Move
        move = super().__new__(cls, text)
        verb, *rest = text.split(" ")
        source, target = ["", "", *rest][-2:]
        for name, value in ("text", text), ("verb", verb), ("source", source), ("target", target):
            object.__setattr__(move, name, value)
        return move

    def _refuse(self, *args: object) -> None:
        raise AttributeError("a move cannot be changed")

    __setattr__ = __delattr__ = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return Move, (self.text,)


@cache
def move(*words: object) -> Move:
    """The one shared Move with these words, so that legal moves cost nothing to list."""
    return Move(" ".join(map(str, words)))
