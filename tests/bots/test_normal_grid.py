"""How `normal` plays Ripple and Golf."""

import pytest

from ripple_cli import Game, simulate
from tests.bots.positions import choice, decisions, having_drawn
from tests.games.diagrams import grid, house, play

LONE_NINE = """
     2  (5) (5)  9  (5) | 3   4   6  (8) (8)
    (4) (4) (4) (6)  A  | (3) (3) (8) (8) (8)
"""
PAIR_OF_KINGS = """
    K  2   3  (5) (5) | 3   4   6  (8) (8)
    K (4) (4) (6)  A  | (3) (3) (8) (8) (8)
"""


def test_it_opens_with_one_card_in_every_other_column():
    game = Game("ripple", 2, seed=1)
    for _ in range(3):
        game.play(choice(game))

    assert [moved.move for moved in game.view(1).moves] == ["flip t3", "flip t1", "flip t5"]


def test_it_pairs_a_card():
    assert choice(having_drawn("9", "ripple", LONE_NINE)) == "swap b4"


@pytest.mark.parametrize(("offered", "move"), [("9", "take 2"), ("Q", "draw")])
def test_it_takes_a_discard_that_pairs_and_leaves_one_that_does_not(offered, move):
    assert choice(grid("ripple", LONE_NINE, discards={2: offered})) == move


def test_it_ripples_into_a_pair():
    game = having_drawn("A", "ripple", LONE_NINE.replace("(5)  9", "(9)  9"))
    game.play("swap t3")

    assert choice(game) == "ripple b4"


def test_it_keeps_a_costly_third_card_beside_a_pair_for_the_block():
    assert choice(having_drawn("K", "ripple", PAIR_OF_KINGS)) in ("swap t2", "swap b2")


@pytest.mark.parametrize("blocks", ["{2: null, 3: null, 4: null, 5: null}", "{2: 30}"])
def test_it_does_not_where_a_house_gives_nothing_for_blocks_or_charges_for_them(blocks):
    game = having_drawn("K", house("ripple", blocks=blocks), PAIR_OF_KINGS)

    assert choice(game) not in ("swap t2", "swap b2")


def test_it_gives_up_on_the_block_on_its_last_turn():
    diagram = """
        K  2   3  (5) (5) | 3 4 6 8 (8)
        K (4) (4) (6)  A  | 3 4 6 8  8
    """
    game = grid("ripple", diagram, draw="8 K 9", seat=2)
    play(game, "draw, swap t5, draw")

    assert choice(game) == "discard"


def test_it_beats_easy_where_a_house_gives_ripple_a_third_row():
    found = simulate(
        house("ripple", rows=3, players="{max: 2}"),
        players=2,
        bots=["normal", "easy"],
        rounds=1,
        games=40,
        seed=1,
    )

    assert found.by_bot["normal"].margin.mean > 3


def test_it_breaks_a_pair_to_finish_a_block():
    diagram = """
        3 Q Q (2) (5) | 3   4   6  (8) (8)
        3 A Q (6) (A) | (3) (3) (8) (8) (8)
    """
    assert choice(having_drawn("Q", "ripple", diagram)) == "swap b2"


def test_it_does_not_cancel_a_negative_card_by_pairing_it():
    diagram = """
         2  K (5) | 5 (6) (6)
        (9) K (9) | 5 (7) (7)
    """
    assert choice(having_drawn("2", "golf-6", diagram)) in ("swap t3", "swap b3")


def test_it_follows_a_house_price_for_pairs_and_for_cards():
    dear_pairs, dear_aces = house("ripple", pair=40), house("ripple", points="{A: 50}")

    assert choice(having_drawn("9", dear_pairs, LONE_NINE)) != "swap b4"
    assert choice(having_drawn("J", dear_aces, LONE_NINE.replace("(5) |", " 3 |"))) == "swap b5"


@pytest.mark.parametrize(("card", "move"), [("A", "knock"), ("9", "draw")])
def test_it_knocks_only_with_a_low_hand(card, move):
    diagram = f"""
        K {card} | (5) (5)
        A 2      | (5) (5)
    """
    assert choice(grid("golf-4", diagram)) == move


@pytest.mark.parametrize(
    ("rules", "settings"),
    [
        ("golf-4", {"points": "{A: 9, 2: 9, 3: 9, 4: 9, 5: 9, 6: 9, 7: 9, 8: 9, K: 9}"}),
        ("golf-8", {"round_end": "at_once", "pair": 100}),
        ("ripple", {"columns": 1, "flips": 0, "blocks": "{2: null, 3: null, 4: null, 5: null}"}),
        ("ripple", {"columns": 8, "players": "{min: 2, max: 4}", "ripple": "none"}),
    ],
)
def test_a_table_of_them_ends_a_round_long_before_the_turn_limit(rules, settings):
    game = Game(house(rules, **settings), 3, seed=1, rounds=3)

    assert max(view.turns for view in decisions(game, "normal")) < 3 * 30
