"""`stats`."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ripple_cli.cli.options import JsonOption, examples, preset_names
from ripple_cli.support.errors import RippleError
from ripple_cli.support.terminal import prints_unicode, say, say_json
from ripple_cli.support.text import closest, quoted

if TYPE_CHECKING:
    from ripple_cli.analysis.stats import Stats

EXAMPLES = examples(
    "ripple stats", "ripple stats games/ --player Gran", "ripple stats --rules golf-6 --json"
)


def stats(
    places: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="FILE|FOLDER", help="Logs and sheets. Default: those in this folder."
        ),
    ] = None,
    player: Annotated[
        str | None, typer.Option(metavar="NAME", help="One person's record, or a bot level's.")
    ] = None,
    rules: Annotated[
        str | None,
        typer.Option(
            "--rules", metavar="RULES", help="Only the games of these.", autocompletion=preset_names
        ),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """The family's record: wins, personal bests, form, and who beats whom."""
    from ripple_cli.ui.reports import stats as report

    result = record_of(places or (), player, rules)
    if as_json:
        say_json(result)
        return
    lines = report.everyone if player is None else report.one_player
    say(*lines(result, report.BARS if prints_unicode() else report.PLAIN_BARS))
    if not (result.games or result.left_out):
        say("Name the folder that holds your logs, or start a game with `ripple play`.")


def record_of(
    places: Sequence[str | Path],
    player: str | None = None,
    rules: str | None = None,
    *,
    here: bool = False,
) -> "Stats":
    """With no places, or with `here`, the logs that lie in the current folder count too."""
    from ripple_cli.analysis.finished import logs_in, read_shelf
    from ripple_cli.analysis.stats import work_out
    from ripple_cli.analysis.workers import every_core
    from ripple_cli.ui.reports.progress import progress_bar

    named, found = [], list(logs_in(Path(), deep=False)) if here or not places else []
    for place in places:
        if os.path.isdir(place):  # noqa: PTH112 (False, not an error, for a name that is too long)
            found += logs_in(Path(place), deep=True)
        else:
            named.append(_log_named(str(place)))
    with progress_bar("Checking the games") as show:
        shelf = read_shelf(named, found, every_core(), show)
    name = None if rules is None else _rules_name(rules, {game.rules for game in shelf.games})
    return work_out(shelf, player, name)


def _log_named(given: str) -> Path:
    from ripple_cli.cli.logs import chosen_log

    path = chosen_log(given)
    if not os.path.lexists(path):
        raise RippleError(f"There is no file or folder {quoted(given, 200)}. Check the name.")
    return path


def _rules_name(typed: str, played: Iterable[str]) -> str:
    """House rules are known by the name in their logs, even when their file is gone."""
    from ripple_cli.rulebook.load import load_rules
    from ripple_cli.support.players import folded

    if folded(typed) in map(folded, played):
        return typed
    try:
        return load_rules(typed).name
    except RippleError:
        if not os.path.lexists(typed) and (guess := closest(typed, played)):
            raise RippleError(
                f"No game here has the rules {quoted(typed)}. Did you mean {guess}?"
            ) from None
        raise
