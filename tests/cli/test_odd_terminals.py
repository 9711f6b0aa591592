import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from ripple_cli.support.text import UNSAFE
from tests.forging import bot_game, edited, index_of, rehashed, text_of, write_log

RIPPLE = (sys.executable, "-m", "ripple_cli")
STEERING = "\x1b[2J\x9b\x07\u202e\u2028"
NAMES = ("[red]Ann[/] :smile:", "\u5c0f\u660e")


@pytest.mark.parametrize(("lines", "command", "status"), [(None, "replay", 0), (30, "verify", 3)])
def test_a_closed_pipe_changes_no_exit_status(lines, command, status):
    write_log("game.log", bot_game()[:lines])
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*RIPPLE, command], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (status, b"")


def test_an_ascii_terminal_gets_escapes_for_other_scripts():
    write_log("game.log", bot_game(players=NAMES)[:30])
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run(
        [*RIPPLE, "resume"], input=b"\xff\xe2\x99\xa0\n", capture_output=True, env=ascii_only
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert "\\u5c0f\\u660e" in done.stdout.decode("ascii")


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("no_color", ["", "1"])
def test_no_color_takes_the_colour_from_a_terminal(no_color):
    import pexpect

    write_log("game.log", bot_game()[:30])
    env = os.environ | {"TERM": "xterm-256color", "NO_COLOR": no_color}
    shown = pexpect.run(f"{sys.executable} -m ripple_cli replay", env=env, encoding="utf-8")
    styles = {code for part in shown.split("\x1b[")[1:] for code in part.split("m")[0].split(";")}
    assert "unfinished" in shown
    assert any(int(code) >= 30 for code in styles) != bool(no_color)


def test_markup_and_other_scripts_stay_text(ripple):
    write_log("game.log", bot_game(players=NAMES))
    write_log("open.log", bot_game(players=NAMES)[:30])
    for command in "verify game.log --round 1", "replay open.log", "resume open.log":
        out = ripple(*command.split()).out
        assert all(name in out for name in NAMES)
    out = ripple("verify", "game.log", "--json").out
    assert out.isascii()
    assert json.loads(out)["players"] == list(NAMES)


def test_control_characters_never_reach_the_terminal(ripple):
    events = bot_game("golf-4", seed=STEERING)
    header, move = events[0], index_of(events, "moved")
    players = [{"name": STEERING, "kind": "human"}, {"name": "Ben", "kind": STEERING}]
    logs = [
        events[:9],
        edited(events, 0, players=players),
        edited(events, 0, format=STEERING),
        edited(events, 0, rules=header["rules"] | {"name": STEERING}),
        edited(events, 0, rules=header["rules"] | {"\x1b[2J": 1, "deck": {"\x1b[2J": 1}}),
        edited(events, move, move=STEERING),
        edited(events, move, seat=STEERING),
        edited(events, move, type=STEERING),
        edited(events, move, **{"\x1b[2J": 1}),
        edited(events, index_of(events, "round_scored"), scores=[STEERING, 1]),
    ]
    name = "game.log" if os.name == "nt" else f"game{STEERING}.log"
    write_log("true.log", events)
    Path("house.yaml").write_text(json.dumps({"extends": "ripple", "name": STEERING[:5]}))
    results = [ripple("score", "4 4", "--rules", "house.yaml"), ripple("score", STEERING)]
    for log in logs:
        Path(name).write_text(f"{STEERING}\n{text_of(rehashed(log))}", encoding="utf-8")
        results += [
            ripple("verify", name, "--player", "Ann"),
            ripple("verify", name, "--json"),
            ripple("verify", "true.log", "--against", name),
            ripple("replay", name, "--reveal"),
            ripple("resume", name),
        ]
    for result in results:
        assert not UNSAFE.search((result.out + result.err).replace("\n", ""))
