import os
import subprocess
import sys
from pathlib import Path

import pytest

from ripple_cli import Game, RippleError, verify
from tests.playing import saved_game

RIPPLE = (sys.executable, "-m", "ripple_cli")
BOT_GAME = ("play", "--humans", "0", "--players", "2", "--bots", "easy", "--seed", "1")


def unbroken(ripple, rules, rounds):
    ripple(*BOT_GAME, "--rules", rules, "--rounds", rounds, "--log", "whole.log")
    return Path("whole.log").read_bytes()


def check_resumes(ripple, data, whole):
    Path("game.log").write_bytes(data)
    assert verify("game.log").verdict == "unfinished"
    assert ripple("resume", "game.log").code == 0
    assert Path("game.log").read_bytes() == whole


@pytest.mark.parametrize(("rules", "rounds"), [("golf-4", 2), ("ripple", 1), ("skipbo-short", 1)])
def test_a_cut_log_resumes_to_the_bytes_of_the_unbroken_game(ripple, rules, rounds):
    whole = unbroken(ripple, rules, rounds)
    header, score = whole.index(b"\n"), whole.rindex(b"\n", 0, whole.index(b"round_scored"))
    for cut in header, header + 1, len(whole) // 2, score, score + 2, score + 60, len(whole) - 2:
        check_resumes(ripple, whole[:cut], whole)
    for cut in score, score + 1, score + 60:
        check_resumes(ripple, whole[:cut] + b"\0" * 100_000, whole)
    assert sorted(path.name for path in Path().iterdir()) == ["game.log", "whole.log"]


def test_every_beginning_of_every_kind_of_value_is_a_torn_line():
    whole = saved_game(Path("whole.log"), "golf-4", seed="3").read_bytes()
    for value in b'"face_up":false', b'"workings":[{"score":':
        start = whole.index(value)
        for cut in range(start, start + 40):
            Path("cut.log").write_bytes(whole[:cut])
            assert verify("cut.log").verdict == "unfinished"


def test_resume_adds_a_missing_last_line_end(ripple):
    whole = unbroken(ripple, "golf-4", 1)
    Path("game.log").write_bytes(whole[:-1])
    assert "That game is over." in ripple("resume", "game.log").out
    assert Path("game.log").read_bytes() == whole


def test_a_killed_game_leaves_no_lock_in_the_way_and_loses_nothing(ripple):
    options = ("play", "--names", "Ann", "--players", "2", "--bots", "easy", "--seed", "1")
    first, later = "flip t1 t2 t3\ndraw\n", "discard\ndraw\n"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*RIPPLE, *options], text=True, **pipes) as child:
        try:
            child.stdin.write(first + "scores\n")
            child.stdin.flush()
            assert any("Total" in line for line in child.stdout)
            refused = ripple("resume", typed=later)
            assert (refused.code, "another window" in refused.err) == (2, True)
            assert ripple("verify").code == 3
        finally:
            child.kill()
    assert ripple("resume", typed=later).code == 0
    ripple(*options, "--log", "whole.log", typed=first + later)
    assert Path("game.log").read_bytes() == Path("whole.log").read_bytes()


def test_a_full_disk_gets_a_clear_message_and_the_log_still_resumes(ripple):
    resource = pytest.importorskip("resource")
    whole = unbroken(ripple, "ripple", 1)
    stopped = subprocess.run(
        [*RIPPLE, *BOT_GAME, "--rounds", "1"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        capture_output=True,
        text=True,
    )
    assert stopped.returncode == 2
    assert stopped.stderr == (
        "Cannot save to game.log: file too large. Every earlier move is safe. "
        "Make room, then go on with: ripple resume game.log\n"
    )
    assert Path("game.log").read_bytes() == whole[: Path("game.log").stat().st_size]
    check_resumes(ripple, whole[:5000], whole)


def test_a_disk_too_full_for_the_deal_leaves_no_file(ripple, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    result = ripple(*BOT_GAME)
    assert (result.code, "no space left on device" in result.err) == (2, True)
    assert list(Path().iterdir()) == []


def test_a_move_is_one_write_and_is_synced(monkeypatch):
    calls, write = [], os.write
    with Game(log="game.log") as game, monkeypatch.context() as patch:
        patch.setattr(os, "write", lambda *args: calls.append("write") or write(*args))
        patch.setattr(os, "fsync", lambda descriptor: calls.append("sync"))
        game.play("flip t1")
    assert calls == ["write", "sync"]


def test_a_second_writer_is_refused_until_the_first_lets_go():
    with Game(log="game.log"), pytest.raises(RippleError, match="another window"):
        Game.load("game.log")
    Game.load("game.log").close()


def test_a_writer_stops_if_its_log_was_changed_behind_the_lock():
    with Game(log="game.log") as game:
        os.link("game.log", "alias.log")
        with Game.load("alias.log") as second:
            second.play("flip t2")
        with pytest.raises(RippleError, match="changed by another program"):
            game.play("flip t1")
    assert verify("game.log").verdict == "unfinished"


def test_nothing_is_overwritten(ripple):
    Path("game.log").write_text("mine")
    result = ripple(*BOT_GAME, "--log", "game.log")
    assert (result.code, "already exists" in result.err) == (2, True)
    assert "Saved in game-2.log" in ripple(*BOT_GAME, "--rules", "golf-4", "--rounds", 1).out
    assert Path("game.log").read_text() == "mine"


def test_a_folder_that_cannot_be_written_gets_a_message(ripple):
    Path("file").touch()
    result = ripple(*BOT_GAME, "--log", "file/game.log")
    assert (result.code, result.err.startswith("Cannot write")) == (2, True)


@pytest.mark.skipif(os.name == "nt", reason="Windows does not let an open file be replaced")
@pytest.mark.parametrize("replaced", [True, False])
def test_a_writer_stops_if_its_log_was_replaced_or_removed(replaced):
    with Game(log="game.log") as game:
        saved = Path("game.log").read_bytes()
        Path("game.log").unlink()
        if replaced:
            Path("game.log").write_bytes(saved)
        with pytest.raises(RippleError, match="this move was not saved"):
            game.play("flip t1")
