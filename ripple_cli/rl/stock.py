"""A stock game's actions and observations."""

from collections.abc import Iterator

from ripple_cli.engine.cards import in_order
from ripple_cli.engine.moves import Move, move
from ripple_cli.games.stock.legal import PARTNER, PASS
from ripple_cli.games.stock.settings import StockRules
from ripple_cli.games.stock.table import StockTable
from ripple_cli.rl.encoding import Encoding, Values, from_top, one_of

DISCARDS_SHOWN = 4  # of each pile, from the top


def _moves(rules: StockRules, seats: list[int]) -> Iterator[Move]:
    cards, piles = in_order(rules.deck), ("stock", *rules.discard_names)
    partners = [PARTNER + pile for pile in piles if rules.teams]
    for source in *cards, *piles, *partners:
        yield from (move("play", source, pile) for pile in rules.build_names)
    for card in cards:
        yield from (move("discard", card, pile) for pile in rules.discard_names)
    yield PASS


def _table(rules: StockRules, table: StockTable, seats: list[int]) -> Iterator[Values]:
    deck, ranks = rules.cards(len(seats)), in_order(rules.deck)
    yield [table.hands[seats[0]].count(rank) / rules.hand for rank in ranks]
    yield [len(table.set_aside) / len(deck)]
    for build in table.builds.values():
        yield one_of(len(build), range(len(rules.build)))
    for seat in seats:
        stock = table.stocks[seat]
        yield one_of(stock[0] if stock else None, ranks)
        yield len(stock) / len(deck), len(table.hands[seat]) / rules.hand
        for pile in table.discards[seat]:
            yield [len(pile) / len(deck)]
            for depth in range(1, DISCARDS_SHOWN + 1):
                yield one_of(from_top(pile, depth), ranks)


STOCK = Encoding(rules=StockRules, moves=_moves, table=_table)
