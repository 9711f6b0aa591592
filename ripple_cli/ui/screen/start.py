"""What bare `ripple` offers on a terminal: go on, start a game, or learn."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from rich.text import Text
from textual import on
from textual.app import App, ComposeResult
from textual.binding import Binding
from textual.containers import Grid, Vertical
from textual.widgets import Button, Input, Label, OptionList, Select

from ripple_cli.audit.audit import Audit
from ripple_cli.bots import LEVELS
from ripple_cli.bots.lineup import kinds_named
from ripple_cli.log.header import GameHeader
from ripple_cli.play.seating import seat_players, seed_text, usual_count
from ripple_cli.rulebook.load import load_rules
from ripple_cli.support.errors import RippleError
from ripple_cli.support.players import split_names
from ripple_cli.support.shipped import presets
from ripple_cli.support.text import listed, safe
from ripple_cli.ui.kit import palette

Choice = Path | GameHeader | Literal["learn"] | None


class StartApp(App[Choice]):
    ENABLE_COMMAND_PALETTE = False
    BINDINGS = [
        Binding("ctrl+c,ctrl+q", "quit", priority=True),
        Binding("q", "quit"),
        Binding("escape", "show_form(False)"),
    ]
    CSS = f"""
    Screen {{ align: center middle; background: {palette.FELT}; }}
    #box {{ width: 76; height: auto; padding: 0 2; border: round #ffd75f; }}
    #title {{ width: 100%; margin: 1 0; text-align: center; text-style: bold; color: #ffd75f; }}
    OptionList, OptionList:focus {{ background: transparent; border: none; height: auto;
        text-wrap: nowrap; text-overflow: ellipsis; }}
    #form {{ display: none; grid-size: 2; grid-columns: 9 1fr; grid-rows: 1; grid-gutter: 1;
        height: 11; }}
    #note {{ width: 100%; margin-top: 1; color: #93b5a5; }}
    #note.wrong {{ color: #ffab91; text-style: bold; }}
    """

    def __init__(self, unfinished: Sequence[Audit]) -> None:
        super().__init__()
        self._unfinished = unfinished

    def compose(self) -> ComposeResult:
        games = [(Text(f"{name}: {load_rules(name).about}"), name) for name in presets()]
        with Vertical(id="box"):
            yield Label("R I P P L E", id="title")
            yield OptionList(
                *map(_offer, self._unfinished),
                "Start a new game",
                "Learn Ripple in one short round",
                "Leave",
            )
            with Grid(id="form"):
                yield Label("Game")
                yield Select(games, value="ripple", allow_blank=False, compact=True, id="game")
                yield Label("People")
                yield Input(placeholder="your names, such as: Ann, Ben", compact=True)
                yield Label("Bots")
                counts = [
                    ("as many as the table usually needs", -1),
                    *((str(n), n) for n in range(10)),
                ]
                yield Select(counts, allow_blank=False, compact=True, id="bots")
                yield Label("Level")
                levels = [(level, level) for level in LEVELS]
                yield Select(levels, value="normal", allow_blank=False, compact=True, id="level")
                yield Label("Rounds")
                rounds = [("as the rules say", 0), *((str(n), n) for n in (1, 2, 3, 5, 9))]
                yield Select(rounds, allow_blank=False, compact=True, id="rounds")
                yield Label()
                yield Button("Deal", variant="warning", compact=True)
            yield Label(id="note")

    def on_mount(self) -> None:
        self.action_show_form(False)

    def action_show_form(self, shown: bool) -> None:
        self.query_one(OptionList).display = not shown
        self.query_one("#form").display = shown
        self.query_one(Input if shown else OptionList).focus()
        self._note(
            "Tab moves on. Enter after the names deals. Esc goes back."
            if shown
            else "Arrows and Enter, or click. For all the commands: ripple --help"
        )

    @on(OptionList.OptionSelected)
    def _chosen(self, event: OptionList.OptionSelected) -> None:
        at = event.option_index - len(self._unfinished)
        if at < 0:
            self.exit(self._unfinished[at].path)
        elif at == 0:
            self.action_show_form(True)
        else:
            self.exit("learn" if at == 1 else None)

    @on(Button.Pressed)
    @on(Input.Submitted)
    def _deal(self) -> None:
        game, bots, level, rounds = (field.value for field in self.query(Select))
        assert isinstance(bots, int)
        assert isinstance(rounds, int)
        typed = self.query_one(Input).value
        try:
            rules = load_rules(str(game)).with_rounds(rounds or None)
            names = split_names(typed if "," in typed else ",".join(typed.split()))
            people = len(names) or 1
            seats = people + bots if bots >= 0 else usual_count(rules, at_least=people)
            players = seat_players(rules, seats, people, names, kinds_named(str(level)))
        except RippleError as error:
            self._note(f"{error} Change the people or the bots.", wrong=True)
        else:
            self.exit(GameHeader(players=players, rules=rules, seed=seed_text(None), first=None))

    def _note(self, words: str, *, wrong: bool = False) -> None:
        self.query_one("#note", Label).set_class(wrong, "wrong").update(Text(words))


def _offer(audit: Audit) -> Text:
    header, round_number = audit.header, len(audit.rounds) + 1
    what = f"{header.rules.name}{' sheet' * audit.is_sheet}, round {round_number}"
    return Text(f"Continue {safe(audit.path)}: {what}, {listed(header.names)}")
