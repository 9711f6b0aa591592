"""`score`."""

import re
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from ripple_cli.cli.options import JsonOption, RulesOption, examples
from ripple_cli.support.terminal import say, say_json

EXAMPLES = examples(
    'ripple score "4 4 4 8 J / 4 4 4 8 A"',
    'ripple score "4 4 4 8 11 / 4 4 4 8 1" --rules ripple-skipbo',
    "ripple score king 5 7 king 3 9 --rules golf-6",
)


class HandCommand(TyperCommand):
    """A command for which "-5 1 ..." is a hand, and not the option -5."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        shielded = [f" {arg}" if re.match("-[0-9]", arg) else arg for arg in args]
        return super().parse_args(ctx, shielded)


def score(
    hand: Annotated[
        list[str],
        typer.Argument(metavar="HAND", help="The rows from the top, with a / between them."),
    ],
    rules: RulesOption = "ripple",
    as_json: JsonOption = False,
) -> None:
    """Score one hand of real cards, and show the arithmetic."""
    from ripple_cli.rulebook.load import load_rules
    from ripple_cli.scorepad.hands import as_sibling_scores, grid_rules, score_hand
    from ripple_cli.ui.families.grid.working import draw_score

    grid = grid_rules(load_rules(rules))
    scored = score_hand(hand, grid)
    if as_json:
        say_json(scored)
        return
    say(f"That hand scores {scored.score} in {grid.name}.", "", *draw_score(scored, grid))
    if (sibling := as_sibling_scores(scored.cards, grid)) and sibling[1].score != scored.score:
        say("", f"With the values of {sibling[0]}, it would score {sibling[1].score}.")
