"""Bots keep no state, repeat themselves anywhere, and can play any rules."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, assume, given, settings

from ripple_cli import Game, RippleError, load_rules, make_bot
from ripple_cli.bots import LEVELS
from tests.bots.positions import decisions
from tests.playing import play_with_bots
from tests.rulebook.generated import grid_settings, stock_settings

PLAY_AND_PRINT = """
from ripple_cli import Game, make_bot

for rules in "ripple", "golf-4", "skipbo-short":
    game, bots = Game(rules, 2, seed=1, rounds=1), [make_bot("normal"), make_bot("expert")]
    while not game.over:
        game.play(move := bots[game.seat - 1].choose(game.view(game.seat)))
        print(move)
"""


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", ["ripple", "skipbo-short"])
def test_a_new_bot_chooses_as_one_that_has_played_all_along(rules, level):
    game = Game(rules, 2, seed=1, rounds=1)
    views = list(decisions(game, level))
    played = [event["move"] for event in game.events if event["type"] == "moved"]

    assert [make_bot(level, 1).choose(view) for view in reversed(views)] == played[::-1]


@pytest.mark.parametrize("rules", ["ripple", "skipbo-short"])
def test_normal_makes_no_use_of_its_seed(rules):
    for view in decisions(Game(rules, 2, seed=1, rounds=1), "normal"):
        assert make_bot("normal", 1).choose(view) == make_bot("normal", 2).choose(view)


def test_play_does_not_depend_on_how_python_hashes_text():
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", PLAY_AND_PRINT], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )

    assert first == second
    assert first.count(b"\n") > 100


@pytest.mark.parametrize("level", ["normal", "expert"])
@settings(max_examples=20, suppress_health_check=list(HealthCheck))
@given(written=grid_settings() | stock_settings())
def test_it_chooses_a_listed_move_under_any_rules_that_load(level, written):
    Path("any.yaml").write_text(yaml.safe_dump({"name": "any", **written}))
    try:
        rules = load_rules("any.yaml")
    except RippleError:
        assume(False)
    game, bot = Game(rules, rules.player_counts[0], seed=1, rounds=1), make_bot(level)
    for _ in range(40):
        if not game.over:
            view = game.view(game.seat)
            move = bot.choose(view)
            assert move in view.legal_moves
            game.play(move)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", ["golf-6", "skipbo-short"])
def test_a_view_with_no_move_to_make_is_refused(rules, level):
    game, bot = Game(rules, 2, seed=1, rounds=1, first=1), make_bot(level)

    with pytest.raises(RippleError, match="Seat 1 is to move"):
        bot.choose(game.view(2))
    with pytest.raises(RippleError, match="not a Game"):
        bot.choose(game)
    with pytest.raises(RippleError, match="Play is over"):
        bot.choose(play_with_bots(game).view(game.seat))
