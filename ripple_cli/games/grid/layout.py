"""The slots of a grid, and the moves that name them."""

from functools import cache

from msgspec import Struct

from ripple_cli.engine.frozen import FrozenDict
from ripple_cli.engine.moves import Move, move

SHARED = 0  # the key of a shared discard pile; a personal pile has its owner's seat

DRAW, TAKE, DISCARD, KNOCK, PASS = map(move, ("draw", "take", "discard", "knock", "pass"))


def pile_of(take: Move) -> int:
    """The discard pile that a `take` names."""
    return int(take.target or SHARED)


class Layout(Struct, frozen=True, kw_only=True):
    """Slots are indexed along the top row and then along the bottom one."""

    slots: tuple[str, ...]
    index: dict[str, int]
    opposite: tuple[int, ...]  # for each slot, the one above or below it
    flips: tuple[Move, ...]
    column_flips: tuple[Move, ...]
    ripples: tuple[Move, ...]
    swaps: tuple[Move, ...]
    swaps_or_discard: tuple[Move, ...]


@cache
def layout_of(columns: int) -> Layout:
    slots = tuple(f"{row}{column}" for row in "tb" for column in range(1, columns + 1))
    swaps = tuple(move("swap", slot) for slot in slots)
    return Layout(
        slots=slots,
        index=FrozenDict((slot, at) for at, slot in enumerate(slots)),
        opposite=tuple((at + columns) % (2 * columns) for at in range(2 * columns)),
        flips=tuple(move("flip", slot) for slot in slots),
        column_flips=tuple(move("flip", column) for column in range(1, columns + 1)),
        ripples=tuple(move("ripple", slot) for slot in slots),
        swaps=swaps,
        swaps_or_discard=(*swaps, DISCARD),
    )
