"""Tables of things that are worked out when first needed."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")

MOST_KEPT = 4096  # in one table, so that memory stays bounded under the largest rules


class Lazy(dict[K, V]):
    """A table that fills itself in. Looking up is much quicker than calling a cached function."""

    def __init__(self, work_out: Callable[[K], V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: K) -> V:
        if len(self) >= MOST_KEPT:
            self.clear()
        self[key] = value = self._work_out(key)
        return value
