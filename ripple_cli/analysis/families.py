"""Each family's yardstick."""

from typing import Any

from ripple_cli.analysis.grid import GRID
from ripple_cli.analysis.stock import STOCK
from ripple_cli.analysis.yardstick import Yardstick
from ripple_cli.engine.registry import ByFamily

YARDSTICKS: ByFamily[Yardstick[Any, Any]] = ByFamily(GRID, STOCK)
