import json
from pathlib import Path
from statistics import fmean

import pytest

from ripple_cli import Game, load_rules
from ripple_cli.analysis import review as analysis
from ripple_cli.analysis.decisions import departures
from ripple_cli.analysis.estimates import Mean
from ripple_cli.analysis.review import open_case, review
from ripple_cli.analysis.trials import Effort
from ripple_cli.log.header import GameHeader, SheetHeader
from ripple_cli.log.record import Record
from ripple_cli.play.timeline import Timeline
from ripple_cli.support.players import Player
from tests.analysis.matches import (
    NAMES,
    break_a_pair_with_a_ten,
    hold_back_the_last_stock_card,
    match,
    matches_with,
)
from tests.playing import play_randomly, play_with_bots, saved_game

QUICK = Effort(survey=40, most_each=6, heats=((4, 6),), final=(3, 30))
SURVEY_ONLY = Effort(survey=30, most_each=2, heats=(), final=(0, 2))


@pytest.fixture(autouse=True)
def _quick_command(monkeypatch):
    monkeypatch.setattr(analysis, "Effort", lambda: QUICK)
    monkeypatch.setattr("ripple_cli.analysis.workers.every_core", lambda: 1)


def house(text):
    Path("house.yaml").write_text(f"name: house\n{text}\n")
    return "house.yaml"


def first_game_with(blunder, rules):
    return next(matches_with(blunder, rules, ["normal"] * 2))


@pytest.fixture
def broken_pair(monkeypatch):
    """A game with one dear blunder, whose review confirms it in as many deals as a real one."""
    monkeypatch.setattr(analysis, "Effort", lambda: QUICK._replace(final=Effort().final))
    return first_game_with(break_a_pair_with_a_ten, house("extends: golf-6\npair: -40"))


def test_a_planted_blunder_is_found_where_the_replay_has_it(ripple, broken_pair):
    path, planted = broken_pair
    result = json.loads(ripple("review", path, "--json").out)
    (mistake,) = result["mistakes"]
    assert (mistake["round"], mistake["move"], mistake["played"]) == planted
    assert mistake["cost"]["low"] > 0 > result["by_seat"]["1"]["play"]["mean"]
    assert result["by_seat"]["2"]["play"] == {"mean": 0, "low": 0, "high": 0}

    case = open_case(path)
    timeline = Timeline(case.header.rules, 2, case.events)
    step = timeline.steps_of_round(mistake["round"])[mistake["move"]]
    assert timeline.scene(step, 1).events[0].move == mistake["played"]


def test_the_screen_gives_the_position_a_better_move_and_the_replay(ripple, broken_pair):
    path, (_, number, move) = broken_pair
    lines = ripple("review", path, "--player", "ann").out.splitlines()
    assert lines[-5].startswith(f"Round 1, move {number}: {move} cost ")
    assert [line.split()[0] for line in lines[-4:-1]] == ["top", "bottom", "Better:"]
    assert lines[-1] == (
        f"See it: ripple replay {path} --round 1 --player 1 --step  (then type {number})"
    )


def test_a_win_that_was_thrown_away_costs_winning_chance():
    path, planted = first_game_with(
        hold_back_the_last_stock_card, house("extends: skipbo\nstock: 2")
    )
    result, _ = review(open_case(path))
    (mistake,) = result.mistakes
    assert (mistake.round, mistake.move, mistake.played) == planted
    assert mistake.better.startswith("play stock")
    assert result.unit == "winning_chance"
    assert 0 < mistake.cost.low <= mistake.cost.mean <= 1


def test_a_move_that_only_looked_costly_is_not_called_a_mistake(monkeypatch):
    def costs(decision, deals):
        """Costly in the deals that pick the suspects, and harmless in the rest."""
        return [9.0 if deal < 12 else (-1.0) ** deal for deal in deals]

    monkeypatch.setattr(analysis.Departure, "costs", costs)
    result, _ = review(open_case(match("ripple", ["easy"] * 2)[0]))
    assert result.by_seat[1].play.high < 0
    assert result.mistakes == ()


