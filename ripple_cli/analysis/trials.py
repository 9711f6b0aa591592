"""Spends a fixed number of rollouts on a game's decisions, where they tell the most."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import NamedTuple

from ripple_cli.analysis.decisions import Departure
from ripple_cli.analysis.estimates import Mean
from ripple_cli.analysis.workers import Workers

FEWEST_DEALS = 2  # for a spread
DEALS_A_TASK = 25


class Effort(NamedTuple):
    """Counted in deals and not in seconds, so that a log always gets the same review."""

    survey: int = 3000  # shared among all decisions, the reviewed player's first
    most_each: int = 100  # of those, for one decision
    heats: tuple[tuple[int, int], ...] = ((30, 20), (12, 50))  # suspects kept, and deals for each
    final: tuple[int, int] = (5, 200)


class Findings(NamedTuple):
    surveyed: list[tuple[Departure, Mean]]  # every decision's cost, rough but with no bias
    mistakes: list[tuple[Departure, Mean]]  # the player's, beyond doubt, the costliest first


def try_out(
    decisions: Sequence[Departure],
    seat: int,
    effort: Effort,
    workers: Workers,
    progress: Callable[[int, int], None],
) -> Findings:
    own = [each for each in decisions if each.view.seat == seat]
    others = [each for each in decisions if each.view.seat != seat]
    own_deals = _deals_each(effort.survey * 2 // 3 if others else effort.survey, own, effort)
    other_deals = _deals_each(effort.survey - own_deals * len(own), others, effort)
    total = own_deals * len(own) + other_deals * len(others)
    total += sum(min(kept, len(own)) * deals for kept, deals in (*effort.heats, effort.final))
    trials = _Trials(workers, lambda done: progress(done, total))

    surveyed = trials.run(own, own_deals) + trials.run(others, other_deals)
    suspects = own
    for kept, deals in effort.heats:
        suspects = trials.costliest(suspects, kept)
        trials.run(suspects, deals)
    # Whatever looked costliest was partly unlucky in its deals, so only the fresh ones count.
    kept, deals = effort.final
    final = trials.run(trials.costliest(suspects, kept), deals)
    clear = [(each, cost) for each, cost in final if cost.value > 0 and cost.is_clear(len(final))]
    return Findings(surveyed, sorted(clear, key=lambda found: -found[1].value))


def _deals_each(budget: int, decisions: Sequence[Departure], effort: Effort) -> int:
    return max(FEWEST_DEALS, min(budget // max(len(decisions), 1), effort.most_each))


class _Trials:
    def __init__(self, workers: Workers, progress: Callable[[int], None]) -> None:
        self._workers, self._progress = workers, progress
        self._costs: dict[tuple[int, int], list[float]] = {}
        self._done = 0

    def run(self, decisions: Sequence[Departure], deals: int) -> list[tuple[Departure, Mean]]:
        """Each decision's cost in this many deals that it has not been tried in."""
        tasks = []
        for each in decisions:
            tried = len(self._costs.setdefault(each.place, []))
            fresh = range(tried, tried + deals)
            tasks += [(each, fresh[at : at + DEALS_A_TASK]) for at in range(0, deals, DEALS_A_TASK)]
        for (each, _), costs in zip(tasks, self._workers.map(_costs, tasks), strict=True):
            self._costs[each.place] += costs
            self._done += len(costs)
            self._progress(self._done)
        return [(each, Mean.of(self._costs[each.place][-deals:])) for each in decisions]

    def costliest(self, decisions: Sequence[Departure], kept: int) -> list[Departure]:
        return sorted(decisions, key=lambda each: -fmean(self._costs[each.place]))[:kept]


def _costs(task: tuple[Departure, range]) -> list[float]:
    decision, deals = task
    return decision.costs(deals)
