"""The yardstick plays exactly as it is described."""

from collections import Counter

import pytest

from ripple_cli import Game, RippleError, make_bot
from tests.bots.positions import choice, having_drawn
from tests.games.diagrams import grid, house, stock

NO_PAIR_IN_SIGHT = """
    A A 6 | (5) (5) (5)
    K K 4 | (5) (5) (5)
"""


def test_it_flips_the_first_slot_that_it_may():
    game = Game("ripple", 2, seed=1)
    game.play("flip t2")

    assert choice(game, "easy") == "flip t1"


@pytest.mark.parametrize(("offered", "move"), [("3", "draw"), ("A", "take")])
def test_it_takes_a_discard_only_if_that_gains_more_than_two(offered, move):
    diagram = """
        K K 5 | (5) (5) (5)
        K K K | (5) (5) (5)
    """
    assert choice(grid("golf-6", diagram, discards={0: offered}), "easy") == move


def test_equal_discards_go_to_the_first_seat():
    diagram = """
        K 2 3 4 5 | 9 (9) (9) (9) (9) | 8 (8) (8) (8) (8)
        6 A A A (A) | 9 (9) (9) (9) (9) | 8 (8) (8) (8) (8)
    """
    assert choice(grid("ripple", diagram, discards={2: "J", 3: "7"}), "easy") == "take 2"


@pytest.mark.parametrize(("drawn", "move"), [("3", "swap t3"), ("6", "swap b3"), ("9", "discard")])
def test_it_swaps_where_that_gains_most_and_discards_if_nothing_gains(drawn, move):
    assert choice(having_drawn(drawn, "golf-6", NO_PAIR_IN_SIGHT), "easy") == move


@pytest.mark.parametrize(("drawn", "move"), [("5", "swap t2"), ("6", "discard")])
def test_an_unknown_card_counts_as_the_mean_of_the_deck(drawn, move):
    diagram = """
        K (A) (A) | (5) (5) (5)
        K (A) (A) | (5) (5) (5)
    """
    assert choice(having_drawn(drawn, "golf-6", diagram), "easy") == move


def test_it_ripples_where_that_gains_most():
    diagram = """
        (9) 9  (2) (2) (2) | (5) (5) (5) (5) (5)
        (3) (3) (4) (4) (4) | (5) (5) (5) (6) (6)
    """
    game = having_drawn("A", "ripple", diagram)
    game.play("swap t1")

    assert choice(game, "easy") == "ripple b2"


@pytest.mark.parametrize(("card", "move"), [("4", "knock"), ("5", "draw")])
def test_it_knocks_once_its_hand_is_under_a_third_of_a_random_one(card, move):
    diagram = f"""
        A {card} | (5) (5)
        A A      | (5) (5)
    """
    assert choice(grid(house("golf-4"), diagram), "easy") == move


def test_it_plays_a_stock_card_if_it_can():
    assert choice(stock("skipbo", "1 5 | 1 SB | 1\n4 4 |"), "easy") == "play stock a"


@pytest.mark.parametrize(("hand", "verb"), [("1 9", "play"), ("8", "discard")])
def test_otherwise_it_plays_at_random_and_failing_that_discards_at_random(hand, verb):
    game = stock("skipbo", f"5 5 | {hand}\n4 4 |")
    chosen = Counter(choice(game, "easy", seed) for seed in range(200))

    assert set(chosen) == {move for move in game.legal_moves() if move.verb == verb}
    assert min(chosen.values()) > 30


def test_a_misspelt_level_is_refused_with_a_guess():
    with pytest.raises(RippleError, match=r"Did you mean expert\?"):
        make_bot("exprt")
