"""`ripple simulate`"""

import sys
from contextlib import redirect_stdout
from typing import Annotated

import typer

from ripple_cli.cli.options import (
    JsonOption,
    PlayersOption,
    RoundsOption,
    RulesOption,
    SeedOption,
    examples,
    preset_names,
)
from ripple_cli.support.errors import RippleError
from ripple_cli.support.terminal import complain, say, say_json

INTERRUPTED = 130

EXAMPLES = examples(
    "ripple simulate --rules golf-6",
    "ripple simulate --rules ripple --vs grandma.yaml",
    "ripple simulate --bots mybot:Greedy,easy,easy,easy --rounds 1",
)

BotsOption = Annotated[
    str,
    typer.Option(
        "--bots",
        metavar="BOT[,BOT...]",
        help="easy, normal, expert or your own module:Class, repeated over the seats.",
    ),
]
GamesOption = Annotated[
    int, typer.Option("--games", metavar="N", help="How many; rounded up to whole deals.")
]
VsOption = Annotated[
    str | None,
    typer.Option(
        "--vs",
        metavar="RULES",
        help="Play these rules too, on the same seeds, and say what changed.",
        autocompletion=preset_names,
    ),
]
JobsOption = Annotated[
    int | None, typer.Option("--jobs", metavar="N", help="How many processes: one a core.")
]
SchedulerOption = Annotated[
    str | None,
    typer.Option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster instead."),
]


def simulate(
    rules: RulesOption = "ripple",
    players: PlayersOption = None,
    bots: BotsOption = "normal",
    rounds: RoundsOption = None,
    games: GamesOption = 200,
    seed: SeedOption = None,
    vs: VsOption = None,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play many games between bots, to measure a bot or a house rule."""
    from ripple_cli.analysis.plan import FEWEST_DEALS, make_plan
    from ripple_cli.analysis.simulate import run
    from ripple_cli.analysis.summary import summarise
    from ripple_cli.analysis.tally import Tally
    from ripple_cli.analysis.workers import every_core
    from ripple_cli.ui.reports.progress import progress_bar
    from ripple_cli.ui.reports.simulation import simulation_report

    if jobs is not None and scheduler is not None:
        raise RippleError("A cluster has its own workers. Give --jobs or --scheduler, not both.")
    played = Tally()

    def note(tally: Tally) -> None:
        nonlocal played
        played = tally
        show(tally.deals, plan.deals)

    with redirect_stdout(sys.stderr):  # what a bot prints must not get into the results
        plan = make_plan(rules, players, bots, rounds, games, seed, vs)
        try:
            with progress_bar("Playing") as show:
                run(plan, every_core() if jobs is None else jobs, scheduler, note)
        except KeyboardInterrupt:
            complain(f"\nStopped after {played.deals:,} of {plan.deals:,} deals.")
    if played.deals >= FEWEST_DEALS:
        result = summarise(plan, played)
        if as_json:
            say_json(result)
        else:
            say(*simulation_report(plan, result))
    if played.deals < plan.deals:
        raise typer.Exit(INTERRUPTED)
