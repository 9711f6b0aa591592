"""How a file's settings join those that it extends."""

from pathlib import Path

import msgspec
import pytest

from ripple_cli import load_rules
from ripple_cli.rulebook.compare import Change, changes
from tests.games.diagrams import house
from tests.playing import PRESETS


def test_a_file_that_only_extends_differs_in_its_name_alone():
    assert changes(load_rules("skipbo"), house("skipbo")) == ()
    assert (house("skipbo").name, house("skipbo").about) == ("house", "")


def test_deck_points_and_blocks_merge_key_by_key_and_null_removes_a_key():
    rules = house("ripple", deck="{JK: 6}", points="{K: 0, 7: null}", blocks="{2: -25}")

    assert changes(load_rules("ripple"), rules) == (
        Change("blocks.2", -20, -25),
        Change("deck.JK", 4, 6),
        Change("points.7", 0, None),
        Change("points.K", 10, 0),
    )


@pytest.mark.parametrize("nothing", ["null", "none"])
def test_null_for_a_whole_table_empties_it(nothing):
    assert house("ripple", blocks=nothing).blocks == {}


@pytest.mark.parametrize("nothing", ["null", "0"])
def test_a_card_that_leaves_the_deck_takes_its_points_along(nothing):
    rules = house("ripple", deck=f"{{JK: {nothing}}}")

    assert "JK" not in {*rules.deck, *rules.points}


def test_players_keeps_the_bound_that_is_not_given():
    assert house("ripple", players="{max: 3}").player_counts == range(2, 4)


def test_the_ending_and_numbers_by_players_are_replaced_whole():
    rules = house("skipbo-series", end="{rounds: 2}", stock="{2: 5}")

    assert (rules.end.reach, rules.stock) == (None, {2: 5})


def test_a_note_goes_when_its_setting_changes():
    assert "ripple" in house("ripple", ripple="anywhere").notes
    assert "ripple" not in house("ripple", ripple="column").notes


def test_a_file_extends_one_beside_it_wherever_the_command_is_run():
    Path("ours").mkdir()
    Path("ours/base.yaml").write_text("extends: golf-6\ncolumns: 2\npair: -1")
    Path("ours/child.yml").write_text("extends: base\npair: -2")
    rules = load_rules(Path("ours/child.yml"))

    assert (rules.columns, rules.pair) == (2, -2)


@pytest.mark.parametrize("preset", PRESETS)
def test_rules_read_back_from_a_log_header_are_the_same_down_to_their_order(preset):
    rules = msgspec.structs.replace(load_rules(preset), about="", notes={})
    header = msgspec.json.encode(rules.settings(), order="sorted")

    assert repr(msgspec.json.decode(header, type=type(rules))) == repr(rules)
