"""What a seat is given in place of the game."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Generic

from msgspec import Struct

from ripple_cli.engine.events import Moved
from ripple_cli.engine.family import R, Table
from ripple_cli.engine.memory import Memory
from ripple_cli.engine.moves import Move
from ripple_cli.engine.referee import Referee
from ripple_cli.engine.state import State
from ripple_cli.games import FAMILIES
from ripple_cli.games.grid.settings import GridRules
from ripple_cli.games.grid.table import GridTable
from ripple_cli.games.stock.settings import StockRules
from ripple_cli.games.stock.table import StockTable

if TYPE_CHECKING:
    from ripple_cli.play.game import Game


class View(Struct, Generic[R, Table], frozen=True, gc=False):
    """All that one seat may know. It is built up from that, and holds nothing else."""

    seat: int
    rules: R
    round: int
    to_play: int
    turns: int  # begun in this round, by all seats together
    totals: tuple[int, ...]  # in seat order
    legal_moves: tuple[Move, ...]  # empty unless this seat is to play
    moves: tuple[Moved, ...]  # of this round so far, each with a `seat` and a `move`
    table: Table
    _starter: int
    _ended: str
    _winners: tuple[int, ...] | None
    _memory: Memory

    @property
    def players(self) -> int:
        return len(self.totals)

    @property
    def round_over(self) -> bool:
        return bool(self._ended)

    def sample(self, seed: str | int) -> "Game":
        """A playable game that looks just like this to the seat, dealt at random otherwise."""
        from ripple_cli.play.game import Game  # each makes the other

        family, key = FAMILIES.of(self.rules), f"sample/{seed}"
        state = family.state(
            rules=self.rules,
            players=self.players,
            totals=self.totals,
            round=self.round,
            starter=self._starter,
            seat=self.to_play,
            turns=self.turns,
            ended=self._ended,
            winners=self._winners,
        )
        state.recall(self.seat, self._memory)
        family.imagine(state, self.table, self.seat, key)
        return Game._of(Referee(family, state, key, self.moves))


AnyView = View[Any, Any]
GridView = View[GridRules, GridTable]
StockView = View[StockRules, StockTable]


def view_of(
    state: State, watcher: int, legal_moves: tuple[Move, ...] = (), moves: Sequence[Moved] = ()
) -> AnyView:
    return View(
        watcher,
        state.rules,
        state.round,
        state.seat,
        state.turns,
        state.totals,
        legal_moves if watcher == state.seat else (),
        tuple(moves),
        FAMILIES[state.rules.family].table(state, watcher),
        state.starter,
        state.ended,
        state.winners,
        state.memory_of(watcher),
    )


def live_view(referee: Referee, seat: int) -> AnyView:
    return view_of(referee.state, seat, referee.legal_moves, referee.moves)
