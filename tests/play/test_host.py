"""The host: whose input it takes, whom it asks, and what it tells."""

import errno
import gc
import os
import threading
from pathlib import Path
from types import FunctionType, ModuleType

import pytest

from ripple_cli import Game, RippleError, make_bot, verify
from ripple_cli.engine.events import ONLOOKER, Event
from ripple_cli.engine.referee import Referee
from ripple_cli.engine.state import State
from ripple_cli.log.header import GameHeader
from ripple_cli.log.record import Record
from ripple_cli.play.host import Audience, Host
from ripple_cli.play.messages import (
    Answer,
    Company,
    EndEarly,
    Over,
    Play,
    Refused,
    Resaved,
    Stopped,
    TakeBack,
    Update,
    Welcome,
)
from tests.ui.sessions import begin

OPENING = ["flip t1", "flip t2"] * 3


class Table:
    """Ann, Ben and Cy, each at a front end of their own, after these moves."""

    def __init__(self, *moves, rounds=2, log=None):
        self.host = begin("golf-6", 3, ("Ann", "Ben", "Cy"), rounds=rounds, log=log).host
        self.heard, self.audiences = {}, {}
        for seat in ONLOOKER, 1, 2, 3:
            self.admit(seat)
        self.host.start()
        for move in *OPENING, *moves:
            self.play(move)

    @property
    def n(self):
        return self.host.match.n

    @property
    def request(self):
        return self.last(ONLOOKER, Company).request

    def admit(self, seat):
        self.heard[seat] = []
        self.audiences[seat] = Audience((seat,), self.heard[seat].extend, is_guest=seat != 1)
        self.host.admit(self.audiences[seat])

    def last(self, seat, kind):
        return next((each for each in reversed(self.heard[seat]) if isinstance(each, kind)), None)

    def play(self, move=None):
        seat = self.host.match.referee.state.seat
        move = move or make_bot("easy").choose(self.host.match.catch_up(seat).view)
        self.host.take(seat, Play(self.n, move))

    def finish_the_round(self):
        while self.host.match.referee.state.round == 1:
            self.play()

    def answer(self, seat, yes=True):
        self.host.take(seat, Answer(self.request.number, yes))


@pytest.mark.parametrize(
    ("seat", "behind", "move", "reason"),
    [
        (2, 0, "draw", "It is Ann's turn"),
        (ONLOOKER, 0, "draw", "Only the people who are playing"),
        (1, 1, "draw", "has moved on"),
        (1, -1, "draw", "has moved on"),
        (1, 0, "swap t1", "A turn begins by drawing"),
    ],
)
def test_a_move_out_of_turn_or_stale_or_illegal_changes_nothing(seat, behind, move, reason):
    table = Table()
    before = table.n, len(table.heard[1])
    with pytest.raises(RippleError, match=reason):
        table.host.take(seat, Play(table.n - behind, move))
    assert (table.n, len(table.heard[1])) == before


def test_each_watcher_hears_a_move_as_they_saw_it():
    table = Table("draw")
    cards = {seat: table.last(seat, Update).events[-1].card for seat in table.heard}
    assert cards == {ONLOOKER: "?", 1: table.host.match.referee.state.held, 2: "?", 3: "?"}
    assert [bool(table.last(seat, Update).view.legal_moves) for seat in (1, 2)] == [True, False]


def test_positions_never_repeat_and_each_has_its_line_s_code():
    table = Table("take")
    table.host.take(1, TakeBack(table.n))
    while not table.last(2, Over):
        table.play()
    updates = [each for each in table.heard[2] if isinstance(each, Update)]
    lines = table.host.match.record.as_data()
    assert [each.n for each in updates] == sorted({each.n for each in updates})
    assert all(lines[each.n - 1]["hash"].startswith(each.code.replace("-", "")) for each in updates)
    assert [each.view.round for each in updates if each.scored] == [1, 2]


def test_someone_who_comes_back_is_given_the_same_position_and_the_round_so_far():
    table = Table()
    table.finish_the_round()
    for _ in range(7):
        table.play()
    updates = [each for each in table.heard[2] if isinstance(each, Update)]
    table.host.dismiss(table.audiences[2])
    assert table.last(1, Company).away == (2,)
    table.admit(2)
    welcome = table.last(2, Welcome)
    assert welcome.recent[-1] == updates[-1]
    assert welcome.so_far == tuple(event for each in updates[-8:] for event in each.events)
    assert (len(welcome.rounds), table.last(1, Company).away) == (1, ())


