"""A stock table as one watcher knows it, and positions that would look the same to them."""

from collections import Counter
from itertools import chain, islice

from msgspec import Struct

from ripple_cli.engine.cards import Card, in_order
from ripple_cli.engine.events import ALL_SEEING, UNKNOWN
from ripple_cli.engine.frozen import FrozenDict
from ripple_cli.engine.memory import imagine
from ripple_cli.engine.rules import Rules
from ripple_cli.games.stock.builds import piles_that_take
from ripple_cli.games.stock.state import Pile, StockState


class StockTable(Struct, frozen=True, gc=False):
    """Stocks and hands have their true length, with "?" for a card the watcher cannot name."""

    stocks: dict[int, Pile]  # by seat; top card first
    hands: dict[int, Pile]  # by seat
    discards: dict[int, tuple[Pile, ...]]  # by seat, p1 first; top card last
    builds: dict[str, Pile]  # by letter; top card last
    draw_pile: int
    set_aside: Pile
    _idle_turns: int
    _stock_ages: dict[int, tuple[int, ...]]
    _hand_ages: dict[int, tuple[int, ...]]

    def _unseen(self, rules: Rules) -> Counter[Card]:
        cards: Counter[Card] = Counter(rules.cards(len(self.stocks)))
        cards.subtract(chain(*self.stocks.values(), *self.hands.values(), self.set_aside))
        cards.subtract(chain(*self.builds.values(), *chain(*self.discards.values())))
        return +cards


def table_for(state: StockState, watcher: int) -> StockTable:
    stocks, hands = state.stocks, state.hands
    if watcher != ALL_SEEING:
        stocks = {seat: cards[:1] + (UNKNOWN,) * (len(cards) - 1) for seat, cards in stocks.items()}
        hands = {
            seat: cards if seat == watcher else (UNKNOWN,) * len(cards)
            for seat, cards in hands.items()
        }
    return StockTable(
        FrozenDict(stocks),
        FrozenDict(hands),
        FrozenDict(state.discards),
        FrozenDict(state.builds),
        len(state.draw_pile),
        state.set_aside,
        state.idle_turns,
        FrozenDict(state.stock_ages),
        FrozenDict(state.hand_ages),
    )


def imagine_state(state: StockState, table: StockTable, watcher: int, key: str) -> None:
    """Lay the table out in a bare state, with a fitting card in every place that is unknown."""
    rivals = [seat for seat in state.seats if seat != watcher]
    ages = [
        *chain(*(_padded(table._stock_ages[s], len(table.stocks[s][1:])) for s in state.seats)),
        *chain(*(_padded(table._hand_ages[s], len(table.hands[s])) for s in rivals)),
        *[state.shuffles] * table.draw_pile,
    ]
    cards = imagine(table._unseen(state.rules), state.memory_of(watcher), ages, key)
    state.stocks = {
        seat: stock[:1] + tuple(islice(cards, len(stock[1:])))
        for seat, stock in table.stocks.items()
    }
    state.hands = dict(table.hands)
    for seat in rivals:
        state.hands[seat] = in_order(islice(cards, len(table.hands[seat])))
    state.draw_pile = list(cards)
    state.discards = dict(table.discards)
    state.builds = dict(table.builds)
    state.takers = piles_that_take(state.rules, state.builds)
    state.set_aside = table.set_aside
    state.idle_turns = table._idle_turns
    state.stock_ages = dict(table._stock_ages)
    state.hand_ages = dict(table._hand_ages)


def _padded(ages: tuple[int, ...], cards: int) -> tuple[int, ...]:
    """An age for each of so many cards. The others were there before any reshuffle."""
    return (0,) * (cards - len(ages)) + ages
