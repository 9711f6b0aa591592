"""The families of games. A rules file picks one and gives its settings."""

from typing import Any

from ripple_cli.engine.family import Family
from ripple_cli.games.grid import GRID
from ripple_cli.games.stock import STOCK

FAMILIES: dict[str, Family[Any]] = {"grid": GRID, "stock": STOCK}
