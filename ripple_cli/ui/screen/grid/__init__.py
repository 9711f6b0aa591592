"""Grid games on the full screen."""

from ripple_cli.ui.screen.board import Board
from ripple_cli.ui.screen.grid import keys, table

BOARD = Board(
    pictures=table.pictures,
    result=table.result,
    aim=keys.aim,
    read=keys.read,
    point_at=lambda view, move: ("", keys.spot_of(move)),
    prompt=keys.prompt,
    keys=keys.keys,
)
