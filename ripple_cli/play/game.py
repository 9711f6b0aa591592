"""The Python API's game."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

from ripple_cli.engine.moves import Move
from ripple_cli.engine.referee import Referee
from ripple_cli.log.record import Record
from ripple_cli.play.saves import reopen_game
from ripple_cli.play.seating import new_header
from ripple_cli.play.view import AnyView, live_view
from ripple_cli.rulebook.load import RulesSource, load_rules
from ripple_cli.support.errors import RippleError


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
    def _of(cls, referee: Referee, record: Record | None = None) -> Self:
        game = cls.__new__(cls)
        game._referee, game._record = referee, record or Record(None, ())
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
