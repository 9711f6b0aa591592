import gzip
import json
import random
import tracemalloc
from pathlib import Path

import pytest

from ripple_cli import RippleError, load_rules, verify
from ripple_cli.log.reader import LONGEST_LINE, MOST_PASSED_OVER
from tests.forging import bot_game, rehashed, text_of, write_log


def traced(path):
    """The result, and the most memory that it took."""
    tracemalloc.start()
    try:
        return verify(path), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def with_header(of="ripple", **fields):
    return verify(write_log("a.log", rehashed([bot_game(of)[0] | fields])))


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"\xff\xfe\x00",
        random.Random(1).randbytes(1_000_000),
        gzip.compress(b"{}", mtime=0),
        b"\n" * 100_000,
        b"a line of some other log\n" * 100_000,
        (b"x" * 60_000 + b"\n") * 30,
        b"[]\n",
        b'{"a":' * 10_000,
        b'{"a":' + b"[" * 21 + b"]" * 21 + b"}",
        b'{"n":' + b"9" * 50_000 + b"}",
    ],
    ids=range(11),
)
def test_a_file_that_is_no_log_gets_one_line_and_exit_2(ripple, data):
    Path("a.log").write_bytes(data)
    for command in "verify", "replay", "resume":
        code, out, err = ripple(command, "a.log")
        assert (code, out) == (2, "")
        assert err.startswith("a.log is unreadable")
        assert err.count("\n") == 1


@pytest.mark.parametrize("name", [".", "lost.log", "x" * 5000], ids=["folder", "lost", "long"])
def test_a_name_that_is_no_file_is_unreadable(name):
    assert verify(name).verdict == "unreadable"


@pytest.mark.parametrize("lines", [0, 20])
@pytest.mark.parametrize("start", [b"", b"x" * 2 * LONGEST_LINE], ids=["NULs", "text"])
def test_a_200_mb_line_is_refused_in_little_memory(lines, start):
    with Path("a.log").open("wb") as file:
        file.write(text_of(bot_game()[:lines]).encode() + start)
        file.truncate(200_000_000)
    result, peak = traced("a.log")
    assert (result.verdict, result.line) == ("unreadable", lines + 1)
    assert peak < 2_000_000


def test_a_line_may_be_as_long_as_the_limit():
    header = json.dumps(bot_game()[0])
    for length, verdict in (LONGEST_LINE, "unfinished"), (LONGEST_LINE + 1, "unreadable"):
        Path("a.log").write_text(header.ljust(length) + "\n")
        assert verify("a.log").verdict == verdict


def test_a_long_mail_is_passed_over_up_to_the_limit():
    for lines, verdict in (MOST_PASSED_OVER - 1, "sound"), (MOST_PASSED_OVER + 1, "unreadable"):
        Path("a.log").write_text("Dear Ann,\n" * lines + text_of(bot_game()))
        assert verify("a.log").verdict == verdict


def test_verify_keeps_only_the_scores_of_a_long_game():
    short, long = (write_log(f"{n}.log", bot_game(rounds=n)) for n in (1, 30))
    verify(long)  # so that imports and caches do not count
    (_, at_least), (result, peak) = traced(short), traced(long)
    assert result.verdict == "sound"
    assert peak - at_least < long.stat().st_size / 3


@pytest.mark.parametrize(
    ("name", "verdict"),
    [
        ("x" * 40, "unfinished"),
        ("[bold]\u5c0f\u660e[/] :smile:", "unfinished"),
        ("x" * 41, "unreadable"),
        (" ", "unreadable"),
        ("ben", "unreadable"),
        ("Ann\x1b[2J", "unreadable"),
        ("Ann\u202e", "unreadable"),
        (7, "unreadable"),
    ],
)
def test_names_in_a_header_are_checked(name, verdict):
    players = [{"name": name, "kind": "human"}, {"name": "Ben", "kind": "easy"}]
    assert with_header(players=players).verdict == verdict


@pytest.mark.parametrize(
    "fields", [{"seed": 42}, {"seed": "x" * 1001}, {"first": 3}, {"first": True}, {"players": []}]
)
def test_a_header_that_cannot_be_played_is_unreadable(fields):
    assert with_header(**fields).verdict == "unreadable"


def test_what_a_later_release_writes_is_unreadable_and_never_a_mismatch():
    rules = bot_game()[0]["rules"]
    later = [
        {"format": 2},
        {"clock": 30},
        {"rules": rules | {"jokers_steal": True}},
        {"rules": rules | {"ripple": "diagonal"}},
        {"rules": rules | {"family": "tricks"}},
    ]
    for fields in later:
        result = with_header(**fields)
        assert (result.verdict, "upgrade ripple" in result.reason) == ("unreadable", True)


@pytest.mark.parametrize(
    ("preset", "settings"),
    [
        ("ripple", {"columns": 0}),
        ("ripple", {"columns": 10**9}),
        ("ripple", {"flips": 11}),
        ("ripple", {"decks": 1000}),
        ("ripple", {"decks": {"5": 1}}),
        ("ripple", {"turn_limit": 10**9}),
        ("ripple", {"swaps": "face_down"}),
        ("ripple", {"points": {"K": 10**6}}),
        ("ripple", {"deck": {"X": 4}}),
        ("ripple", {"end": {"rounds": 1001}}),
        ("ripple", {"end": {"reach": [0]}}),
        ("ripple", {"players": {"min": 2, "max": 99}}),
        ("ripple", {"name": "x" * 41}),
        ("skipbo-short", {"stock": 100}),
        ("skipbo-short", {"hand": 0}),
        ("skipbo-short", {"build": ["1", "1"]}),
        ("skipbo-short", {"wild": ["K"]}),
        ("skipbo-short", {"build_piles": 7}),
    ],
)
def test_rules_in_a_header_get_the_checks_of_a_rules_file(preset, settings):
    Path("house.yaml").write_text(json.dumps({"extends": preset, **settings}))
    with pytest.raises(RippleError):
        load_rules("house.yaml")
    assert (
        with_header(preset, rules=bot_game(preset)[0]["rules"] | settings).verdict == "unreadable"
    )
