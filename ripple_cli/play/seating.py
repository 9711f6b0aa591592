"""Sets up a new game: who plays, and on which seed."""

import secrets
from collections.abc import Sequence
from functools import cache

from ripple_cli.engine.rules import Rules
from ripple_cli.log.header import GameHeader
from ripple_cli.support.errors import RippleError
from ripple_cli.support.players import Player, tidy_names

USUAL_PLAYERS = 4


def usual_count(rules: Rules, at_least: int = 0) -> int:
    """Four players, or the nearest number that the rules allow and that seats everyone."""
    roomy = [count for count in rules.player_counts if count >= at_least] or [at_least]
    return min(roomy, key=lambda count: abs(count - USUAL_PLAYERS))


def seed_text(seed: str | int | None) -> str:
    if seed is None:
        return secrets.token_hex(16)
    if isinstance(seed, bool) or not isinstance(seed, str | int):
        raise RippleError(f"A seed is text or a whole number, not {seed!r}.")
    return str(seed)


def new_header(
    rules: Rules, players: int | Sequence[str] | None, seed: str | int | None, first: int | None
) -> GameHeader:
    """The header of a game whose moves all come from a program."""
    if players is None:
        players = usual_count(rules)
    if type(players) is int:
        rules.check_player_count(players)
        seated = _numbered(players)
    elif isinstance(players, list | tuple) and all(isinstance(name, str) for name in players):
        seated = tuple(Player(name, "external") for name in tidy_names(players))
    else:
        raise RippleError(f"players is a number or a list of names, not {players!r}.")
    if first is not None and type(first) is not int:
        raise RippleError(f"first is a seat's number, not {first!r}.")
    return GameHeader(players=seated, rules=rules, seed=seed_text(seed), first=first)


@cache
def _numbered(players: int) -> tuple[Player, ...]:
    return tuple(Player(f"Player {seat}", "external") for seat in range(1, players + 1))
