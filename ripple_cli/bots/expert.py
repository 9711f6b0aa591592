"""The player that counts cards, weighs whole positions, and searches deals that fit its view."""

from ripple_cli.bots.grid import expert as grid
from ripple_cli.bots.stock import expert as stock
from ripple_cli.engine.moves import Move
from ripple_cli.games.grid.settings import GridRules
from ripple_cli.play.view import AnyView


class Expert:
    def __init__(self, seed: str) -> None:
        self._seed = seed

    def choose(self, view: AnyView) -> Move:
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        seed = f"{view.round}/{len(view.moves)}/{self._seed}"
        if isinstance(view.rules, GridRules):
            return grid.choose(view, view.rules, seed)
        return stock.choose(view, view.rules, seed)
