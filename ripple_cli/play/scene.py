"""One step of a game as one watcher saw it."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from msgspec import Struct

from ripple_cli.engine.events import Event, Moved, RoundScored, RoundStarted
from ripple_cli.play.view import AnyView

E = TypeVar("E", bound=Event)


class Scene(Struct, frozen=True):
    """A deal, a move with all that followed it, or an aside; and the table afterwards."""

    events: tuple[Event, ...]
    view: AnyView
    ends_turn: bool

    def each(self, kind: type[E]) -> Iterator[E]:
        return (event for event in self.events if isinstance(event, kind))

    @property
    def is_deal(self) -> bool:
        return any(self.each(RoundStarted))

    @property
    def moved(self) -> Moved | None:
        return next(self.each(Moved), None)

    @property
    def scored(self) -> RoundScored | None:
        return next(self.each(RoundScored), None)


def events_of(scenes: Iterable[Scene]) -> Iterator[tuple[Scene, Event]]:
    return ((scene, event) for scene in scenes for event in scene.events)


def turns_of(scenes: Sequence[Scene]) -> list[list[Scene]]:
    """The scenes grouped into turns. A deal or an aside stands alone."""
    turns: list[list[Scene]] = []
    for scene in scenes:
        if turns and scene.moved and not turns[-1][-1].ends_turn:
            turns[-1].append(scene)
        else:
            turns.append([scene])
    return turns
