"""Handicaps as they are typed on a command line: `Mia=-20`, or `2=5`."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from ripple_cli.engine.rules import MOST_POINTS, Rules
from ripple_cli.support.errors import RippleError
from ripple_cli.support.players import seat_of
from ripple_cli.support.text import quoted, whole_number

R = TypeVar("R", bound=Rules)


def with_handicaps(rules: R, names: Sequence[str], typed: Iterable[str]) -> R:
    """The rules for these players, with each typed handicap in place of that seat's own."""
    given: dict[int, int] = {}
    for text in typed:
        who, amount = split_handicap(text)
        seat = seat_of(who, names)
        if seat in given:
            raise RippleError(f"{names[seat - 1]} is given two handicaps. Keep one.")
        given[seat] = amount
    if not given:
        return rules
    handicap = {seat: amount for seat, amount in {**rules.handicap, **given}.items() if amount}
    changed = replace(rules, handicap=handicap)
    changed.check_player_count(len(names))
    if flaw := next(changed.flaws(), None):
        raise RippleError(f"With that handicap, {flaw.message}.")
    return changed


def split_handicap(text: str) -> tuple[str, int]:
    """Whom a typed handicap is for, and how much it is."""
    who, _, amount = text.rpartition("=")
    number = whole_number(amount.strip())
    if not who.strip() or number is None:
        raise RippleError(
            f"A handicap is a name or a seat, an = and a whole number, as in Mia=-20, "
            f"not {quoted(text)}."
        )
    if abs(number) > MOST_POINTS:
        raise RippleError(f"A handicap is from -{MOST_POINTS} to {MOST_POINTS}, not {number}.")
    return who.strip(), number
