"""Turns the wishes on a command line, or in the start menu, into who sits where."""

import re
from itertools import cycle
from typing import cast

from ripple_cli.bots import level_named
from ripple_cli.engine.rules import Rules
from ripple_cli.play.seating import usual_count
from ripple_cli.support.errors import RippleError
from ripple_cli.support.players import Kind, Player, folded, tidy_names
from ripple_cli.support.text import count, whole_number

_BOT_NAMES = ("Ada", "Ben", "Cy", "Dot", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo")


def split_names(typed: str | None) -> tuple[str, ...]:
    text = (typed or "").strip().rstrip(",")
    return tidy_names(re.split("[,\uff0c\u3001]", text)) if text else ()


def seat_players(
    rules: Rules, players: int | None, humans: int, names: tuple[str, ...], levels: str
) -> tuple[Player, ...]:
    """People take the first seats, and bots the rest. Names go to the seats in order."""
    if players is None:
        players = usual_count(rules, at_least=max(humans, len(names)))
    rules.check_player_count(players)
    if not 0 <= humans <= players or len(names) > players:
        wanted = count(len(names), "name") if len(names) > players else f"--humans {humans}"
        raise RippleError(f"There are {players} seats, so {wanted} will not fit. Set --players.")
    for seat, name in enumerate(names, 1):
        if whole_number(name) in set(range(1, players + 1)) - {seat}:
            raise RippleError(f"The name {name} would be taken for another seat. Add a letter.")
    if ":" in levels:
        raise RippleError("A bot of your own plays in `ripple simulate`, or from Python with Game.")
    kinds = cycle([level_named(level) for level in levels.split(",")])
    seated = list(names)
    for seat in range(len(names) + 1, players + 1):
        usual = f"Player {seat}" if seat <= humans else _BOT_NAMES[seat - 1]
        spare = (usual, *_BOT_NAMES[seat:], *_BOT_NAMES, f"Seat {seat}")
        seated.append(next(name for name in spare if folded(name) not in map(folded, seated)))
    return tuple(
        Player(name, "human" if seat <= humans else cast(Kind, next(kinds)))
        for seat, name in enumerate(seated, 1)
    )