def test_careless_play_shows_as_play_and_luck_averages_out():
    rules, splits = house("extends: golf-6\ncolumns: 2"), []
    for seed in range(40):
        path, _ = match(rules, ["random", "normal"], seed)
        splits.append(review(open_case(path), effort=SURVEY_ONLY)[0].by_seat[1])
    play = Mean.of([each.play.mean for each in splits])
    luck = Mean.of([each.luck.mean for each in splits])
    assert abs(luck.value) < luck.reach(risk=0.01) < -play.value


def test_the_parts_add_up_and_a_partners_play_counts_with_the_side():
    rules = house("extends: skipbo-teams\nstock: 3")
    path, _ = match(rules, ["easy", "normal", "normal", "normal"])
    splits = review(open_case(path), effort=SURVEY_ONLY)[0].by_seat
    for each in splits.values():
        parts = each.play.mean + each.others_play.mean + each.luck.mean
        assert parts == pytest.approx(each.result, abs=1e-3)
    assert fmean(each.result for each in splits.values()) == 0
    assert splits[3].others_play.mean == splits[1].play.mean == -splits[2].others_play.mean != 0


def test_a_review_does_not_depend_on_the_number_of_processes():
    case = open_case(match("golf-6", ["easy"] * 2)[0])
    assert review(case, jobs=2) == review(case)


def test_an_open_round_is_left_out(ripple):
    with Game("golf-4", NAMES[:2], 1, log="open.log") as game:
        while game.round == 1:
            play_with_bots(game, moves=1)
        before = ripple("review", "open.log").out
        play_randomly(game, moves=3)
        assert game.round == 2
    assert ripple("review", "open.log").out == before
    assert "Ann, 1 scored round of golf-4" in before


def test_a_penalty_is_not_judged():
    with Game(house("extends: skipbo-teams\nstock: 1"), seed=1, log="game.log") as game:
        game.play("penalty 2")
        play_with_bots(game, "normal")
    case = open_case(Path("game.log"))
    assert list(departures(case.header, case.events, 1)) == []


def test_the_first_person_is_reviewed_unless_another_is_named(ripple):
    players = Player("Bot", "normal"), Player("Ann", "human"), Player("Ben", "human")
    rules = load_rules("golf-4").with_rounds(1)
    header = GameHeader(players=players, rules=rules, seed="1", first=None)
    Path("game.log").write_text(Record(header, header.referee().start(None)).text())
    with Game.load("game.log") as game:
        play_with_bots(game, "normal")
    out = ripple("review").out
    assert "Reviewing Ann. For another, use --player.\n" in out
    assert "No move was clearly a mistake" in out
    assert json.loads(ripple("review", "--player", "ben", "--json").out)["seat"] == 3


@pytest.mark.parametrize(
    ("text", "players"),
    [
        ("extends: ripple-skipbo\ncolumns: 8\ndecks: 2\nturn_limit: 2", 10),
        ("extends: golf-4", 4),
        ("extends: skipbo-teams\nstock: 1\nturn_limit: 2\nhand: 8\ndiscard_piles: 6", 6),
    ],
)
def test_a_full_review_fits_one_screen(ripple, monkeypatch, text, players):
    monkeypatch.setattr(analysis.Departure, "costs", lambda _, deals: [n % 3 / 2 for n in deals])
    names = [name * 10 for name in NAMES[:players]]
    with Game(house(text), names, seed=1, rounds=2, log="game.log") as game:
        play_randomly(game)
    lines = ripple("review").out.splitlines()
    assert sum(line.startswith("Round ") for line in lines) == 3
    assert len(lines) < 24
    assert max(map(len, lines)) < 80


def test_a_changed_log_is_refused(ripple):
    path = saved_game(Path("game.log"))
    path.write_text(path.read_text().replace('"scores":[', '"scores":[1'))
    code, out, err = ripple("review", path)
    assert (code, out) == (1, "")
    assert "game.log has a mismatch at line" in err


def test_a_log_with_nothing_to_review_says_why(ripple):
    players = Player("Ann", "human"), Player("Ben", "human")
    sheet = Record(SheetHeader(players=players, rules=load_rules()), ())
    Path("sheet.log").write_text(sheet.text())
    assert "sheet.log is a score sheet" in ripple("review", "sheet.log").err
    code, _, err = ripple("review", saved_game(Path("game.log"), moves=9))
    assert code == 2
    assert "game.log has no scored round yet" in err
