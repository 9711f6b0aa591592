"""The Python API's game."""

import os
from collections.abc import Sequence
from typing import Any, Self

from ripple_cli.engine.moves import Move
from ripple_cli.engine.referee import Referee
from ripple_cli.log.record import Record
from ripple_cli.play.match import Match
from ripple_cli.play.saves import match_in, reopen
from ripple_cli.play.seating import new_header
from ripple_cli.play.view import AnyView, live_view
from ripple_cli.rulebook.load import RulesSource, load_rules
from ripple_cli.support.errors import RippleError
from ripple_cli.support.files import path_of


class Game:
    """A game of any rules, played one move at a time. Seats are numbered from 1.

    `players` is a count or a list of names. `first` is the seat that starts, and `rounds`
    replaces the rules' own ending. With `log`, every move is saved to that new file.
    """

    __slots__ = ("_match",)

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
        self._match = Match.begin(header)
        if log is not None:
            self._match.record.save_as(path_of(log, "log"))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Verify a log, and go on from where it stops, saving to it."""
        match = match_in(*reopen(path_of(path, "path")))
        return cls._of(match.referee, match.record)

    @classmethod
    def _of(cls, referee: Referee, record: Record | None = None) -> Self:
        game = cls.__new__(cls)
        game._match = Match(referee, record or Record(None, ()))
        return game

    @property
    def over(self) -> bool:
        return self._match.referee.state.winners is not None

    @property
    def seat(self) -> int:
        """The seat that is to move."""
        return self._match.referee.state.seat

    @property
    def round(self) -> int:
        return self._match.referee.state.round

    @property
    def totals(self) -> dict[int, int]:
        """Each seat's total over the rounds scored so far."""
        return dict(enumerate(self._match.referee.state.totals, 1))

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won; empty until the game is over."""
        return self._match.referee.state.winners or ()

    @property
    def events(self) -> list[dict[str, Any]]:
        """The record so far, as the log's lines. It holds the seed, so keep it from bots."""
        return self._match.record.as_data()

    def legal_moves(self) -> tuple[Move, ...]:
        return self._match.referee.legal_moves

    def play(self, move: Move | str) -> None:
        """Make the move of the seat that is to move. An illegal one raises and changes nothing."""
        self._match.play(move)

    def take_back(self, seat: int) -> None:
        """Undo this seat's latest move in the round, and everyone's since. The log keeps both."""
        self._match.decide(lambda referee: referee.take_back(seat))

    def end_early(self) -> None:
        """End the game with the totals so far, leaving out the round that is open."""
        self._match.decide(Referee.end_early)

    def view(self, seat: int) -> AnyView:
        referee = self._match.referee
        if type(seat) is not int or seat not in referee.state.seats:
            raise RippleError(f"The seats are 1 to {referee.state.players}, not {seat!r}.")
        return live_view(referee, seat)

    def close(self) -> None:
        """Let go of the log, if there is one."""
        self._match.record.close()

    def __copy__(self) -> Self:
        """An independent game, with no log."""
        twin = self._match.copy()
        return self._of(twin.referee, twin.record)

    def __reduce__(self) -> tuple[Any, ...]:
        twin = self._match.copy()
        return self._of, (twin.referee, twin.record)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()
