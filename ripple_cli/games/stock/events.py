"""What can happen in a stock game."""

from ripple_cli.engine.cards import Card
from ripple_cli.engine.events import ALL_SEEING, UNKNOWN, Event


class CardCut(Event, frozen=True, tag="card_cut"):
    seat: int
    card: Card


class DealerChosen(Event, frozen=True, tag="dealer_chosen"):
    seat: int


class StocksDealt(Event, frozen=True, tag="stocks_dealt"):
    stocks: tuple[tuple[Card, ...], ...]
    draw_pile: tuple[Card, ...]

    secrets = ("stocks", "draw_pile")


class CardsDrawn(Event, frozen=True, tag="cards_drawn"):
    seat: int
    cards: tuple[Card, ...]

    secrets = ("cards",)

    def seen_by(self, watcher: int) -> "CardsDrawn":
        if watcher in (self.seat, ALL_SEEING):
            return self
        return CardsDrawn(self.seat, (UNKNOWN,) * len(self.cards))


class CardPlayed(Event, frozen=True, tag="card_played"):
    seat: int
    owner: int  # the player, or their partner
    source: str  # hand, stock, or a discard pile
    card: Card
    pile: str


class StockTurned(Event, frozen=True, tag="stock_turned"):
    seat: int
    card: Card


class PileCompleted(Event, frozen=True, tag="pile_completed"):
    pile: str


class HandCardDiscarded(Event, frozen=True, tag="hand_card_discarded"):
    seat: int
    card: Card
    pile: str


class Passed(Event, frozen=True, tag="passed"):
    seat: int


class PenaltyDealt(Event, frozen=True, tag="penalty_dealt"):
    seat: int
    cards: tuple[Card, ...]

    secrets = ("cards",)

    def seen_by(self, watcher: int) -> "PenaltyDealt":
        if watcher == ALL_SEEING:
            return self
        return PenaltyDealt(self.seat, (UNKNOWN,) * len(self.cards))
