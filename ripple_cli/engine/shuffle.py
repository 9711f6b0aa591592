"""The log format's own shuffle: `random.shuffle` may change between Python versions."""

import struct
from collections.abc import Iterable
from hashlib import shake_256
from typing import TypeVar

from ripple_cli.engine.cards import Card

T = TypeVar("T")


def shuffled(cards: Iterable[Card], seed: str, round_number: int, k: int) -> tuple[Card, ...]:
    """The cards after a round's `k`th shuffle (0 is the deal), top card first."""
    return tuple(permuted(sorted(cards), f"ripple/{round_number}/{k}/{seed}"))


def permuted(items: list[T], key: str) -> list[T]:
    """Fisher-Yates, in place, driven by the SHAKE-256 stream of `key`."""
    swaps = max(len(items) - 1, 0)
    stream = struct.unpack(f">{swaps}Q", shake_256(key.encode()).digest(8 * swaps))
    i = len(items)
    for number in stream:
        j = number % i
        i -= 1
        items[i], items[j] = items[j], items[i]
    return items
