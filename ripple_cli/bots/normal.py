"""The careful player, which answers at once and leaves nothing to chance."""

from ripple_cli.bots.grid import normal as grid
from ripple_cli.bots.stock import normal as stock
from ripple_cli.engine.moves import Move
from ripple_cli.games.grid.settings import GridRules
from ripple_cli.play.view import AnyView


class Normal:
    def __init__(self, seed: str) -> None:
        """Every level is given a seed; this one has no use for it."""

    def choose(self, view: AnyView) -> Move:
        return careful_move(view)


def careful_move(view: AnyView) -> Move:
    return grid.choose(view) if isinstance(view.rules, GridRules) else stock.choose(view)
