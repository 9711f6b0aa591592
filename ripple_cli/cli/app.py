"""The list of commands."""

from itertools import islice
from typing import Annotated

import typer

from ripple_cli.cli import play, replay, review, rules, score, simulate, verify
from ripple_cli.cli.options import examples
from ripple_cli.support.terminal import can_fill_screen, say

GAMES_OFFERED = 3

app = typer.Typer(
    help="Play Ripple, Golf and Skip-Bo, and replay or verify any game from its log.",
    epilog=examples("ripple play --players 4", "ripple replay game.log", "ripple verify"),
    context_settings={"help_option_names": ["-h", "--help"]},
    rich_markup_mode=None,  # names and file names must stay text
    pretty_exceptions_enable=False,  # a dump of local variables could show the seed
)
app.command(epilog=play.PLAY_EXAMPLES, context_settings={"allow_extra_args": True})(play.play)
app.command(epilog=play.RESUME_EXAMPLES)(play.resume)
app.command(epilog=play.LEARN_EXAMPLES)(play.learn)
app.command(epilog=replay.EXAMPLES)(replay.replay)
app.command(epilog=verify.EXAMPLES)(verify.verify)
app.command(epilog=score.EXAMPLES)(score.score)
app.command(epilog=play.SHEET_EXAMPLES)(play.sheet)
app.command(epilog=review.EXAMPLES)(review.review)
app.command(epilog=simulate.EXAMPLES)(simulate.simulate)
app.add_typer(rules.app, name="rules")


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        say(f"ripple {version('ripple-cli')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    if context.invoked_subcommand is not None:
        return
    if not can_fill_screen():
        say(context.get_help())
        return
    from ripple_cli.cli import sitting
    from ripple_cli.cli.logs import unfinished_logs

    intact = (audit for audit in unfinished_logs() if audit.verdict == "unfinished")
    sitting.start(list(islice(intact, GAMES_OFFERED)))
