"""The rules and rulings of Ripple and Golf."""

import pytest

from ripple_cli import Game, RippleError, score_hand
from ripple_cli.engine.shuffle import shuffled
from tests.games.diagrams import grid, house, last, legal, play, row_of
from tests.harness import state_of

RIPPLE = """
     4  (4) (8) (2) (3) |  5 (6) (6) (6) (6)
    (4)  K   8  (5) (6) |  5  5  (2) (2) (2)
"""
SKIPBO_DECK = RIPPLE.replace("K", "12")
GOLF_4 = """
    (K) (2) | (5) (6) | (7) (8)
    (3) (4) | (5) (6) | (9) (10)
"""
GOLF_6 = """
    A  2 (3) | 5 (6) (6)
    A  2  4  | 5 (7) (7)
"""
GOLF_8 = """
    A 2 3 (4) | 5 (6) (6) (8)
    A 2 3 (5) | 5 (7) (7) (8)
"""


def test_each_seat_is_dealt_all_its_cards_in_turn_whoever_starts():
    game = Game("golf-6", 2, seed="42", first=2)
    deck = list(shuffled(state_of(game).rules.cards(2), "42", 1, 0))

    assert last(game, "grids_dealt")["grids"] == [deck[:6], deck[6:12]]
    assert game.view(1).table.discards == {0: (deck[12],)}


def test_everyone_makes_their_opening_flips_before_the_first_turn():
    game, movers = Game("ripple", 3, seed=1, first=2), []
    while legal(game, "flip"):
        movers.append(game.seat)
        game.play(game.legal_moves()[0])

    assert movers == [2, 2, 2, 3, 3, 3, 1, 1, 1]
    assert (game.seat, legal(game), game.view(1).turns) == (2, "draw", 1)


def test_in_golf_8_a_column_is_flipped_at_the_start_of_ones_own_first_turn():
    game = Game("golf-8", 2, seed=1)
    assert legal(game) == "flip 1, flip 2, flip 3, flip 4"

    assert play(game, "flip 3") == ["card_flipped", "card_flipped"]
    assert (game.seat, legal(game)) == (1, "draw, take")


def test_in_golf_4_players_know_their_own_bottom_row_and_nothing_else():
    game = Game("golf-4", 2, seed=1)
    _, _, *bottom = last(game, "grids_dealt")["grids"][1]

    assert game.view(2).table.grids == {1: (None,) * 4, 2: (None, None, *bottom)}


def test_a_discard_is_taken_from_any_other_players_pile_that_has_one():
    game = grid("golf-4", GOLF_4)
    assert legal(game, "take") == "take"

    personal = house("golf-4", discard_piles="personal")
    assert legal(grid(personal, GOLF_4, discards={1: "2", 3: "3"}), "take") == "take 3"


@pytest.mark.parametrize(("rules", "may"), [("ripple", ""), ("ripple-skipbo", "discard")])
def test_the_rules_say_whether_a_taken_discard_may_be_discarded_again(rules, may):
    game = grid(rules, SKIPBO_DECK, discards={2: "7"})
    play(game, "take 2")

    assert legal(game, "discard") == may


def test_a_ripple_goes_to_any_face_down_slot_and_on_from_there():
    game = grid("ripple", RIPPLE)
    play(game, "draw, swap t2")
    assert (
        legal(game) == "ripple t3, ripple t4, ripple t5, ripple b1, ripple b4, ripple b5, discard"
    )

    play(game, "ripple b1, ripple t3")
    assert row_of(game, 1) == "4 9 4 (2) (3) / 4 K 8 (5) (6)"
    assert game.view(2).table.held == "8"


def test_a_card_with_nowhere_to_ripple_is_discarded_with_no_move():
    game = grid("ripple", RIPPLE)

    assert play(game, "draw, swap t4")[1:] == ["card_swapped", "card_discarded", "turn_started"]


def test_the_card_just_placed_counts_as_a_match():
    game = grid("ripple", RIPPLE, draw="2")
    play(game, "draw, swap t4")

    assert legal(game, "ripple")


def test_a_card_that_lay_face_up_never_ripples():
    game = grid("ripple", RIPPLE, draw="4")
    play(game, "draw, swap t1")

    assert game.seat == 2


def test_rippling_is_a_choice():
    game = grid("ripple", RIPPLE)
    play(game, "draw, swap t2, discard")

    assert (game.seat, game.view(1).table.discards[1]) == (2, ("4",))


def test_with_a_skipbo_deck_only_a_pair_starts_a_ripple_and_it_keeps_to_the_column():
    unpaired = grid("ripple-skipbo", SKIPBO_DECK, draw="9")
    play(unpaired, "draw, swap t2")
    assert unpaired.seat == 2

    paired = grid("ripple-skipbo", SKIPBO_DECK, draw="12")
    play(paired, "draw, swap t2")
    assert legal(paired) == "ripple b1, discard"


def test_in_golf_8_a_discard_costs_a_flip_but_the_last_card_may_stay_down():
    game = grid("golf-8", GOLF_8)
    play(game, "draw, discard")
    assert legal(game) == "flip t4, flip b4"

    play(game, "flip t4, draw, swap t1, draw, discard")
    assert legal(game) == "flip b4, pass"


def test_in_golf_6_going_out_ends_the_round_at_once_and_hidden_cards_count():
    game = grid("golf-6", GOLF_6, draw="4")
    play(game, "draw, swap t3")

    assert game.totals == {1: 0, 2: 26}


