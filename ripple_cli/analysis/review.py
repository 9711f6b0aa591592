"""Did a player play badly, or were they unlucky?"""

from collections.abc import Callable, Iterable
from math import hypot
from pathlib import Path
from statistics import fmean
from typing import Literal, NamedTuple

from msgspec import Struct

from ripple_cli.analysis.decisions import Departure, departures
from ripple_cli.analysis.estimates import DIGITS, Estimate, Mean
from ripple_cli.analysis.trials import Effort, try_out
from ripple_cli.analysis.workers import local_workers
from ripple_cli.bots.hints import hint
from ripple_cli.bots.rollouts import result
from ripple_cli.engine.events import Event, RoundScored
from ripple_cli.games.stock.settings import StockRules
from ripple_cli.log.header import GameHeader
from ripple_cli.play.game import Game
from ripple_cli.play.saves import read_checked
from ripple_cli.support.errors import RippleError
from ripple_cli.support.players import seat_of
from ripple_cli.support.text import safe

MOST_MISTAKES = 3


class Mistake(Struct, frozen=True):
    round: int
    move: int  # counted from 1 in its round, over all seats
    played: str
    better: str
    reason: str
    cost: Estimate


class Split(Struct, frozen=True):
    """A seat's result against the others, and the three parts that add up to it. More is better."""

    name: str
    result: float
    play: Estimate  # against what `normal` would have done
    others_play: Estimate
    luck: Estimate


class Review(Struct, frozen=True):
    """What `ripple review --json` prints."""

    file: str
    rules: str
    rounds: int
    seat: int
    unit: Literal["points", "winning_chance"]
    by_seat: dict[int, Split]
    mistakes: tuple[Mistake, ...]


class Case(NamedTuple):
    """A verified game with something to review, and whose review it is."""

    path: Path
    header: GameHeader
    events: list[Event]
    scored: tuple[RoundScored, ...]
    finished: bool
    seat: int


def open_case(path: Path, player: str | None = None) -> Case:
    audit, events = read_checked(path)
    header = audit.header
    if not isinstance(header, GameHeader):
        raise RippleError(
            f"{safe(path)} is a score sheet: it holds scores, but no moves to review. "
            "Review a game from `ripple play`."
        )
    if not audit.rounds:
        raise RippleError(
            f"{safe(path)} has no scored round yet, and a review would give away hidden cards. "
            "Finish the round with `ripple resume`."
        )
    humans = [seat for seat, each in enumerate(header.players, 1) if each.kind == "human"]
    seat = (humans or [1])[0] if player is None else seat_of(player, header.names)
    return Case(path, header, events, tuple(audit.rounds.values()), audit.winners is not None, seat)


def review(
    case: Case,
    jobs: int = 1,
    progress: Callable[[int, int], None] = lambda done, total: None,
    effort: Effort | None = None,
) -> tuple[Review, list[Departure]]:
    """The review, and the decision behind each of its mistakes."""
    header = case.header
    decisions = list(departures(header, case.events, len(case.scored)))
    with local_workers(jobs) as workers:
        found = try_out(decisions, case.seat, effort or Effort(), workers, progress)
    worst = found.mistakes[:MOST_MISTAKES]
    mistakes = tuple(
        Mistake(*d.place, d.played.text, d.careful.text, hint(d.view).reason, cost.estimate())
        for d, cost in worst
    )
    return Review(
        file=str(case.path),
        rules=header.rules.name,
        rounds=len(case.scored),
        seat=case.seat,
        unit="winning_chance" if isinstance(header.rules, StockRules) else "points",
        by_seat=_splits(case, found.surveyed),
        mistakes=mistakes,
    ), [decision for decision, _ in worst]


def _splits(case: Case, costs: list[tuple[Departure, Mean]]) -> dict[int, Split]:
    """Luck is what is left of a result once everyone's play has been taken out of it."""
    names, results = case.header.names, _results(case)
    splits = {}
    for seat, name in enumerate(names, 1):
        side = case.header.rules.side(seat, len(names))
        # What one side throws away, the others share.
        windfall = len(side) / (len(names) - len(side))
        own = [(-1.0, cost) for each, cost in costs if each.view.seat == seat]
        others = [
            (-1.0 if each.view.seat in side else windfall, cost)
            for each, cost in costs
            if each.view.seat != seat
        ]
        played = _weighted(own + others)
        luck = Mean(results[seat] - played.value, played.error, played.samples)
        parts = (each.estimate() for each in (_weighted(own), _weighted(others), luck))
        splits[seat] = Split(name, round(results[seat], DIGITS), *parts)
    return splits


def _results(case: Case) -> dict[int, float]:
    """Each seat's result over the scored rounds, measured from the table's mean."""
    game = Game(case.header.rules, len(case.header.players))  # only its rules and seats matter
    results = {
        seat: sum(result(game.view(seat), each.scores) for each in case.scored)
        for seat in game.totals
    }
    return {seat: own - fmean(results.values()) for seat, own in results.items()}


def _weighted(terms: Iterable[tuple[float, Mean]]) -> Mean:
    """A weighted sum of independent means."""
    value, error, freedom = 0.0, 0.0, 0
    for weight, mean in terms:
        value += weight * mean.value
        error = hypot(error, weight * mean.error)
        freedom += mean.samples - 1
    return Mean(value, error, max(freedom, 1) + 1)
