"""Each family's way of keeping score by hand."""

from typing import Any

from ripple_cli.engine.registry import ByFamily
from ripple_cli.scorepad.grid import GRID
from ripple_cli.scorepad.pad import Pad
from ripple_cli.scorepad.stock import STOCK

PADS: ByFamily[Pad[Any]] = ByFamily(GRID, STOCK)