def test_a_knock_is_a_whole_turn_after_which_the_others_get_one_each():
    game = grid("golf-4", GOLF_4)
    play(game, "knock")
    assert (game.seat, legal(game)) == (2, "draw, take")

    play(game, "draw, discard, draw, discard")
    assert game.totals == {1: 9, 2: 22, 3: 34}


def test_in_golf_4_everyone_remembers_where_a_taken_discard_went():
    game = grid("golf-4", GOLF_4, discards={0: "A"})
    play(game, "take, swap t2")

    assert game.view(3).table.grids[1] == (None, "A", None, None)
    assert game.view(3).table.showing[1] == (None,) * 4


def test_an_empty_draw_pile_is_refilled_on_a_draw_and_each_pile_keeps_its_top():
    game = grid("ripple", RIPPLE, draw="9", discards={1: "A", 2: "2 3 4"})
    assert "reshuffled" not in play(game, "draw, discard")

    assert play(game, "draw") == ["reshuffled", "card_drawn"]
    assert sorted(last(game, "reshuffled")["draw_pile"]) == ["2", "3", "A"]
    assert game.view(1).table.discards == {1: ("9",), 2: ("4",)}


def test_the_turn_limit_cuts_even_the_last_turns_short():
    game = grid(house("golf-4", turn_limit=1), GOLF_4)
    play(game, "draw, discard, draw, discard, knock")

    assert game.over
    assert last(game, "round_ended")["reason"] == "turn_limit"


@pytest.mark.parametrize(
    ("hand", "score"),
    [
        ("4 4 9 4 4 / 4 4 9 4 4", -40),  # separate blocks add up
        ("4 4 5 5 7 / 4 4 5 5 J", -40),  # pairs of other ranks do not join them
        ("J J Q 7 7 / J J K J JK", 0),  # free cards make blocks, but match only their own rank
    ],
)
def test_a_block_is_a_run_of_pairs_of_one_rank(hand, score):
    assert score_hand(hand, "ripple").score == score


def test_a_block_of_a_length_that_is_not_listed_scores_nothing():
    assert score_hand("4 4 4 2 3 / 4 4 4 2 3", house("ripple", blocks="{3: null}")).score == 0


def test_a_pair_of_negative_cards_scores_nothing():
    assert score_hand("2 K K / 2 K K", "golf-6").score == 0


@pytest.mark.parametrize(
    ("rules", "diagram", "before", "move", "rule"),
    [
        ("ripple", RIPPLE, "", "dance", "This game has no such move."),
        ("ripple", RIPPLE, "", "knock", "This game has no knocking."),
        ("ripple", RIPPLE, "", "swap t1", "A turn begins by drawing a card or taking a discard."),
        ("ripple", RIPPLE, "", "take 1", "Nobody takes from their own pile."),
        ("ripple", RIPPLE, "", "take 9", "A discard is taken from another player's pile."),
        ("ripple", RIPPLE, "", "draw 2", "Nothing follows the word draw."),
        ("ripple", RIPPLE, "draw", "draw", "The drawn card must be swapped in or discarded first."),
        ("ripple", RIPPLE, "draw", "swap t6", "The slots are t1 to t5 and b1 to b5."),
        ("ripple", RIPPLE, "take 2", "discard", "must be swapped in."),
        ("ripple", RIPPLE, "take 2", "draw", "The taken card must be put down first."),
        ("ripple", RIPPLE, "draw, swap t2", "ripple b2", "never replaces a face-up card."),
        ("ripple", RIPPLE, "draw, swap t2", "swap b1", "can only ripple or be discarded."),
        ("ripple-skipbo", SKIPBO_DECK, "take 2, swap t2", "ripple t4", "above or below"),
        ("golf-6", GOLF_6, "draw", "ripple t3", "This game has no ripples."),
        ("golf-6", GOLF_6, "", "take 2", "There is only the one shared discard pile."),
        ("golf-4", GOLF_4, "knock", "knock", "only the last turns are left."),
        ("golf-8", GOLF_8, "draw, discard", "pass", "only with one card left face down."),
        ("golf-8", GOLF_8, "draw, discard", "flip t1", "That card is already face up."),
        ("golf-8", GOLF_8, "draw, discard", "draw", "a face-down card must be flipped."),
    ],
    ids=lambda value: "" if "|" in value else value[:20],
)
def test_a_refusal_gives_the_rule(rules, diagram, before, move, rule):
    discards = {"ripple": {2: "7"}, "ripple-skipbo": {2: "12"}}.get(rules)
    game = grid(rules, diagram, discards=discards)
    if before:
        play(game, before)

    with pytest.raises(RippleError) as refused:
        game.play(move)
    assert rule in str(refused.value)


@pytest.mark.parametrize(
    ("rules", "move", "rule"),
    [
        ("ripple", "draw", "The opening flips come first."),
        ("golf-8", "draw", "A first turn begins by flipping a column."),
        ("golf-8", "flip t1", "flipping a column, 1 to 4."),
    ],
)
def test_a_refusal_at_the_opening_gives_the_rule(rules, move, rule):
    with pytest.raises(RippleError, match=rule):
        Game(rules, 2, seed=1).play(move)


def test_an_empty_discard_pile_is_named_as_the_reason():
    with pytest.raises(RippleError, match="That discard pile is empty"):
        grid("ripple", RIPPLE).play("take 2")