def test_a_harmless_take_back_needs_nobody_s_leave_and_is_not_made_twice():
    table = Table("take")
    asked = TakeBack(table.n)
    table.host.take(1, asked)
    assert table.last(3, Update).aside.moves == 1
    with pytest.raises(RippleError, match="done already"):
        table.host.take(1, asked)


def test_a_take_back_that_is_sent_again_after_a_restart_is_not_made_twice():
    table = Table("take")
    asked = TakeBack(table.n)
    table.host.take(1, asked)
    restarted = Host(table.host.header, table.host.match, lambda seat, kind: None)
    with pytest.raises(RippleError, match="done already"):
        restarted.take(1, asked)


def test_any_other_needs_a_yes_from_everyone():
    table = Table("draw")
    table.host.take(1, TakeBack(table.n))
    assert (table.request.waiting, table.request.seen) == ((2, 3), True)
    with pytest.raises(RippleError, match="not waiting for your answer"):
        table.answer(1)
    table.answer(2)
    assert (table.request.waiting, table.last(1, Update).aside) == ((3,), None)
    table.answer(3)
    assert (table.request, table.last(1, Update).view.table.phase) == (None, "start")


def test_one_no_ends_it_and_only_the_asker_is_told_why():
    table = Table("draw")
    table.host.take(1, TakeBack(table.n))
    table.answer(3, yes=False)
    assert (table.last(1, Refused), table.last(2, Refused)) == (Refused("Cy said no."), None)
    assert (table.request, table.last(1, Update).aside) == (None, None)


def test_an_unanswered_request_holds_nobody_up():
    table = Table("draw", "swap b1")
    table.host.take(1, TakeBack(table.n))
    assert table.request
    table.play("draw")
    assert (table.request, table.last(1, Refused)) == (None, Refused("Ben played on."))


def test_ending_early_needs_everyone_and_a_scored_round():
    table = Table(log=Path("game.log"))
    with pytest.raises(RippleError, match="once a round has been scored"):
        table.host.take(2, EndEarly(table.n))
    table.finish_the_round()
    table.host.take(2, EndEarly(table.n))
    table.answer(1)
    assert not table.last(1, Over)
    table.answer(3)
    assert table.last(ONLOOKER, Over).totals == tuple(verify("game.log").totals)


def test_a_stand_in_plays_until_the_person_is_back():
    table, moved = Table(log=Path("game.log")), threading.Event()
    with pytest.raises(RippleError, match="only for a person who is away"):
        table.host.stand_in(1)
    table.host.dismiss(table.audiences[1])

    def bens_turn(reports):
        if any(isinstance(each, Update) and each.view.to_play == 2 for each in reports):
            moved.set()

    table.host.admit(Audience((ONLOOKER,), bens_turn))
    table.host.stand_in(1)
    assert moved.wait(60)
    assert table.last(2, Company) == Company(away=(1,), stand_ins=(1,))
    table.admit(1)
    changes = [e["kind"] for e in table.host.match.record.as_data() if e["type"] == "seat_changed"]
    assert (changes, table.last(2, Company)) == (["normal", "human"], Company())
    assert verify("game.log").verdict == "unfinished"


def test_the_host_answers_while_a_bot_thinks_and_drops_its_stale_move():
    staged, thinking, go_on = begin("golf-6"), threading.Event(), threading.Event()
    for move in *OPENING[:4], "take", "swap t1":
        staged.match.play(move)

    def slow(position):
        thinking.set()
        go_on.wait(60)
        return "draw"

    with Host(staged.header, staged.match, lambda seat, kind: slow if seat == 2 else None) as host:
        assert thinking.wait(60)
        host.take(1, TakeBack(staged.match.n))
        go_on.set()
        host.take(1, Play(staged.match.n, "swap t2"))
    assert [moved.move for moved in staged.view().moves][4:6] == ["take", "swap t2"]


def test_a_bot_that_fails_stops_the_game_and_guests_are_not_told_why():
    staged, guest = begin("golf-6"), []

    def broken(position):
        raise KeyError("the king of spades")

    host = Host(staged.header, staged.match, lambda seat, kind: broken)
    host.admit(Audience((ONLOOKER,), guest.extend))
    connection = host.connect([ONLOOKER])
    with host:
        while not isinstance(stopped := connection.reports.get(timeout=60)[-1], Stopped):
            pass
    assert "KeyError" in stopped.reason
    assert "king" not in stopped.reason
    assert guest[-1] == Stopped("The host had to stop the game. Every move so far is saved.")


