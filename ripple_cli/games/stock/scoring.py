"""The one scorer of a stock round: the table, `verify` and sheets all use it."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

from ripple_cli.engine.events import Score
from ripple_cli.games.stock.settings import StockRules


class Prize(Struct, frozen=True, gc=False):
    """Points for emptying the stock, for winning a blocked round, or for opponents' cards."""

    kind: Literal["win", "blocked_win", "opponents_cards"]
    count: int
    points: int


class StockScore(Score, frozen=True):
    left: int  # cards in the seat's own stock
    parts: tuple[Prize, ...]


def score_stocks(rules: StockRules, left: Sequence[int]) -> tuple[StockScore, ...]:
    """Every seat's score, from the number of cards left in each stock."""
    scores = []
    for seat, own in enumerate(left, 1):
        parts = tuple(_prizes(rules, left, seat))
        scores.append(StockScore(sum(part.points for part in parts), own, parts))
    return tuple(scores)


def cards_by_side(rules: StockRules, left: Sequence[int]) -> dict[frozenset[int], int]:
    sides = {frozenset(rules.side(seat, len(left))) for seat in range(1, len(left) + 1)}
    return {side: sum(left[seat - 1] for seat in side) for side in sides}


def _prizes(rules: StockRules, left: Sequence[int], seat: int) -> Iterator[Prize]:
    others = cards_by_side(rules, left)
    own = others.pop(frozenset(rules.side(seat, len(left))))
    if own == 0:
        cards = sum(others.values())
        yield Prize("win", 1, rules.win_points)
        yield Prize("opponents_cards", cards, cards * rules.card_points)
    elif rules.blocked_winner == "fewest_cards" and own < min(others.values()):
        yield Prize("blocked_win", 1, rules.win_points)
