"""The real program, on a real pseudo-terminal."""

import os
import signal
import sys
from pathlib import Path

import pytest

from ripple_cli import verify
from tests.playing import saved_game
from tests.ui.sessions import moves_of_seat_1

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows has no pseudo-terminals")

ANN = "--names Ann --players 2 --bots easy --seed 42 --first 1 --rounds 1"
ENTER_FULL_SCREEN, LEAVE_FULL_SCREEN = "\x1b[?1049h", "\x1b[?1049l"
SHOW_CURSOR, MOUSE_OFF = "\x1b[?25h", "\x1b[?1000l"


@pytest.fixture
def terminal():
    import pexpect

    children = []

    def start(arguments, **environment):
        env = {**os.environ, "TERM": "xterm-256color", "PYTHONUTF8": "1", **environment}
        command = ["-m", "ripple_cli", *arguments.split()]
        child = pexpect.spawn(sys.executable, command, env=env, encoding="utf-8", timeout=60)
        child.delaybeforesend = None
        children.append(child)
        return child

    yield start
    for child in children:
        child.close(force=True)


def finish(child):
    rest = child.read()
    child.close()
    assert "Traceback" not in rest
    return child.exitstatus, rest


def test_a_round_is_played_at_the_prompt_of_a_dumb_terminal(terminal):
    child = terminal(f"play {ANN}", TERM="dumb")
    for move in moves_of_seat_1():
        child.expect_exact("Ann> ")
        child.sendline(move)
    child.expect_exact("The game is over")
    child.sendline()
    status, rest = finish(child)
    assert (status, verify("game.log").verdict) == (0, "sound")
    assert "\x1b" not in rest


def test_a_terminal_without_unicode_gets_the_prompt_in_colour(terminal):
    child = terminal(f"play {ANN}", PYTHONIOENCODING="ascii")
    child.expect_exact("Ann> ")
    assert "\x1b[34m[##]" in child.before


@pytest.mark.parametrize("leave", ["sendintr", "sendeof", "close"])
def test_ctrl_c_the_end_of_input_and_a_closed_window_lose_nothing(terminal, leave):
    child = terminal(f"play {ANN} --plain")
    child.expect_exact("Ann> ")
    child.sendline("t1 t2 t3")
    child.expect_exact("Ann> ")
    child.sendline("d")
    child.expect_exact("Ann holds")
    child.expect_exact("Ann> ")
    getattr(child, leave)()
    if leave != "close":
        status, rest = finish(child)
        assert status == 0
        assert "ripple resume game.log" in rest
    assert '"card_drawn"' in Path("game.log").read_text().splitlines()[-1]
    terminal("resume --plain").expect_exact("Ann holds")


def test_the_screen_and_scrollback_are_cleared_between_private_hands(terminal):
    child = terminal("play --rules golf-4 --names Ann,Ben --players 2 --plain")
    child.expect_exact("Ann, press Enter")
    child.sendline()
    child.expect_exact("Ann> ")
    child.sendline("d x")
    child.expect_exact("Ben, press Enter")
    assert "\x1b[2J\x1b[3J" in child.before
    assert "Column" not in child.before.split("\x1b[3J")[-1]


@pytest.mark.parametrize("key", ["q", "\x03"])
def test_leaving_the_full_screen_restores_the_terminal_and_says_how_to_go_on(terminal, key):
    child = terminal(f"play {ANN}")
    child.expect_exact("Flip 3 cards")
    child.send("t1")
    child.expect_exact("Flip 2 cards")
    child.send(key)
    status, rest = finish(child)
    assert status == 0
    assert "ripple resume game.log" in rest.split(LEAVE_FULL_SCREEN)[1]


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_stray_byte_is_ignored_and_a_signal_restores_the_terminal(terminal, name):
    child = terminal(f"play {ANN}")
    child.expect_exact("Flip 3 cards")
    child.ptyproc.write(b"\xe9t1")
    child.expect_exact("Flip 2 cards")
    child.kill(signal.Signals[name])
    status, rest = finish(child)
    assert status == 128 + signal.Signals[name]
    assert all(code in rest for code in (LEAVE_FULL_SCREEN, SHOW_CURSOR, MOUSE_OFF))


def test_the_prompt_asks_before_a_penalty_and_takes_back_before_the_keyboard_is_passed(terminal):
    child = terminal("play --rules skipbo-teams --names Ann,Ben --seed 5 --first 1 --plain")
    for prompt, typed in [
        ("Ann, press Enter", ""),
        ("Ann> ", "penalty 3"),
        ("That is your own side. (y/n) ", ""),
        ("Ann> ", "6 p1"),
        ("Ben, press Enter", "undo"),
    ]:
        child.expect_exact(prompt)
        child.sendline(typed)
    child.expect_exact("Ann took back a move")
    child.expect_exact("Ann, press Enter")
    assert '"penalty 3"' not in Path("game.log").read_text()


def test_bare_ripple_offers_the_menu_and_its_record_opens_on_the_standings(terminal):
    saved_game(Path("game.log"))
    for number in range(30):
        Path(f"{number}.log").touch()
    child = terminal("")
    child.expect_exact("New game")
    child.send("r")
    child.expect_exact("Best run")
    child.expect_exact("scroll for more")
    child.send("\x1b")
    child.expect_exact("New game")
    child.send("q")
    assert finish(child)[0] == 0


def test_the_wait_for_a_review_has_a_screen_that_says_what_it_is(terminal):
    child = terminal(f"review {saved_game(Path('game.log'))} --step")
    child.expect_exact("The coach is going over Ann's game.")
    assert ENTER_FULL_SCREEN in child.before
    child.expect_exact("Trying other moves")
    child.sendintr()
    assert LEAVE_FULL_SCREEN in finish(child)[1]


@pytest.mark.parametrize(("last", "verdict"), [("done\r", "sound"), ("\x03", "unfinished")])
def test_only_done_closes_a_sheet_for_good(terminal, last, verdict):
    child = terminal("sheet Ann Ben --rounds 1")
    for prompt, typed in ("Ann> ", "4 4 4 8 J\r"), ("row> ", "4 4 4 8 A\r"), ("Ben> ", "999\r"):
        child.expect_exact(prompt)
        child.send(typed)
    child.expect_exact("No hand scores 999. Write it down anyway? (y/n) ")
    child.send("y\r")
    child.expect_exact("close the sheet> ")
    child.send(last)
    assert finish(child)[0] == 0
    assert (verify("sheet.log").verdict, verify("sheet.log").totals) == (verdict, [-39, 999])
