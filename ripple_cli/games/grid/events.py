"""What can happen in a grid game."""

from ripple_cli.engine.cards import Card
from ripple_cli.engine.events import ALL_SEEING, UNKNOWN, Event


class GridsDealt(Event, frozen=True, tag="grids_dealt"):
    grids: tuple[tuple[Card, ...], ...]
    draw_pile: tuple[Card, ...]

    secrets = ("grids", "draw_pile")


class DiscardsStarted(Event, frozen=True, tag="discards_started"):
    """The draw pile's top card was turned over to start the shared pile."""

    card: Card


class Peeked(Event, frozen=True, tag="peeked"):
    seat: int
    slots: tuple[str, ...]


class OpeningStarted(Event, frozen=True, tag="opening_started"):
    seat: int


class CardFlipped(Event, frozen=True, tag="card_flipped"):
    seat: int
    slot: str
    card: Card


class CardDrawn(Event, frozen=True, tag="card_drawn"):
    seat: int
    card: Card

    secrets = ("card",)

    def seen_by(self, watcher: int) -> "CardDrawn":
        return self if watcher in (self.seat, ALL_SEEING) else CardDrawn(self.seat, UNKNOWN)


class CardTaken(Event, frozen=True, tag="card_taken"):
    seat: int
    pile: int
    card: Card


class CardSwapped(Event, frozen=True, tag="card_swapped"):
    seat: int
    slot: str
    card: Card
    face_up: bool
    replaced: Card

    secrets = ("card",)

    def seen_by(self, watcher: int) -> "CardSwapped":
        if self.face_up or watcher in (self.seat, ALL_SEEING):
            return self
        return CardSwapped(self.seat, self.slot, UNKNOWN, self.face_up, self.replaced)


class CardRippled(Event, frozen=True, tag="card_rippled"):
    seat: int
    slot: str
    card: Card
    replaced: Card


class CardDiscarded(Event, frozen=True, tag="card_discarded"):
    seat: int
    pile: int
    card: Card


class WentOut(Event, frozen=True, tag="went_out"):
    seat: int


class Knocked(Event, frozen=True, tag="knocked"):
    seat: int


class GridsRevealed(Event, frozen=True, tag="grids_revealed"):
    grids: tuple[tuple[Card, ...], ...]
