"""The run of a game: check a move, decide its events, fold them in, and go from round to round."""

from collections.abc import Iterable, Iterator

from ripple_cli.engine.events import Event, GameOver, Moved, RoundScored
from ripple_cli.engine.family import AnyFamily
from ripple_cli.engine.moves import Move
from ripple_cli.engine.state import State
from ripple_cli.support.errors import IllegalMoveError
from ripple_cli.support.text import quoted


class Referee:
    """The one place where moves become events, for play, verify and a bot's search alike."""

    __slots__ = ("_family", "_seed", "legal_moves", "moves", "state")

    def __init__(
        self, family: AnyFamily, state: State, seed: str, moves: Iterable[Moved] = ()
    ) -> None:
        self._family = family
        self._seed = seed
        self.state = state
        self.moves = list(moves)  # of this round
        in_play = state.round and not state.ended
        self.legal_moves: tuple[Move, ...] = family.legal_moves(state) if in_play else ()

    def start(self, first: int | None) -> list[Event]:
        """Deal the first round."""
        events = list(self._folded(self._family.open_round(self.state, self._seed, first)))
        self.legal_moves = self._family.legal_moves(self.state)
        return events

    def play(self, text: str) -> list[Event]:
        """Make a move, and give it with all that follows from it, up to the next decision."""
        state, family, legal = self.state, self._family, self.legal_moves
        try:
            move = legal[legal.index(text)]
        except ValueError:
            move = self._call(text)
        moved = Moved(state.seat, move.text)
        self.moves.append(moved)
        events: list[Event] = [moved]
        folds = state.folds
        for event in family.decide[move.verb](state, move, self._seed):
            folds[type(event)](state, event)  # `state.evolve`, without the cost of a call
            events.append(event)
        if state.ended:
            events += self._folded(self._close_round())
        self.legal_moves = family.legal_moves(state) if state.winners is None else ()
        return events

    def _folded(self, decided: Iterator[Event]) -> Iterator[Event]:
        for event in decided:
            self.state.evolve(event)
            yield event

    def _call(self, text: str) -> Move:
        """A move that is allowed without being listed; anything else is refused."""
        if self.state.winners is not None:
            raise IllegalMoveError(quoted(text), "The game is over.")
        if not isinstance(text, str):
            raise IllegalMoveError(quoted(text), 'A move is text, such as "draw".')
        move = Move(text)
        if move not in self._family.calls(self.state):
            raise IllegalMoveError(quoted(text), self._family.why_not(self.state, move))
        return move

    def _close_round(self) -> Iterator[Event]:
        state, rules = self.state, self.state.rules
        workings = self._family.score(state)
        scores = tuple(each.score for each in workings)
        totals = tuple(map(sum, zip(state.totals, scores, strict=True)))
        yield RoundScored(state.round, scores, totals, workings)
        if rules.end.is_met(state.round, totals):
            yield GameOver(totals, rules.winners(totals))
        else:
            self.moves.clear()
            yield from self._family.open_round(state, self._seed, None)
