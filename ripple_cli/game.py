"""The Python API's Game, and the View of it that a seat is given.

They share a file because each makes the other.
"""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

from msgspec import Struct

from ripple_cli.engine.events import ONLOOKER, Moved
from ripple_cli.engine.memory import Memory
from ripple_cli.engine.moves import Move
from ripple_cli.engine.referee import Referee
from ripple_cli.engine.rules import Rules
from ripple_cli.engine.state import State
from ripple_cli.errors import RippleError
from ripple_cli.games import FAMILIES
from ripple_cli.games.grid.settings import GridRules
from ripple_cli.games.grid.table import GridTable
from ripple_cli.games.stock.settings import StockRules
from ripple_cli.games.stock.table import StockTable
from ripple_cli.log.record import Record
from ripple_cli.rulebook.load import RulesSource, load_rules
from ripple_cli.saves import reopen_game
from ripple_cli.seating import new_header

R = TypeVar("R", bound=Rules)
Table = TypeVar("Table")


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
        family, key = FAMILIES[self.rules.family], f"sample/{seed}"
        shuffles = len(self._memory)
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
            shuffles=shuffles,
            memories=dict.fromkeys(range(ONLOOKER, self.players + 1), ((),) * shuffles),
        )
        state.memories[self.seat] = self._memory
        family.imagine(state, self.table, self.seat, key)
        return Game._of(Referee(family, state, key, self.moves), Record(None, ()))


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
        state.memories.get(watcher, ()),
    )


def live_view(referee: Referee, seat: int) -> AnyView:
    return view_of(referee.state, seat, referee.legal_moves, referee.moves)


class Game:
    """A game of any rules, played one move at a time. Seats are numbered from 1.

    `players` is a count or a list of names. `first` is the seat that starts, and `rounds`
    replaces the rules' own ending. With `log`, every move is saved to that new file.
    """

    __slots__ = ("_record", "_referee")

    def __init__(
        self,
        rules: RulesSource = "ripple",
        players: int | Sequence[str] | None = None,
        seed: str | int | None = None,
        rounds: int | None = None,
        *,
        first: int | None = None,
        log: str | os.PathLike[str] | None = None,
    ) -> None:
        header = new_header(load_rules(rules).with_rounds(rounds), players, seed, first)
        self._referee = header.referee()
        self._record = Record(header, self._referee.start(first))
        if log is not None:
            self._record.save_as(Path(log))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Verify a log, and go on from where it stops, saving to it."""
        _, referee, record = reopen_game(Path(path))
        return cls._of(referee, record)

    @classmethod
    def _of(cls, referee: Referee, record: Record) -> Self:
        game = cls.__new__(cls)
        game._referee, game._record = referee, record
        return game

    @property
    def over(self) -> bool:
        return self._referee.state.winners is not None

    @property
    def seat(self) -> int:
        """The seat that is to move."""
        return self._referee.state.seat

    @property
    def round(self) -> int:
        return self._referee.state.round

    @property
    def totals(self) -> dict[int, int]:
        """Each seat's total over the rounds scored so far."""
        return dict(enumerate(self._referee.state.totals, 1))

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won; empty until the game is over."""
        return self._referee.state.winners or ()

    @property
    def events(self) -> list[dict[str, Any]]:
        """The record so far, as the log's lines. It holds the seed, so keep it from bots."""
        return self._record.as_data()

    def legal_moves(self) -> tuple[Move, ...]:
        return self._referee.legal_moves

    def play(self, move: Move | str) -> None:
        """Make the move of the seat that is to move. An illegal one raises and changes nothing."""
        record = self._record
        if record.writer is None:
            record.events += self._referee.play(move)
            return
        if not self.over:
            record.check_open()
        record.append(self._referee.play(move))
        if self.over:
            record.close()

    def view(self, seat: int) -> AnyView:
        referee = self._referee
        if type(seat) is not int or seat not in referee.state.seats:
            raise RippleError(f"The seats are 1 to {referee.state.players}, not {seat!r}.")
        return live_view(referee, seat)

    def close(self) -> None:
        """Let go of the log, if there is one."""
        self._record.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()
