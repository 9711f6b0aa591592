"""A view as a fixed number of values from -1 to 1. Seats run from the viewer's own."""

from collections.abc import Iterable, Iterator, Sequence
from typing import get_args

from ripple_cli.engine.cards import Card, in_order
from ripple_cli.engine.rules import MOST_ROUNDS
from ripple_cli.games.grid.layout import SHARED
from ripple_cli.games.grid.settings import GridRules
from ripple_cli.games.grid.state import Phase
from ripple_cli.games.grid.table import GridTable
from ripple_cli.games.stock.settings import StockRules
from ripple_cli.games.stock.table import StockTable
from ripple_cli.play.view import AnyView
from ripple_cli.rl.actions import seats_from

HALF_WAY_TOTAL = 100  # totals have no bound, so they are squeezed; this one becomes 0.5
DISCARDS_SHOWN = 4  # of each pile in a stock game, from the top

Values = Iterable[float]


def features(view: AnyView) -> list[float]:
    rules, seats = view.rules, seats_from(view.seat, view.players)
    totals = [view.totals[seat - 1] for seat in seats]
    values = [
        view.round / (rules.end.rounds or MOST_ROUNDS),
        view.turns / (rules.turn_limit * view.players),
        *_one_of(view.to_play, seats),
        *[total / (abs(total) + HALF_WAY_TOTAL) for total in totals],
    ]
    deck = rules.cards(view.players)
    values.append(view.table.draw_pile / len(deck))
    if isinstance(rules, GridRules):
        groups = _grid(view.table, seats, deck)
    else:
        groups = _stock(view.table, rules, seats, deck)
    for group in groups:
        values += group
    return values


def _grid(table: GridTable, seats: list[int], deck: list[Card]) -> Iterator[Values]:
    ranks = in_order(set(deck))
    yield _one_of(table.phase, get_args(Phase))
    yield _one_of(table.held, ranks)
    yield _one_of(table.went_out, seats)
    for seat in seats:
        for known, face in zip(table.grids[seat], table.showing[seat], strict=True):
            yield *_one_of(known, ranks), face is not None
    for pile in [SHARED] if SHARED in table.discards else seats:
        cards = table.discards[pile]
        yield _one_of(_from_top(cards, 1), ranks)
        yield [cards.count(rank) / deck.count(rank) for rank in ranks]


def _stock(
    table: StockTable, rules: StockRules, seats: list[int], deck: list[Card]
) -> Iterator[Values]:
    ranks = in_order(rules.deck)
    yield [table.hands[seats[0]].count(rank) / rules.hand for rank in ranks]
    yield [len(table.set_aside) / len(deck)]
    for build in table.builds.values():
        yield _one_of(len(build), range(len(rules.build)))
    for seat in seats:
        stock = table.stocks[seat]
        yield _one_of(stock[0] if stock else None, ranks)
        yield len(stock) / len(deck), len(table.hands[seat]) / rules.hand
        for pile in table.discards[seat]:
            yield [len(pile) / len(deck)]
            for depth in range(1, DISCARDS_SHOWN + 1):
                yield _one_of(_from_top(pile, depth), ranks)


def _one_of(value: object, choices: Iterable[object]) -> list[bool]:
    return [value == choice for choice in choices]


def _from_top(pile: Sequence[Card], depth: int) -> Card | None:
    return pile[-depth] if depth <= len(pile) else None
