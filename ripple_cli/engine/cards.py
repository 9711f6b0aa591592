"""Cards are only their labels; suits play no part."""

import re
from collections.abc import Iterable
from typing import Literal, get_args

from ripple_cli.support.text import MINUS_SIGNS

Card = str
Label = Literal[
    "-5", "-4", "-3", "-2", "-1", "0",
    "A", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "J", "Q", "K", "JK", "SB",
]  # fmt: skip
LABELS: tuple[Card, ...] = get_args(Label)
ENGLISH = {"A": "ace", "J": "jack", "Q": "queen", "K": "king", "JK": "joker"}

_place_of = {label: place for place, label in enumerate(LABELS)}.__getitem__
_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"
_NAMES = {
    **{label.lower(): label for label in LABELS},
    **{word: str(number) for number, word in enumerate(_NUMBER_WORDS.split())},
    **{f"-{word}": f"-{number}" for number, word in enumerate(_NUMBER_WORDS.split()[1:6], 1)},
    **{name: label for label, name in ENGLISH.items()},
    "deuce": "2",
    "jkr": "JK",
    "skipbo": "SB",
    "skip-bo": "SB",
}


def card_named(word: str) -> Card | None:
    """The card that a label or an English name stands for, in any letter case."""
    return _NAMES.get(word.lower().translate(MINUS_SIGNS))


def with_signs(text: str) -> str:
    """The text with `minus 5` as `-5`, as a phone's dictation writes the one for the other."""
    return re.sub(r"(?i)\b(?:minus|negative)\s*(?=\w)", "-", text)


def is_number(card: Card) -> bool:
    """Whether the card shows a number, which it scores unless the rules say otherwise."""
    return card.removeprefix("-").isdigit()


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Cards as a player would fan them, low to high."""
    fan = [*cards]
    fan.sort(key=_place_of)
    return tuple(fan)
