"""A game as a row of steps, made by folding its events, with no rule and no shuffle."""

from collections.abc import Iterable
from typing import NamedTuple

from ripple_cli.engine.events import (
    ASIDES,
    Event,
    Moved,
    RoundScored,
    RoundStarted,
    TakenBack,
    seen_by,
)
from ripple_cli.engine.rules import Rules
from ripple_cli.engine.state import State
from ripple_cli.games import FAMILIES
from ripple_cli.play.scene import Scene
from ripple_cli.play.view import view_of


class Step(NamedTuple):
    """A deal, an aside, or a move with all that follows from it up to the round's score."""

    round: int
    number: int  # in its round, asides included; 0 for the deal
    seat: int  # who moved; for a deal, who starts
    turn_start: int  # the index of the first step of this turn
    ends_turn: bool
    scored: RoundScored | None
    events_so_far: int


class Timeline:
    """Every position is kept, so going to any step costs the same."""

    def __init__(
        self,
        rules: Rules,
        players: int,
        events: Iterable[Event] = (),
        after: RoundScored | None = None,
    ) -> None:
        """`after` is the round before the first of these events, if they start in mid-game."""
        self.steps: list[Step] = []
        self.round_starts: list[int] = []
        self._state: State = FAMILIES.of(rules).new_state(rules, players)
        self._folded: list[tuple[list[Event], State]] = []
        self._standing: dict[int, list[int]] = {}
        if after:
            self._state.evolve(after)
        self.extend(events)

    def extend(self, events: Iterable[Event]) -> None:
        """Add whole moves."""
        batch: list[Event] = []
        for event in events:
            next_round = isinstance(event, RoundStarted) and event.round > 1
            if batch and (next_round or isinstance(event, (Moved, *ASIDES))):
                self._add(batch)
                batch = []
            batch.append(event)
        if batch:
            self._add(batch)

    def scene(self, index: int, watcher: int) -> Scene:
        events, state = self._folded[index]
        return Scene(seen_by(watcher, events), view_of(state, watcher), self.steps[index].ends_turn)

    def turn(self, index: int, watcher: int) -> list[Scene]:
        """The scenes of a turn, up to and with this step."""
        return [self.scene(at, watcher) for at in range(self.steps[index].turn_start, index + 1)]

    def latest_turns(self, index: int) -> list[int]:
        """The last step of each turn, once round the table or back to the deal, up to this one."""
        found = [index]
        while len(found) < self._state.players and self.steps[found[0]].number:
            found.insert(0, self.steps[found[0]].turn_start - 1)
        return found

    def standing(self, round_number: int) -> list[int]:
        """The steps of a round that are moves, and that were not taken back."""
        return self._standing.get(round_number, [])

    def moves_of(self, round_number: int) -> tuple[Moved, ...]:
        firsts = (self._folded[index][0][0] for index in self.standing(round_number))
        return tuple(event for event in firsts if isinstance(event, Moved))

    def scored_rounds(self, upto: int | None = None) -> list[RoundScored]:
        last = len(self.steps) - 1 if upto is None else upto
        ends = [start - 1 for start in self.round_starts[1:] if start <= last] + [last]
        return [scored for end in ends if (scored := self.steps[end].scored)]

    def steps_of_round(self, number: int) -> range:
        starts = [*self.round_starts, len(self.steps)]
        return range(starts[number - 1], starts[number])

    def _add(self, events: list[Event]) -> None:
        if isinstance(events[0], ASIDES):
            self._add_aside(events)
            return
        state, index = self._state, len(self.steps)
        before = (state.seat, state.turns)
        for event in events:
            state.evolve(event)
        self._folded.append((events, state.copy()))
        last = self.steps[-1] if self.steps else None
        so_far = len(events) + (last.events_so_far if last else 0)
        if last is None or not isinstance(events[0], Moved):
            self.round_starts.append(index)
            self.steps.append(Step(state.round, 0, state.seat, index, True, None, so_far))
            return
        self._standing.setdefault(state.round, []).append(index)
        scored = next((event for event in events if isinstance(event, RoundScored)), None)
        ends_turn = scored is not None or before != (state.seat, state.turns)
        start = index if last.ends_turn else last.turn_start
        self.steps.append(
            Step(state.round, last.number + 1, before[0], start, ends_turn, scored, so_far)
        )

    def _add_aside(self, events: list[Event]) -> None:
        aside, *consequences = events
        last, index = self.steps[-1], len(self.steps)
        if isinstance(aside, TakenBack):
            standing = self._standing[last.round]
            self._state = self._folded[standing[-aside.moves] - 1][1].copy()
            del standing[-aside.moves :]
        for event in consequences:
            self._state.evolve(event)
        self._folded.append((events, self._state.copy()))
        self.steps[-1] = last._replace(ends_turn=True)  # so that the turn so far gets told
        seat, so_far = getattr(aside, "seat", self._state.seat), last.events_so_far + len(events)
        self.steps.append(Step(last.round, last.number + 1, seat, index, True, None, so_far))
