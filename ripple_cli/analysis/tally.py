"""Plays a range of a plan's deals, and counts what happened in them."""

import random
import shlex
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from math import lcm

from msgspec import Struct

from ripple_cli.analysis.entrants import described
from ripple_cli.analysis.estimates import Sums
from ripple_cli.analysis.plan import Plan, Seating
from ripple_cli.bots import Bot, ask, bot_seed
from ripple_cli.engine import events as common
from ripple_cli.engine.rules import MOST_PLAYERS, Rules
from ripple_cli.games.grid.events import CardRippled
from ripple_cli.games.grid.scoring import HandScore
from ripple_cli.play.seating import new_header
from ripple_cli.play.view import view_of
from ripple_cli.support.errors import RippleError
from ripple_cli.support.text import safe

# A win is this many parts, so that a shared one is still a whole number.
WIN = lcm(*range(1, MOST_PLAYERS + 1))
PLAYED_OUT = ("went_out", "stock_emptied")

# What is measured, and of which bot or seat; "" for the whole table.
Measure = tuple[str, str | int]


class Tally(Struct, frozen=True):
    """Its size does not grow with the number of deals, and it holds only integers."""

    deals: int = 0
    sums: dict[Measure, Sums] = {}
    scores: dict[tuple[int, int], int] = {}  # how often, by rule set and score

    def __add__(self, other: "Tally") -> "Tally":
        both = {key: sums + other.sums[key] for key, sums in self.sums.items()}
        scores = Counter(self.scores) + Counter(other.scores)
        return Tally(self.deals + other.deals, both or other.sums, scores)


def play_deals(plan: Plan, deals: range) -> Tally:
    callers_random = random.getstate()
    try:
        return sum((_play_deal(plan, plan.seed_of(deal)) for deal in deals), Tally())
    finally:
        random.setstate(callers_random)


def _play_deal(plan: Plan, seed: str) -> Tally:
    """All games on one deal make one sample, since they are not independent of each other."""
    rows: dict[Measure, list[int]] = defaultdict(lambda: [0, 0] * len(plan.rule_sets))
    scores: Counter[tuple[int, int]] = Counter()
    for which, rules in enumerate(map(_first_copy, plan.rule_sets)):
        for seating in plan.seatings:
            game = _Notes(rules, seating, _play(rules, seating, seed))
            scores.update((which, score) for score in game.scores)
            for measure, counted, against in game.measures():
                rows[measure][2 * which] += counted
                rows[measure][2 * which + 1] += against
    return Tally(1, {measure: Sums.of(row) for measure, row in rows.items()}, scores)


@lru_cache(maxsize=8)
def _first_copy(rules: Rules) -> Rules:
    """Each task brings its own copy of the rules, and the bots' caches are quicker with one."""
    return rules


def _play(rules: Rules, seating: Seating, seed: str) -> Iterator[common.Event]:
    referee = new_header(rules, len(seating), seed, None).referee()
    state = referee.state
    bots: dict[int, Bot] = {}
    random.seed(bot_seed(seed, 0))  # so that a bot which uses `random` can be repeated too
    yield from referee.start(None)
    while state.winners is None:
        seat = state.seat
        view = view_of(state, seat, referee.legal_moves, referee.moves)
        try:
            if seat not in bots:
                bots[seat] = seating[seat - 1].make(bot_seed(seed, seat))
            move = ask(bots[seat], view)
        except (Exception, SystemExit) as error:
            what = error if type(error) is RippleError else f"It raised {described(error)}."
            raise RippleError(
                f"{safe(seating[seat - 1].name)} failed in seat {seat} of {rules.name}, "
                f"at round {state.round}, move {len(view.moves) + 1}.\n{what}\n"
                f"To see it again, run the same with: --seed {safe(shlex.quote(seed))} --games 1"
            ) from error
        yield from referee.play(move)


class _Notes:
    """What one game comes to."""

    def __init__(self, rules: Rules, seating: Seating, events: Iterator[common.Event]) -> None:
        self.rules, self.seating = rules, seating
        self.starter = self.rounds = self.turns = self.ripples = self.blocks = 0
        self.scores: list[int] = []
        self.endings: Counter[str] = Counter()
        for event in events:
            if type(event) in _NOTEWORTHY:
                self._note(event)

    def _note(self, event: common.Event) -> None:
        match event:
            case common.TurnStarted():
                self.turns += 1
            case CardRippled():
                self.ripples += 1
            case common.RoundStarted(round=1):
                self.starter = event.starter
            case common.RoundEnded():
                self.endings[event.reason] += 1
            case common.RoundScored():
                self.rounds += 1
                self.scores += event.scores
                hands = [each for each in event.workings if isinstance(each, HandScore)]
                self.blocks += sum(part.kind == "block" for hand in hands for part in hand.parts)
            case common.GameOver():
                self.totals, self.winners = event.totals, event.winners

    def measures(self) -> Iterator[tuple[Measure, int, int]]:
        players, rounds = len(self.seating), self.rounds
        yield ("rounds", ""), rounds, 1
        yield ("turns", ""), self.turns, rounds * players
        yield ("score", ""), sum(self.totals), rounds * players
        yield ("ripples", ""), self.ripples, rounds
        yield ("blocks", ""), self.blocks, rounds
        yield ("blocked", ""), rounds - sum(self.endings[why] for why in PLAYED_OUT), rounds
        yield ("turn_limit", ""), self.endings["turn_limit"], rounds
        all_wins = sum(map(self._won, self.winners))
        yield ("first_edge", ""), self._won(self.starter) * players - all_wins, WIN * players
        for seat, (bot, total) in enumerate(zip(self.seating, self.totals, strict=True), 1):
            for who in seat, bot.name:
                yield ("wins", who), self._won(seat), WIN
                yield ("score", who), total, rounds
            rivals = [self.totals[at] for at, other in enumerate(self.seating) if other != bot]
            if rivals:
                ahead = total * len(rivals) - sum(rivals)
                better = -ahead if self.rules.lowest_wins else ahead
                yield ("margin", bot.name), better, rounds * len(rivals)

    def _won(self, seat: int) -> int:
        """Partners both win in full; rivals who tie share the win."""
        side = self.rules.side(seat, len(self.seating))
        return WIN * len(side) // len(self.winners) if seat in self.winners else 0


_NOTEWORTHY = frozenset(
    (
        common.TurnStarted,
        CardRippled,
        common.RoundStarted,
        common.RoundEnded,
        common.RoundScored,
        common.GameOver,
    )
)
