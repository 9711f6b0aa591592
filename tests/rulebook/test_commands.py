"""`ripple rules` and its subcommands."""

import json
import re
from contextlib import suppress
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from jsonschema import Draft202012Validator

from ripple_cli import RippleError, load_rules
from ripple_cli.rulebook.compare import changes
from ripple_cli.support.shipped import presets
from ripple_cli.ui.text.manual import sections
from tests.games.diagrams import house
from tests.playing import PRESETS
from tests.rulebook.generated import grid_settings, stock_settings


@pytest.fixture
def schema(ripple):
    return Draft202012Validator(json.loads(ripple("rules", "schema").out))


def as_an_editor_reads(text):
    return json.loads(json.dumps(yaml.safe_load(text)))


def manual(rules):
    return " ".join(" ".join(sentences) for sentences in sections(load_rules(rules)).values())


def test_list_names_every_preset(ripple, snapshot):
    assert ripple("rules").out == ripple("rules", "list").out == snapshot


@pytest.mark.parametrize(
    "preset",
    ["ripple", "ripple-skipbo", "golf-4", "golf-8", "golf-9", "skipbo-teams", "spite-and-malice"],
)
def test_show_explains_a_preset(ripple, snapshot, preset):
    assert ripple("rules", "show", preset).out == snapshot


@pytest.mark.parametrize(
    ("extends", "settings", "said", "unsaid"),
    [
        ("ripple", {"ripple": "none"}, "discard the card that lay there.", "ripple"),
        ("ripple", {"taken_discard": "may_discard"}, "a drawn or taken card", "must be swapped"),
        ("ripple", {"points": "{K: -3}"}, "K: -3", "Q and K"),
        ("ripple", {"columns": 3}, "-20 for 2 and -40 for 3 columns", "-60"),
        ("ripple", {"blocks": "{3: null}"}, "any other length adds nothing", "-40"),
        ("ripple", {"blocks": "null", "pair": -4}, "It scores -4.", "block."),
        ("ripple", {"flips": 1, "end": "{rounds: 1}"}, "flips any 1 card.", "1,000"),
        ("golf-4", {"flip_after_discard": "true"}, "face up or someone knocks", "at once"),
        ("golf-6", {"players": "{min: 5}"}, "Play with 2 decks.", "from 5 players"),
        ("skipbo", {"players": "{max: 4}"}, "a stock of 30 cards,", "from 5 players"),
        ("skipbo", {"deck": "{SB: 0}", "wild": "[]", "stock": 9}, "highest card deals.", "wild"),
        ("skipbo", {"blocked_winner": "nobody"}, "blocked round nobody scores", "fewest"),
        ("skipbo", {"penalty": 1}, "It puts 1 card from", "Partners sit"),
        ("spite-and-malice", {"starts": "cut"}, "tie cut again", "top stock card"),
        ("golf-9", {"matches": "lines"}, "or a whole row", "Two alike"),
        ("golf-6", {"matches": "anywhere"}, "wherever they lie", "in a column"),
        ("golf-8", {"pair_points": "{JK: -10}"}, "It scores 0, except for JK: -10.", "handicap"),
        ("golf-8", {"blocks_touch": "false"}, "even if they do not touch", "Touching"),
        ("golf-4", {"flip_as_turn": "true"}, "face up or someone knocks", "beaten"),
        ("golf-4", {"finisher": "{add: 10, ties: lose}"}, "the same or less", "multiplied"),
        ("golf-6", {"finisher": "{times: 2}"}, "multiplied by 2 if it is above 0.", "added"),
        ("golf-6", {"handicap": "{1: -5, 3: 2}"}, "-5 for seat 1 and +2 for seat 3", "stock"),
        ("golf-6", {"end": "{rounds: 9, reach: 100}"}, "9 rounds, or sooner when", "1,000"),
        ("skipbo", {"must_play": "[2, 1]"}, "a build pile needs 1 or 2", "nothing else"),
        ("skipbo", {"wild_not_for": "[1, 7]"}, "any rank but 1 or 7.", "cannot end"),
        ("skipbo", {"discard_wilds": "false"}, "holds nothing else", "cannot end"),
        ("skipbo", {"notes": "{hand: Hold them up}"}, "Hold them up (ruling).", "penalty"),
    ],
)
def test_show_follows_house_rules(extends, settings, said, unsaid):
    text = manual(house(extends, **settings))

    assert said in text
    assert unsaid not in text


def test_check_says_that_a_sound_file_can_be_played(ripple):
    house("skipbo-teams", name="Sundays")
    code, told, _ = ripple("rules", "check", "house.yaml")

    assert code == 0
    assert told.startswith("house.yaml can be played: Sundays, for 4 or 6 players.\n")
    assert "It plays just as skipbo-teams does." in told


def test_check_lists_what_changed_so_that_a_card_merely_left_out_is_noticed(ripple):
    house("ripple", points="{K: 0}")
    Path("ours.yaml").write_text("extends: house.yaml\ndeck: {A: 8}\nflips: 1\n")

    assert ripple("rules", "check", "ours.yaml").out.splitlines()[1:] == [
        "It differs from ripple only in this:",
        "   flips is 1 here, and 3 in the preset",
        "   points.K is 0 here, and 10 in the preset",
    ]


