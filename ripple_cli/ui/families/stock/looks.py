"""The colours of a stock game's cards, for a terminal and a page alike."""

from ripple_cli.engine.cards import Card
from ripple_cli.games.stock.settings import StockRules

_BANDS = ("low", "mid", "high")  # blue, green and red, as on Skip-Bo's cards


def band(rules: StockRules, rank: Card) -> str:
    """Which third of a build pile this rank is in."""
    return _BANDS[rules.build.index(rank) * len(_BANDS) // len(rules.build)]