def test_a_deleted_log_is_saved_again_from_memory():
    table = Table(log=Path("game.log"))
    Path("game.log").unlink()
    table.play("draw")
    assert table.last(1, Resaved).path.samefile("game.log")
    assert table.last(2, Resaved) is None
    assert verify("game.log").code == table.last(2, Update).code


def test_a_log_whose_folder_is_gone_goes_on_at_home(monkeypatch, tmp_path):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    Path("usb").mkdir()
    table = Table(log=Path("usb/game.log"))
    Path("usb").rename("unplugged")
    table.play("draw")
    assert verify(tmp_path / "game.log").code == table.last(2, Update).code


def disk_full(descriptor):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def test_a_move_that_cannot_be_saved_stops_the_game_and_guests_learn_no_path(monkeypatch):
    table = Table(log=Path("game.log"))
    before = table.n, table.last(2, Update), Path("game.log").read_bytes()
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(RippleError, match="had to stop"):
        table.play("draw")
    assert (table.n, table.last(2, Update), Path("game.log").read_bytes()) == before
    assert "ripple resume game.log" in table.last(1, Stopped).reason
    table.admit(3)
    assert table.last(3, Stopped) == table.last(2, Stopped) != table.last(1, Stopped)


def test_a_script_whose_move_cannot_be_saved_ends_with_the_reason(ripple, monkeypatch):
    ripple("play", "--humans", 1, "--first", 1)
    monkeypatch.setattr(
        os, "fsync", lambda fd: Path("game.log").stat().st_size == size or disk_full(fd)
    )
    size = Path("game.log").stat().st_size
    result = ripple("resume", typed="t1\nt2\n")
    assert (result.code, result.err.startswith("Cannot save to game.log")) == (2, True)


def test_an_open_request_does_not_stand_in_the_way_of_a_harmless_take_back():
    table = Table("draw", "swap b1")
    table.host.take(1, TakeBack(table.n))
    table.answer(2)
    table.play("take")
    assert table.request.moves == 2
    table.host.take(2, TakeBack(table.n))
    assert (table.last(3, Update).aside.seat, table.request.moves) == (2, 1)


def test_a_wish_from_before_someone_else_s_take_back_is_stale():
    table = Table("take", "swap t1", "take")
    bens = TakeBack(table.n)
    table.host.take(1, TakeBack(table.n))
    table.answer(2)
    table.answer(3)
    with pytest.raises(RippleError, match="done already"):
        table.host.take(2, bens)


@pytest.mark.parametrize("fault", ["disk full", "deleted"])
def test_a_game_that_fails_to_save_changes_nothing(monkeypatch, fault):
    game = Game("skipbo", 2, seed=1, log="game.log")
    before = game.events, game.view(1), game.view(2), game.legal_moves()
    if fault == "deleted":
        Path("game.log").unlink()
    else:
        monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(RippleError, match=r"not saved|Cannot save"):
        game.play(game.legal_moves()[-1])
    assert (game.events, game.view(1), game.view(2), game.legal_moves()) == before
    if fault == "disk full":
        monkeypatch.setattr(os, "fsync", lambda descriptor: None)
        game.play(game.legal_moves()[-1])
        assert Path("game.log").read_text() == game._match.record.text()


@pytest.mark.parametrize("number", [errno.ENOLCK, errno.EOPNOTSUPP])
def test_a_folder_that_cannot_lock_still_takes_a_game(monkeypatch, number):
    def refuse(*arguments):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", refuse)
    with Game(seed=1, log="game.log") as game:
        game.play("flip t1")
    assert [path.name for path in Path().iterdir()] == ["game.log"]
    assert verify("game.log").verdict == "unfinished"


def test_nothing_secret_can_be_reached_from_a_keyboard():
    staged = begin("skipbo", seed="a secret seed")
    reached, waiting = {}, [staged.keyboard]
    while waiting:
        thing = waiting.pop()
        if id(thing) not in reached and not isinstance(thing, type | ModuleType | FunctionType):
            reached[id(thing)] = thing
            waiting += gc.get_referents(thing)
            # The collector does not look into structs that opt out of it.
            waiting += (getattr(thing, name) for name in getattr(thing, "__struct_fields__", ()))
    staged.host.close()
    found = list(reached.values())
    assert not [
        each for each in found if isinstance(each, Host | Referee | State | Record | GameHeader)
    ]
    assert not [each for each in found if isinstance(each, str) and "secret seed" in each]
    assert not [each for each in found if isinstance(each, Event) and each.public is None]
    assert any(isinstance(each, Update) for each in found)
