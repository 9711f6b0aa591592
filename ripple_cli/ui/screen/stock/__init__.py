"""Stock games on the full screen."""

from ripple_cli.ui.screen.board import Board
from ripple_cli.ui.screen.stock import keys, table

BOARD = Board(
    pictures=table.pictures,
    result=table.result,
    aim=keys.aim,
    read=keys.read,
    point_at=keys.point_at,
    prompt=keys.prompt,
    keys=keys.keys,
)
