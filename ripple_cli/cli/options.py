"""Options and arguments that several commands share."""

from typing import Annotated

import typer

from ripple_cli.support.shipped import presets


def examples(*commands: str) -> str:
    # \b keeps the help formatter from joining the lines.
    return "\b\nExamples:\n" + "\n".join(f"  {command}" for command in commands)


def preset_names(incomplete: str) -> list[str]:
    return [name for name in presets() if name.startswith(incomplete)]


RulesOption = Annotated[
    str,
    typer.Option(
        "--rules",
        metavar="RULES",
        help="A preset's name, or a YAML file.",
        autocompletion=preset_names,
    ),
]
PlayersOption = Annotated[
    int | None,
    typer.Option("--players", metavar="N", help="How many seats: 4, or the nearest allowed."),
]
RoundsOption = Annotated[
    int | None,
    typer.Option("--rounds", metavar="N", help="End after exactly this many rounds."),
]
SeedOption = Annotated[
    str | None,
    typer.Option("--seed", metavar="TEXT", help="Any text. The same seed gives the same deals."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
PlainOption = Annotated[
    bool, typer.Option("--plain", help="Sentences only, with no art or colour, for screen readers.")
]
LogArgument = Annotated[
    str | None,
    typer.Argument(
        metavar="[LOG]", help="A log, or a sample's name. Default: the newest one here."
    ),
]
NewLogOption = Annotated[
    str | None,
    typer.Option("--log", metavar="FILE", help="A new file to save to. Nothing is overwritten."),
]
