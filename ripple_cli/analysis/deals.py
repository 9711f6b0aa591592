"""Plays a range of a plan's deals."""

import random
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ripple_cli.analysis.entrants import described
from ripple_cli.analysis.plan import Plan, Seating
from ripple_cli.analysis.tally import PlayedGame, Tally, tally_of_deal
from ripple_cli.bots import Bot, ask, bot_seed
from ripple_cli.engine.events import Event
from ripple_cli.engine.rules import Rules
from ripple_cli.log.header import GameHeader
from ripple_cli.log.record import Record
from ripple_cli.play.view import live_view
from ripple_cli.support.errors import RippleError
from ripple_cli.support.shell import shell_word
from ripple_cli.support.text import safe

Logs = dict[str, str]  # each one's text, by its file's name


class Batch(NamedTuple):
    tally: Tally
    logs: Logs  # they go back to be written, since a worker may be on another machine


class BotFailedError(RippleError):
    """A bot raised, or gave no legal move."""

    logs: Logs  # the last is of the game that it failed in


def play_deals(plan: Plan, deals: range) -> Batch:
    callers_random, tally = random.getstate(), Tally()
    logs: Logs = {}
    try:
        for deal in deals:
            tally += tally_of_deal(_games_of(plan, deal, logs), len(plan.rule_sets))
    except BotFailedError as error:
        error.logs = logs
        raise
    finally:
        random.setstate(callers_random)
    return Batch(tally, logs)


def _games_of(plan: Plan, deal: int, logs: Logs) -> Iterator[PlayedGame]:
    for rule_set, rules in enumerate(map(_first_copy, plan.rule_sets)):
        for rotation, seating in enumerate(plan.seatings):
            players = tuple(bot.player(seat) for seat, bot in enumerate(seating, 1))
            header = GameHeader(players=players, rules=rules, seed=plan.seed_of(deal), first=None)
            events: list[Event] = []
            try:
                _play(header, seating, events)
            finally:
                if plan.keeps_logs:
                    logs[plan.log_name(deal, rotation, rule_set)] = Record(header, events).text()
            yield PlayedGame(rule_set, rules, seating, events)


@lru_cache(maxsize=8)
def _first_copy(rules: Rules) -> Rules:
    """Each task brings its own copy of the rules, and the bots' caches are quicker with one."""
    return rules


def _play(header: GameHeader, seating: Seating, events: list[Event]) -> None:
    """Play a game to its end, adding to `events` as it goes."""
    referee, seed = header.referee(), header.seed
    bots: dict[int, Bot] = {}
    random.seed(bot_seed(seed, 0))  # so that a bot which uses `random` can be repeated too
    events += referee.start(None)
    while referee.state.winners is None:
        seat = referee.state.seat
        view = live_view(referee, seat)
        try:
            if seat not in bots:
                bots[seat] = seating[seat - 1].make(bot_seed(seed, seat))
            move = ask(bots[seat], view)
        except (Exception, SystemExit) as error:
            what = error if type(error) is RippleError else f"It raised {described(error)}."
            raise BotFailedError(
                f"{safe(seating[seat - 1].name)} failed in seat {seat} of {header.rules.name}, "
                f"at round {view.round}, move {len(view.moves) + 1}.\n{what}\n"
                f"To see it again, run the same with: --seed {safe(shell_word(seed))} --games 1"
            ) from error
        events += referee.play(move)
