"""`play`, `resume`, `learn` and `sheet`: the commands that sit someone down."""

from typing import Annotated

import typer

from ripple_cli.cli.options import (
    LogArgument,
    NewLogOption,
    PlainOption,
    PlayersOption,
    RoundsOption,
    RulesOption,
    SeedOption,
    examples,
)
from ripple_cli.support.errors import RippleError
from ripple_cli.support.terminal import has_keyboard, say
from ripple_cli.support.text import quoted, safe

PLAY_EXAMPLES = examples(
    "ripple play --players 4",
    "ripple play --names Ann,Ben,Gran --players 3 --rounds 5",
    "ripple play --rules skipbo-short --players 2 --bots expert",
)
RESUME_EXAMPLES = examples("ripple resume", "ripple resume game-2.log --plain")
LEARN_EXAMPLES = examples("ripple learn", "ripple learn --plain")
SHEET_EXAMPLES = examples("ripple sheet Gran Ann Ben", "ripple sheet Ann Ben --rules skipbo-series")


def play(
    context: typer.Context,
    players: PlayersOption = None,
    rules: RulesOption = "ripple",
    humans: Annotated[
        int | None,
        typer.Option(metavar="K", help="People take the first K seats: 1, or one for each name."),
    ] = None,
    names: Annotated[
        str | None, typer.Option(metavar="Ann,Ben", help="Names, in seat order.")
    ] = None,
    bots: Annotated[
        str,
        typer.Option(metavar="LEVEL,...", help="easy, normal or expert, repeated over the bots."),
    ] = "normal",
    first: Annotated[
        str | None, typer.Option(metavar="PLAYER", help="Who starts, by name or seat.")
    ] = None,
    seed: SeedOption = None,
    rounds: RoundsOption = None,
    log: NewLogOption = None,
    plain: PlainOption = False,
) -> None:
    """Start a game. Every move is saved as it is made."""
    from ripple_cli.bots.lineup import kinds_named
    from ripple_cli.cli.sitting import play_new
    from ripple_cli.log.header import GameHeader
    from ripple_cli.play.seating import seat_players, seed_text
    from ripple_cli.rulebook.load import load_rules
    from ripple_cli.support.players import seat_of, split_names

    if context.args:
        raise RippleError(
            f"{quoted(context.args[0])} follows no option. A game is chosen with --rules NAME, "
            "and names take commas: --names Ann,Ben"
        )
    game_rules, given = load_rules(rules).with_rounds(rounds), split_names(names)
    unattended = humans is None and not given and not has_keyboard()
    people = 0 if unattended else (len(given) or 1) if humans is None else humans
    seated = seat_players(game_rules, players, people, given, kinds_named(bots))
    starter = None if first is None else seat_of(first, [player.name for player in seated])
    header = GameHeader(players=seated, rules=game_rules, seed=seed_text(seed), first=starter)
    if unattended:
        say("Input is not a terminal, so bots take every seat. To type moves: --humans 1")
    play_new(header, log, plain=plain)


def resume(log: LogArgument = None, plain: PlainOption = False) -> None:
    """Go on with a saved game or score sheet.

    Without LOG, the newest unfinished one in this folder is taken.
    """
    from ripple_cli.cli import sitting
    from ripple_cli.cli.logs import chosen_log, unfinished_logs

    if log is not None:
        path = chosen_log(log)
    elif newest := next(unfinished_logs(), None):
        path = newest.path
        say(f"Using {safe(path)}, the newest unfinished log here.")
    else:
        raise RippleError("There is no unfinished game in this folder. Start one: ripple play")
    sitting.resume(path, plain=plain)


def learn(plain: PlainOption = False) -> None:
    """Learn Ripple in one short, guided round."""
    from ripple_cli.cli import sitting

    sitting.learn(plain=plain)


def sheet(
    names: Annotated[list[str], typer.Argument(metavar="NAME...", help="The players, in order.")],
    rules: RulesOption = "ripple",
    rounds: RoundsOption = None,
    log: NewLogOption = None,
) -> None:
    """Keep the score of a game played with real cards."""
    from ripple_cli.cli.sitting import keep_new_sheet
    from ripple_cli.log.header import SheetHeader
    from ripple_cli.rulebook.load import load_rules
    from ripple_cli.support.players import Player, split_names

    typed = ",".join(name.rstrip(",") for name in names)
    players = tuple(Player(name, "human") for name in split_names(typed))
    keep_new_sheet(SheetHeader(players=players, rules=load_rules(rules).with_rounds(rounds)), log)
