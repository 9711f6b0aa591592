"""The points in a game at which a player did not do what `normal` would have done."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple
from zlib import crc32

from msgspec import json

from ripple_cli.analysis.race import chances
from ripple_cli.bots.normal import careful_move
from ripple_cli.bots.rollouts import outcomes
from ripple_cli.engine.events import Event, Moved
from ripple_cli.engine.moves import Move
from ripple_cli.games.stock.settings import StockRules
from ripple_cli.games.stock.table import StockTable
from ripple_cli.log.header import GameHeader
from ripple_cli.play.view import AnyView, live_view


class Departure(NamedTuple):
    """A decision. It holds only the player's view, so no judgement of it can use hindsight."""

    view: AnyView
    played: Move
    careful: Move

    @property
    def place(self) -> tuple[int, int]:
        """The round, and the move's number in it."""
        return self.view.round, len(self.view.moves) + 1

    def costs(self, deals: range) -> list[float]:
        """How much worse the played move did than the careful one, in each of these deals."""
        try_out = chances if isinstance(self.view.rules, StockRules) else outcomes
        # From the round's moves, so that no two decisions share their errors, even across games.
        seed = f"review/{self.place}/{crc32(json.encode(self.view.moves))}"
        found = try_out(self.view, (self.careful, self.played), deals, seed)
        return [a - b for a, b in zip(found[self.careful], found[self.played], strict=True)]


def departures(header: GameHeader, events: Iterable[Event], rounds: int) -> Iterator[Departure]:
    """Every seat's decisions that differ from the careful move, in a game's first rounds."""
    referee = header.referee()
    referee.start(header.first)
    for event in events:
        if referee.state.round > rounds:
            return
        if isinstance(event, Moved):
            legal = referee.legal_moves
            if len(legal) > 1 and event.move in legal:  # a penalty is no choice of the seat's
                view = live_view(referee, event.seat)
                played, careful = legal[legal.index(event.move)], careful_move(view)
                if not _as_good(view, played, careful):
                    yield Departure(view, played, careful)
            referee.play(event.move)


def _as_good(view: AnyView, one: Move, other: Move) -> bool:
    """Whether two moves are so alike that trying both would add nothing but noise."""
    if one == other:
        return True
    if not isinstance(view.rules, StockRules):
        return one.verb == "flip" and view.table.phase in ("opening", "start")
    if (one.verb, one.source) != (other.verb, other.source):
        return False
    table: StockTable = view.table
    if one.verb == "play":
        return len(table.builds[one.target]) == len(table.builds[other.target])
    piles = dict(zip(view.rules.discard_names, table.discards[view.seat], strict=True))
    return piles[one.target] == piles[other.target]
