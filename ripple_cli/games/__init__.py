"""The families of games. A rules file picks one and gives its settings."""

from ripple_cli.engine.family import AnyFamily
from ripple_cli.engine.registry import ByFamily
from ripple_cli.games.grid import GRID
from ripple_cli.games.stock import STOCK

FAMILIES: ByFamily[AnyFamily] = ByFamily(GRID, STOCK)
