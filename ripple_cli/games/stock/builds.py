"""Which cards the build piles take."""

from collections.abc import Mapping
from functools import lru_cache

from ripple_cli.engine.cards import Card
from ripple_cli.games.stock.settings import StockRules


@lru_cache(maxsize=256)
def fits(rules: StockRules, needed: Card) -> tuple[Card, ...]:
    """The cards that can be played where this rank is needed."""
    wild = () if needed in rules.wild_not_for else rules.wild
    return tuple(dict.fromkeys((needed, *wild)))


def piles_that_take(
    rules: StockRules, builds: Mapping[str, tuple[Card, ...]]
) -> Mapping[Card, str]:
    """For each card that can be played now, the letters of the piles that take it."""
    return _takers(rules, tuple(map(len, builds.values())))


@lru_cache(maxsize=4096)
def _takers(rules: StockRules, heights: tuple[int, ...]) -> Mapping[Card, str]:
    takers: dict[Card, str] = {}
    for name, height in zip(rules.build_names, heights, strict=True):
        for card in fits(rules, rules.build[height % len(rules.build)]):
            takers[card] = takers.get(card, "") + name
    return takers
