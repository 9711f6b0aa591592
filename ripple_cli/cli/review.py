"""`ripple review`"""

from pathlib import Path
from typing import Annotated

import typer

from ripple_cli.cli.options import JsonOption, LogArgument, examples
from ripple_cli.support.terminal import complain, say, say_json

EXAMPLES = examples("ripple review", "ripple review game.log --player Ben", "ripple review skipbo")

PlayerOption = Annotated[
    str | None,
    typer.Option(
        "--player", metavar="P", help="A name or a seat. Default: the first person, or seat 1."
    ),
]


def review(
    log: LogArgument = None, player: PlayerOption = None, as_json: JsonOption = False
) -> None:
    """Was it luck or play? Find a player's costliest moves, and split each result."""
    from ripple_cli.analysis import review as analysis
    from ripple_cli.analysis.workers import every_core
    from ripple_cli.cli.logs import chosen_log
    from ripple_cli.ui.reports.progress import progress_bar
    from ripple_cli.ui.reports.review import HEIGHT, review_report

    tell = complain if as_json else say
    case = analysis.open_case(chosen_log(log, tell), player)
    if player is None:
        tell(f"Reviewing {case.header.names[case.seat - 1]}. For another, use --player.")
    with progress_bar("Trying other moves") as show:
        result, decisions = analysis.review(case, every_core(), show)
    if as_json:
        say_json(result)
    else:
        as_named = case._replace(path=Path(log or case.path))  # a sample keeps its short name
        room = HEIGHT - (log is None) - (player is None)
        say(*review_report(as_named, result, decisions, room))


def review_at_the_terminal(path: Path, seat: int, *, plain: bool) -> None:
    """One seat's review of a log, for a person who has just finished the game."""
    review(str(path), str(seat))
