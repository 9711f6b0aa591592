"""Which cards the build piles take."""

from collections.abc import Mapping

from ripple_cli.engine.cards import Card
from ripple_cli.games.stock.settings import StockRules


def fits(rules: StockRules, needed: Card) -> tuple[Card, ...]:
    """The cards that can be played where this rank is needed."""
    return rules.fitting[rules.build.index(needed)]


def piles_that_take(rules: StockRules, builds: Mapping[str, tuple[Card, ...]]) -> dict[Card, str]:
    """For each card that can be played now, the letters of the piles that take it."""
    fitting = rules.fitting
    takers: dict[Card, str] = {}
    for name, pile in builds.items():
        for card in fitting[len(pile)]:
            takers[card] = takers[card] + name if card in takers else name
    return takers
