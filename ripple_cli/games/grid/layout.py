"""The slots of a grid, and the moves that name them."""

from functools import cache

from ripple_cli.engine.moves import move

SHARED = 0  # the key of a shared discard pile; a personal pile has its owner's seat

DRAW, TAKE, DISCARD, KNOCK, PASS = map(move, ("draw", "take", "discard", "knock", "pass"))


class Layout:
    """Slots are indexed along the top row and then along the bottom one."""

    def __init__(self, columns: int) -> None:
        self.slots = tuple(f"{row}{column}" for row in "tb" for column in range(1, columns + 1))
        self.index = {slot: at for at, slot in enumerate(self.slots)}
        # For each slot, the one above or below it.
        self.opposite = tuple((at + columns) % (2 * columns) for at in range(2 * columns))
        self.flips = tuple(move("flip", slot) for slot in self.slots)
        self.column_flips = tuple(move("flip", column) for column in range(1, columns + 1))
        self.ripples = tuple(move("ripple", slot) for slot in self.slots)
        self.swaps = tuple(move("swap", slot) for slot in self.slots)
        self.swaps_or_discard = (*self.swaps, DISCARD)


layout_of = cache(Layout)
