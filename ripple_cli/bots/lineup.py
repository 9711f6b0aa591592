"""The bots at a live table: which were asked for, and the one that plays each seat."""

from typing import cast

from ripple_cli.bots import ask, bot_seed, level_named, make_bot
from ripple_cli.log.header import GameHeader
from ripple_cli.play.host import Chooser, Lineup
from ripple_cli.support.errors import RippleError
from ripple_cli.support.players import BOT_LEVELS, Kind


def kinds_named(typed: str) -> tuple[Kind, ...]:
    """The bots of a `--bots` option."""
    if ":" in typed:
        raise RippleError("A bot of your own plays in `ripple simulate`, or from Python with Game.")
    return tuple(cast(Kind, level_named(level)) for level in typed.split(","))


def lineup_of(header: GameHeader) -> Lineup:
    def bot_for(seat: int, kind: Kind) -> Chooser | None:
        if kind not in BOT_LEVELS:  # a seat that a program played is a person's here
            return None
        bot = make_bot(kind, bot_seed(header.seed, seat))
        return lambda position: ask(bot, position.view)

    return bot_for
