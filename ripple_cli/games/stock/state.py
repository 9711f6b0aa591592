"""A position in a stock game, and how each event changes it."""

from collections.abc import Mapping
from typing import Self

from ripple_cli.engine import events as common
from ripple_cli.engine.cards import Card, in_order
from ripple_cli.engine.memory import without
from ripple_cli.engine.state import State
from ripple_cli.games.stock import events
from ripple_cli.games.stock.builds import piles_that_take
from ripple_cli.games.stock.settings import DISCARD_NAMES, StockRules

Pile = tuple[Card, ...]

_PILE_AT = {name: at for at, name in enumerate(DISCARD_NAMES)}


class StockState(State, kw_only=True):
    rules: StockRules
    stocks: dict[int, Pile] = {}  # top card first
    hands: dict[int, Pile] = {}
    discards: dict[int, tuple[Pile, ...]] = {}  # top card last
    builds: dict[str, Pile] = {}  # top card last
    takers: Mapping[Card, str] = {}  # follows from `builds`, and is kept since it seldom changes
    set_aside: Pile = ()
    idle_turns: int = 0  # begun since a card was last played or discarded
    # For each hidden card that left the draw pile after a reshuffle, how many there had been.
    # Such cards lie at the bottom of a stock. Nobody else can tell which cards a hand has kept,
    # so it counts as the latest that were drawn.
    stock_ages: dict[int, tuple[int, ...]] = {}
    hand_ages: dict[int, tuple[int, ...]] = {}

    def copy(self) -> Self:
        twin = super().copy()
        twin.stocks = self.stocks.copy()
        twin.hands = self.hands.copy()
        twin.discards = self.discards.copy()
        twin.builds = self.builds.copy()
        twin.stock_ages = self.stock_ages.copy()
        twin.hand_ages = self.hand_ages.copy()
        return twin

    def _stocks_dealt(self, event: events.StocksDealt) -> None:
        self.stocks = dict(enumerate(event.stocks, 1))
        self.stock_ages = dict.fromkeys(self.seats, ())
        self.hands = dict.fromkeys(self.seats, ())
        self.hand_ages = dict.fromkeys(self.seats, ())
        self.discards = dict.fromkeys(self.seats, ((),) * self.rules.discard_piles)
        self.builds = dict.fromkeys(self.rules.build_names, ())
        self.takers = piles_that_take(self.rules, self.builds)
        self.draw_pile = list(reversed(event.draw_pile))
        self.set_aside = ()
        self.idle_turns = 0

    def _turn_started(self, event: common.TurnStarted) -> None:
        self.seat = event.seat
        self.turns += 1
        self.idle_turns += 1

    def _cards_drawn(self, event: events.CardsDrawn) -> None:
        seat, drawn = event.seat, len(event.cards)
        del self.draw_pile[-drawn:]
        self.hands[seat] = in_order(self.hands[seat] + event.cards)
        if self.shuffles:
            self.hand_ages[seat] += (self.shuffles,) * drawn
            for card in event.cards:
                self._comes_to_light(card, self.shuffles, (seat,))

    def _card_played(self, event: events.CardPlayed) -> None:
        owner = event.owner
        if event.source == "hand":
            self._leave_hand(owner, event.card)
        elif event.source == "stock":
            self.stocks[owner] = self.stocks[owner][1:]
        else:
            piles = [*self.discards[owner]]
            at = _PILE_AT[event.source]
            piles[at] = piles[at][:-1]
            self.discards[owner] = tuple(piles)
        self.builds[event.pile] += (event.card,)
        self.takers = piles_that_take(self.rules, self.builds)
        self.idle_turns = 0

    def _stock_turned(self, event: events.StockTurned) -> None:
        ages = self.stock_ages[event.seat]
        if len(ages) == len(self.stocks[event.seat]):
            self._comes_to_light(event.card, ages[0], self.watchers)
            self.stock_ages[event.seat] = ages[1:]

    def _pile_completed(self, event: events.PileCompleted) -> None:
        self.set_aside += self.builds[event.pile]
        self.builds[event.pile] = ()
        self.takers = piles_that_take(self.rules, self.builds)

    def _reshuffled(self, event: common.Reshuffled) -> None:
        self._shuffle_in(self.set_aside, event.draw_pile)
        self.set_aside = ()

    def _hand_card_discarded(self, event: events.HandCardDiscarded) -> None:
        seat, card = event.seat, event.card
        self._leave_hand(seat, card)
        piles = [*self.discards[seat]]
        piles[_PILE_AT[event.pile]] += (card,)
        self.discards[seat] = tuple(piles)
        self.idle_turns = 0

    def _penalty_dealt(self, event: events.PenaltyDealt) -> None:
        del self.draw_pile[-len(event.cards) :]
        self.stocks[event.seat] += event.cards
        if self.shuffles:
            self.stock_ages[event.seat] += (self.shuffles,) * len(event.cards)

    def _leave_hand(self, seat: int, card: Card) -> None:
        self.hands[seat] = hand = without(self.hands[seat], card)
        if ages := self.hand_ages[seat]:
            self._comes_to_light(card, ages[-1], self._all_but(seat))
            if len(ages) > len(hand):
                self.hand_ages[seat] = ages[1:]


StockState.folds = {
    **State.folds,
    common.TurnStarted: StockState._turn_started,
    common.Reshuffled: StockState._reshuffled,
    events.CardCut: State._no_change,
    events.DealerChosen: State._no_change,
    events.StocksDealt: StockState._stocks_dealt,
    events.CardsDrawn: StockState._cards_drawn,
    events.CardPlayed: StockState._card_played,
    events.StockTurned: StockState._stock_turned,
    events.PileCompleted: StockState._pile_completed,
    events.HandCardDiscarded: StockState._hand_card_discarded,
    events.Passed: State._no_change,
    events.PenaltyDealt: StockState._penalty_dealt,
}
