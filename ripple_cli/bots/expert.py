"""The player that counts cards, weighs whole positions, and searches deals that fit its view."""

from typing import Any

from ripple_cli.bots.grid import expert as grid
from ripple_cli.bots.stock import expert as stock
from ripple_cli.engine.moves import Move
from ripple_cli.game import View
from ripple_cli.games.grid.settings import GridRules
from ripple_cli.games.stock.settings import StockRules


class Expert:
    def __init__(self, seed: str) -> None:
        self._seed = seed

    def choose(self, view: View[Any]) -> Move:
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        seed = f"{view.round}/{len(view.moves)}/{self._seed}"
        if isinstance(view.rules, GridRules):
            return grid.choose(view, view.rules, seed)
        assert isinstance(view.rules, StockRules)
        return stock.choose(view, view.rules, seed)