def test_the_start_of_several_presets_names_suggests_them_all(ripple):
    assert "golf-4, golf-6, golf-8 or golf-9?" in ripple("rules", "show", "golf").err


@pytest.mark.parametrize("command", ["check", "show"])
@pytest.mark.parametrize("missing", ["ours.yaml", ".", "x" * 5000], ids=["file", "folder", "long"])
def test_what_is_no_file_or_preset_gets_the_list_of_presets(ripple, command, missing):
    result = ripple("rules", command, missing)

    assert (result.code, result.out) == (2, "")
    assert "the presets are golf-4, " in result.err


@pytest.mark.parametrize("preset", ["ripple", "skipbo"])
def test_new_writes_a_commented_file_and_says_what_comes_next(ripple, snapshot, preset):
    result = ripple("rules", "new", "ours.yaml", "--from", preset)

    assert result.out + Path("ours.yaml").read_text() == snapshot


@pytest.mark.parametrize("preset", PRESETS)
def test_a_new_file_plays_as_its_preset_with_or_without_its_comments(ripple, schema, preset):
    ripple("rules", "new", "ours.yaml", "--from", preset)
    uncommented = re.sub(r"(?m)^#(?=\w)", "", Path("ours.yaml").read_text())
    Path("all.yaml").write_text(uncommented)

    assert changes(load_rules(preset), load_rules("ours.yaml")) == ()
    assert changes(load_rules(preset), load_rules("all.yaml")) == ()
    written = as_an_editor_reads(uncommented)
    assert written.keys() ^ load_rules(preset).every_setting().keys() == {"extends", "family"}
    schema.validate(written)
    schema.validate(as_an_editor_reads(presets()[preset].read_text()))


@pytest.mark.parametrize("name", ["2026", "yes", "Gran's: #1", "Zo\u00eb"])
def test_new_takes_any_name_and_a_house_file_in_another_folder(ripple, schema, name):
    house("golf-6", pair=-3)
    Path("later").mkdir()
    file = Path("later", f"{name}.yaml")
    ripple("rules", "new", file, "--from", "house.yaml")

    assert (load_rules(file).name, load_rules(file).pair) == (name, -3)
    schema.validate(as_an_editor_reads(file.read_bytes()))


def test_new_gives_the_whole_path_where_no_other_leads_to_the_source(ripple, monkeypatch):
    def across_drives(path, start):
        raise ValueError("path is on mount 'D:', start on mount 'C:'")

    house("golf-6", pair=-3)
    monkeypatch.setattr("os.path.relpath", across_drives)
    ripple("rules", "new", "ours.yaml", "--from", "house.yaml")

    assert load_rules("ours.yaml").pair == -3


def test_a_path_written_on_windows_is_followed_anywhere():
    house("golf-6", pair=-3)
    Path("later").mkdir()
    Path("later/ours.yaml").write_text(r'extends: "..\\house.yaml"')

    assert load_rules("later/ours.yaml").pair == -3


def test_new_never_overwrites(ripple):
    Path("ours.yaml").write_text("mine")

    assert ripple("rules", "new", "ours.yaml").code == 2
    assert Path("ours.yaml").read_text() == "mine"


def test_the_schema_is_valid_and_allows_null_to_remove(schema):
    schema.check_schema(schema.schema)
    schema.validate(as_an_editor_reads("extends: ripple\nblocks: null\npoints: {7: null}"))


def test_the_schema_allows_any_generated_rules_that_load(schema):
    loaded = []

    @settings(max_examples=25, suppress_health_check=list(HealthCheck))
    @given(grid_settings() | stock_settings())
    def check(written):
        Path("house.yaml").write_text(yaml.safe_dump(written))
        with suppress(RippleError):
            loaded.append(load_rules("house.yaml"))
            schema.validate(as_an_editor_reads(Path("house.yaml").read_text()))

    check()
    assert len(loaded) > 5


@pytest.mark.parametrize(
    ("extends", "line"),
    [
        ("ripple", "deck: {JK: 0}"),
        ("ripple", "end: {reach: 50}"),
        ("ripple", "blocks: none"),
        ("ripple", "name: 2026"),
        ("ripple", "deck: {-5: 4, 0: 4}"),
        ("ripple", "finisher: null"),
        ("skipbo", "must_play: 1"),
        ("skipbo", "wild_not_for: null"),
        ("skipbo", "handicap: none"),
    ],
)
def test_the_schema_allows_the_short_forms_that_load(schema, extends, line):
    Path("house.yaml").write_text(f"extends: {extends}\n{line}")

    assert load_rules("house.yaml")
    schema.validate(as_an_editor_reads(Path("house.yaml").read_text()))


@pytest.mark.parametrize(
    "line",
    [
        "rows: 4",
        "finisher: {double: true}",
        "handicap: {Mia: -5}",
        "end: {}",
        "pionts: {K: 0}",
        "points: {X: 0}",
        "columns: 9",
        "ripple: colum",
        "wild: [13]",
        "blocks: {two: -20}",
        "blocks: {9: -20}",
        "decks: {1: 1}",
        "end: {rounds: null}",
        "notes: {pairs: Ours}",
    ],
)
def test_the_schema_catches_a_mistake(schema, line):
    assert not schema.is_valid(as_an_editor_reads(f"extends: ripple\n{line}"))
