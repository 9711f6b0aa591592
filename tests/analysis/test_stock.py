from statistics import fmean

import pytest

from ripple_cli import Game
from ripple_cli.analysis.stock import race_of, winning_chance
from tests.playing import play_with_bots


@pytest.mark.parametrize(("rules", "winners"), [("skipbo-short", 1), ("skipbo-teams", 2)])
def test_the_sides_chances_add_up_to_one(rules, winners):
    game = play_with_bots(Game(rules, 4, seed=1), "normal", moves=60)
    chances = [winning_chance(race_of(game, seat)) for seat in game.totals]
    assert sum(chances) == pytest.approx(winners)
    assert len(set(chances)) > 1


def test_the_chances_foretell_the_winner_better_than_a_coin_does():
    misses = []
    for seed in range(20):
        game, chances = Game("skipbo-short", 2, seed), []
        while not game.over:
            chances.append(winning_chance(race_of(game, 1)))
            play_with_bots(game, "normal", moves=5)
        misses += [(chance - (1 in game.winners)) ** 2 for chance in chances[len(chances) // 2 :]]
    assert fmean(misses) < 0.5**2
