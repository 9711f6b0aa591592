"""Hands with known scores, and games on which two independent implementations agree."""

import csv
import json
from pathlib import Path

import pytest

from ripple_cli import Game, score_hand

CASES = Path(__file__).parent / "cases"
GAMES = [json.loads(line) for line in (CASES / "games.jsonl").read_bytes().splitlines()]
HANDS = list(csv.DictReader((CASES / "scores.tsv").read_text().splitlines(), delimiter="\t"))


@pytest.mark.parametrize("case", HANDS, ids=lambda case: f"{case['rules']}: {case['why']}")
def test_a_known_hand_gets_its_score(case):
    assert score_hand(case["hand"], case["rules"]).score == int(case["score"])


@pytest.mark.parametrize("case", GAMES, ids=lambda c: f"{c['rules']} {c['players']}: {c['why']}")
def test_a_known_game_goes_the_same_way(case):
    game = Game(case["rules"], case["players"], case["seed"], case["rounds"])
    legal = []
    for move in case["moves"]:
        legal.append(len(game.legal_moves()))
        game.play(move)

    assert legal == case["legal"]
    assert game.over
    assert [e["scores"] for e in game.events if e["type"] == "round_scored"] == case["scores"]
    assert list(game.totals.values()) == case["totals"]
    assert list(game.winners) == case["winners"]
