"""The home screen, its forms, and what it remembers."""

from pathlib import Path

import pytest

from ripple_cli import load_rules
from ripple_cli.play import remembered as memory
from ripple_cli.play.plan import TablePlan
from ripple_cli.play.remembered import Remembered, remember_log, remember_table, remembered
from ripple_cli.support.user_folder import user_folder
from ripple_cli.ui.screen.home.app import HomeApp
from ripple_cli.ui.screen.home.errands import GoOn, JoinGame, Learn, LookBack, NewGame
from tests.playing import PRESETS, saved_game
from tests.ui.screen.driving import asynchronous, shown, until


def home(trouble=""):
    return HomeApp(remembered(), trouble).run_test(size=(80, 24))


async def errand(pilot, *keys):
    await pilot.press(*keys)
    await until(lambda: pilot.app.return_code is not None)
    return pilot.app.return_value


@asynchronous
async def test_a_new_game_is_set_up_with_arrows_alone():
    async with home() as pilot:
        await pilot.press("n")
        chosen = await errand(pilot, *"Ann Bo", "down", "right", "right", "down", "left", "enter")
    assert chosen == NewGame(TablePlan(players=3, humans=2, names=("Ann", "Bo"), bots=("easy",)))


@asynchronous
async def test_every_game_s_description_is_shown_whole_and_house_rules_are_offered():
    Path("ours.yaml").write_text("extends: golf-6\nabout: As Gran plays it\n")
    Path("typo.yaml").write_text("extends: gulf-6\n")
    async with home() as pilot:
        await pilot.press("n", "up")
        start = PRESETS.index("ripple")
        for preset in PRESETS[start:]:
            await shown(pilot, load_rules(preset).about.split()[-1])
            await pilot.press("right")
        await shown(pilot, "As Gran plays it. For 2 to 8 players.")
        await pilot.press("right", "enter")
        await shown(pilot, "golf-6?")
        assert (await errand(pilot, "left", "enter")).plan.rules == str(
            Path("ours.yaml").absolute()
        )


@asynchronous
async def test_a_table_that_the_rules_refuse_stays_on_the_form():
    async with home() as pilot:
        await pilot.press("s", *"Ann", "enter")
        await shown(pilot, "ripple is for 2 to 8 players. Change who plays.")
        chosen = await errand(pilot, *" Bo", "enter")
    assert (chosen.way, chosen.plan.header().names) == ("sheet", ("Ann", "Bo"))


@asynchronous
async def test_the_last_table_is_one_key_away_and_the_name_is_filled_in():
    plan = TablePlan(rules="golf-6", names=("[b]Mia",), rounds=3, bots=("expert",))
    remember_table(plan)
    async with home() as pilot:
        await shown(pilot, "Play again: golf-6, 3 rounds, [b]Mia and 3 bots")
        assert await errand(pilot, "enter") == NewGame(plan)
    async with home() as pilot:
        await pilot.press("j")
        assert await errand(pilot, *"a/b", "enter") == JoinGame("a/b", "[b]Mia")


@asynchronous
async def test_games_are_found_wherever_they_were_saved():
    Path("far").mkdir()
    for log in saved_game(Path("far/open.log"), moves=5), saved_game(Path("far/done.log")):
        remember_log(log)
    remember_log(Path("far/deleted.log"))
    async with home() as pilot:
        await shown(pilot, "1 Go on with ripple, round 1: Ann and Ben │ │ n New game")
        assert await errand(pilot, "1") == GoOn(Path("far/open.log").absolute())
    async with home() as pilot:
        await pilot.press("w")
        await shown(pilot, "1 done.log: ripple.")
        assert await errand(pilot, "1") == LookBack(Path("far/done.log").absolute())


@asynchronous
async def test_what_went_wrong_is_told_and_escape_goes_back():
    async with home("The host is gone.") as pilot:
        await shown(pilot, "The host is gone.")
        await pilot.press("escape", "n", "escape", "l")
        assert await errand(pilot, "s") == Learn("skipbo")


@pytest.mark.parametrize(
    "held",
    [
        b"",
        b"\xff\x00",
        b"[" * 100_000,
        b'{"logs": 3}',
        b'{"logs": ["a\\u0000b", ""], "table": {"rules": "gone.yaml"}}',
        b'{"table": {"names": ["\\u001b[2J"], "players": 99, "bots": []}}',
    ],
    ids=range(6),
)
@asynchronous
async def test_a_damaged_memory_stops_nothing(held):
    (user_folder() / memory.FILE).write_bytes(held)
    async with home() as pilot:
        assert (await errand(pilot, "l", "r")) == Learn("ripple")
    remember_table(TablePlan(names=("Ann",)))
    assert remembered().name == "Ann"


def test_a_memory_that_cannot_be_kept_stops_nothing(monkeypatch):
    Path("file").touch()
    monkeypatch.setenv("RIPPLE_HOME", "file/below")
    remember_table(TablePlan(names=("Ann",)))
    assert remembered() == Remembered()


def test_a_script_neither_reads_nor_writes_the_memory(ripple):
    Path("far").mkdir()
    remember_log(saved_game(Path("far/open.log"), moves=5))
    remember_table(TablePlan(rules="skipbo", names=("Mia",)))
    before = remembered()
    assert "no unfinished game" in ripple("resume").err
    assert "1 Player 1" in ripple("play", "--humans", 1).out
    assert remembered() == before
