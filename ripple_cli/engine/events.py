"""The facts that every game records. Each family adds its own."""

from typing import ClassVar, Self

from msgspec import Struct

from ripple_cli.engine.cards import Card

# Besides the seats, two kinds of watcher can be given a view.
ONLOOKER = 0
ALL_SEEING = -1

UNKNOWN: Card = "?"


class Event(Struct, frozen=True, gc=False, tag_field="type"):
    """A fact. Its tag is its name in the log, and its fields are the log's fields."""

    # Fields that may hold a card which is not yet public.
    secrets: ClassVar[tuple[str, ...]] = ()

    def seen_by(self, watcher: int) -> Self | None:
        """As much of this event as the watcher saw happen."""
        return None if self.secrets and watcher != ALL_SEEING else self


class Score(Struct, frozen=True, gc=False):
    """One seat's score for a round. Each family adds what the score is made of."""

    score: int


class RoundStarted(Event, frozen=True, tag="round_started"):
    round: int
    starter: int


class TurnStarted(Event, frozen=True, tag="turn_started"):
    seat: int


class Moved(Event, frozen=True, tag="moved"):
    seat: int
    move: str


class Reshuffled(Event, frozen=True, tag="reshuffled"):
    draw_pile: tuple[Card, ...]

    secrets = ("draw_pile",)

    def seen_by(self, watcher: int) -> "Reshuffled":
        return self if watcher == ALL_SEEING else Reshuffled((UNKNOWN,) * len(self.draw_pile))


class RoundEnded(Event, frozen=True, tag="round_ended"):
    reason: str


class RoundScored(Event, frozen=True, tag="round_scored"):
    round: int
    scores: tuple[int, ...]
    totals: tuple[int, ...]
    workings: tuple[Score, ...]


class GameOver(Event, frozen=True, tag="game_over"):
    totals: tuple[int, ...]
    winners: tuple[int, ...]
