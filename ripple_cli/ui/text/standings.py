"""Who is ahead, and by how much."""

from collections.abc import Sequence
from typing import NamedTuple

from ripple_cli.engine.rules import Rules
from ripple_cli.support.text import count, listed
from ripple_cli.ui.kit.words import Names


class Place(NamedTuple):
    rank: int  # shared by equal totals
    seat: int
    total: int


def standings(rules: Rules, totals: Sequence[int]) -> list[Place]:
    """Every seat, the best total first."""
    best_first = sorted(totals, reverse=not rules.lowest_wins)
    return sorted(
        Place(best_first.index(total) + 1, seat, total) for seat, total in enumerate(totals, 1)
    )


def margin(rules: Rules, totals: Sequence[int], names: Names) -> str:
    """`12 points ahead of Ann.`, or nothing where all are level."""
    first, *others = standings(rules, totals)
    behind = [place for place in others if place.rank > 1]
    if not behind:
        return ""
    next_best = (names[place.seat - 1] for place in behind if place.rank == behind[0].rank)
    return f"{count(abs(first.total - behind[0].total), 'point')} ahead of {listed(next_best)}."
