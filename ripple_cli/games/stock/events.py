"""What can happen in a stock game."""

from ripple_cli.engine.cards import Card
from ripple_cli.engine.events import Event


class CardCut(Event, frozen=True, tag="card_cut"):
    seat: int
    card: Card

    public = ("seat",)
    shown = ("card",)


class DealerChosen(Event, frozen=True, tag="dealer_chosen"):
    seat: int

    public = ("seat",)


class StocksDealt(Event, frozen=True, tag="stocks_dealt"):
    stocks: tuple[tuple[Card, ...], ...]
    draw_pile: tuple[Card, ...]


class CardsDrawn(Event, frozen=True, tag="cards_drawn"):
    seat: int
    cards: tuple[Card, ...]

    public = ("seat",)
    private = ("cards",)


class CardPlayed(Event, frozen=True, tag="card_played"):
    seat: int
    owner: int  # the player, or their partner
    source: str  # hand, stock, or a discard pile
    card: Card
    pile: str

    public = ("seat", "owner", "source", "pile")
    shown = ("card",)


class StockTurned(Event, frozen=True, tag="stock_turned"):
    seat: int
    card: Card

    public = ("seat",)
    shown = ("card",)


class PileCompleted(Event, frozen=True, tag="pile_completed"):
    pile: str

    public = ("pile",)


class HandCardDiscarded(Event, frozen=True, tag="hand_card_discarded"):
    seat: int
    card: Card
    pile: str

    public = ("seat", "pile")
    shown = ("card",)


class Passed(Event, frozen=True, tag="passed"):
    seat: int

    public = ("seat",)


class PenaltyDealt(Event, frozen=True, tag="penalty_dealt"):
    seat: int
    cards: tuple[Card, ...]

    public = ("seat",)
