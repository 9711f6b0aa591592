"""The menu of bare `ripple`."""

from pathlib import Path

from textual.widgets import Label, OptionList, Select

from ripple_cli.play.shelf import files_here, unfinished_among
from ripple_cli.ui.screen.start import StartApp
from tests.playing import saved_game
from tests.ui.screen.driving import asynchronous


def menu():
    return StartApp(list(unfinished_among(files_here()))).run_test(size=(80, 24))


@asynchronous
async def test_an_unfinished_game_is_offered_first():
    saved_game(Path("over.log"))
    saved_game(Path("open.log"), players=("[b]Ann", "Ben"), moves=4)
    async with menu() as pilot:
        offer = pilot.app.query_one(OptionList).get_option_at_index(0).prompt
        await pilot.press("enter")
    assert str(offer) == "Continue open.log: ripple, round 1, [b]Ann and Ben"
    assert pilot.app.return_value == Path("open.log")


@asynchronous
async def test_learning_is_offered():
    async with menu() as pilot:
        await pilot.press("down", "enter")
    assert pilot.app.return_value == "learn"


@asynchronous
async def test_a_new_game_takes_a_game_names_and_bots():
    async with menu() as pilot:
        await pilot.press("enter", *"Quinn Al")
        for field, value in ("game", "golf-6"), ("bots", 1), ("level", "expert"):
            pilot.app.query_one(f"#{field}", Select).value = value
        await pilot.press("enter")
    header = pilot.app.return_value
    assert header.rules.name == "golf-6"
    assert [(player.name, player.kind) for player in header.players] == [
        ("Quinn", "human"),
        ("Al", "human"),
        ("Cy", "expert"),
    ]


@asynchronous
async def test_a_table_that_the_rules_do_not_allow_is_explained():
    async with menu() as pilot:
        await pilot.press("enter")
        pilot.app.query_one("#bots", Select).value = 9
        await pilot.press("enter")
        assert "2 to 8 players, not 10" in str(pilot.app.query_one("#note", Label).content)
