"""`ripple rules` and its subcommands."""

import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from ripple_cli import load_rules
from ripple_cli.rulebook.compare import changes
from ripple_cli.support.shipped import presets
from ripple_cli.ui.text.manual import sections
from tests.games.diagrams import house
from tests.playing import PRESETS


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
    "preset", ["ripple", "ripple-skipbo", "golf-4", "golf-8", "skipbo-teams", "spite-and-malice"]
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
        ("skipbo", {"notes": "{hand: Hold them up}"}, "Hold them up (ruling).", "penalty"),
    ],
)
def test_show_follows_house_rules(extends, settings, said, unsaid):
    text = manual(house(extends, **settings))

    assert said in text
    assert unsaid not in text


def test_check_says_that_a_sound_file_can_be_played(ripple):
    house("skipbo-teams", name="Sundays")
    told = "house.yaml can be played: Sundays, for 4 or 6 players.\n"

    assert ripple("rules", "check", "house.yaml") == (0, told, "")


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


def test_new_never_overwrites(ripple):
    Path("ours.yaml").write_text("mine")

    assert ripple("rules", "new", "ours.yaml").code == 2
    assert Path("ours.yaml").read_text() == "mine"


def test_the_schema_is_valid_and_allows_null_to_remove(schema):
    schema.check_schema(schema.schema)
    schema.validate(as_an_editor_reads("extends: ripple\nblocks: null\npoints: {7: null}"))


@pytest.mark.parametrize(
    "line",
    [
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
