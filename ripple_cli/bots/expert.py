"""The player that searches over deals that fit its view."""

from math import fsum
from typing import Any

from ripple_cli.bots.grid.normal import Turn, time_left
from ripple_cli.bots.normal import careful_move
from ripple_cli.bots.rollouts import outcomes
from ripple_cli.engine.moves import Move
from ripple_cli.game import View
from ripple_cli.games.grid.settings import GridRules


class Expert:
    def __init__(self, seed: str) -> None:
        self._seed = seed

    def choose(self, view: View[Any]) -> Move:
        if not isinstance(view.rules, GridRules) or time_left(view) > 0:
            return careful_move(view)
        merits = Turn(view).merits()
        moves = sorted(merits, key=merits.__getitem__, reverse=True)[:2]
        results = outcomes(view, moves, range(16), f"{view.round}/{len(view.moves)}/{self._seed}")
        return max(moves, key=lambda move: fsum(results[move]))
