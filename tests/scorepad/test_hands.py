import json

import pytest

from ripple_cli import RippleError, score_hand
from tests.games.diagrams import house

HAND = ("4", "4", "4", "10", "J", "4", "4", "4", "JK", "A")


@pytest.mark.parametrize(
    "typed",
    [
        "4 4 4 10 J / 4 4 4 JK A",
        "4 4 4 10 j 4 4 4 jk a",
        "4,4,4,10,J/4,4,4,JK,A",
        "4, 4, 4, 10, J; 4, 4, 4, JK, A.",
        "4\t4\t4\t10\tJ\r\n4\t4\t4\tJK\tA\r\n",
        "4 4 4 10 J | 4 4 4 JK A",
        "4 4 4 10 J // 4 4 4 JK A",
        "4 4 4 10 J \\ 4 4 4 JK A",
        "4 4 4 10 J\\n4 4 4 JK A",
        "4 4 4 10 J \u2013 4 4 4 JK A",
        "4-4-4-10-J / 4-4-4-JK-A",
        "4;4;4;10;J;4;4;4;JK;A",
        "4\n4\n4\n10\nJ\n4\n4\n4\nJK\nA\n",
        "Four four four ten Jack over four four four Joker and ace",
        "top: 4 4 4 T J, bottom: 4 4 4 joker A",
        "4s 4H 4d 10c Js / s4 H4 4C JK AD",
        "4\u2660 4\u2665\ufe0f 4\u2666 10\u2663J\u2661 / \u26604 4 4 JK A\u2664",
        "4 of spades, 4 hearts, 4, 10, jack of clubs / 4, 4, 4, joker, ace of diamonds",
        "[ 4][ 4][ 4][10][ J]\n[ 4][ 4][ 4][JK][ A]",
        "\u201c4\u00a04 4 \uff11\uff10 J / 4 4 4 JK A\u201d\u200e",
        HAND,
        [4, 4, 4, 10, "J", 4, 4, 4, "JK", "A"],
    ],
)
def test_a_hand_is_read_as_people_type_it(typed):
    scored = score_hand(typed)
    assert (scored.cards, scored.score) == (HAND, -29)


@pytest.mark.parametrize("card", ["SB", "sb", "Skip-Bo", "skip bo", "skipbo", "wild"])
def test_a_skip_bo_card_has_several_names(card):
    assert score_hand(f"{card} 1 2 3 4 / 5 6 7 eleven 12", "ripple-skipbo").cards[0] == "SB"


@pytest.mark.parametrize(
    ("typed", "rules", "message"),
    [
        ("", "ripple", "That is 0 cards. A hand of ripple is 10 cards"),
        ("4 4 4 8 / 4 4 4 8 A", "ripple", "That is 9 cards."),
        ("4 4 4 8 / 4 4 4 8 A A", "ripple", "Those rows have 4 and 6 cards."),
        ("K over 5 / 7 over 3", "golf-4", "Those rows have 1, 1, 1 and 1 cards."),
        ("4 4 4 8 X / 4 4 4 8 A", "ripple", '"x" is not a card.'),
        ("4 4 4 8 -2 / 4 4 4 8 A", "ripple", "There is no -2 in ripple"),
        ("4 4 4 8 \x1b / 4 4 4 8 A", "ripple", '"\\x1b" is not a card.'),
        ("4 4 4 4 4 / 4 4 4 4 A", "ripple", "has 9 of 4, but ripple has only 8."),
        ("4 4 4 8 11 / 4 4 4 8 1", "ripple", "would fit --rules ripple-skipbo."),
        ("K 5 7 / K 3 9", "ripple", "would fit --rules golf-6."),
        ("4 " * 5000, "ripple", "far too long"),
        ("1 2 3", "skipbo", "ripple sheet"),
    ],
    ids=range(12),
)
def test_a_hand_that_cannot_be_is_refused_with_the_reason(typed, rules, message):
    with pytest.raises(RippleError) as refusal:
        score_hand(typed, rules)
    assert message in str(refusal.value)


def test_a_hand_may_hold_as_many_as_the_largest_tables_decks():
    assert score_hand("K K K / K K K", "golf-6").score == 0


def test_score_redraws_the_hand_and_names_the_other_presets_result(ripple, snapshot):
    result = ripple("score", "4 4 4 8 11 / 4 4 4 8 1", "--rules", "ripple-skipbo")
    assert result == (0, snapshot, "")


def test_score_takes_a_hand_without_quotes(ripple, snapshot):
    result = ripple("score", "king", 5, 2, "/", "king", 3, 9, "--rules", "golf-6")
    assert result == (0, snapshot, "")


def test_score_as_json_has_parts_that_add_up(ripple):
    scored = json.loads(ripple("score", *HAND, "--json").out)
    assert scored["score"] == sum(part["points"] for part in scored["parts"]) == -29
    assert scored["parts"][-1] == {"kind": "block", "columns": [1, 2, 3], "points": -40}


def test_score_refuses_on_standard_error(ripple):
    code, out, err = ripple("score", "4 4")
    assert (code, out, err.startswith("That is 2 cards.")) == (2, "", True)


@pytest.mark.parametrize(
    "typed",
    [
        "-5 3 -1 / 0 -5 K",
        "\u22125, 3, \u20131 / 0, \u22125, K",
        "-5 3-1 / 0-5-K",
        "-5 3--1 - 0 -5 K",
        "minus five three minus 1 over zero negative 5 king",
        [-5, 3, -1, 0, -5, "K"],
    ],
)
def test_where_the_deck_has_cards_below_zero_a_minus_is_a_sign(typed):
    scored = score_hand(typed, house("golf-6", deck="{-5: 4, -1: 4, 0: 4}"))
    assert (scored.cards, scored.score) == (("-5", "3", "-1", "0", "-5", "K"), -8)


def test_a_hand_that_begins_with_a_minus_is_no_option(ripple):
    house("golf-4", deck="{-5: 4}")
    assert "scores -1 in" in ripple("score", "-5 A / K 3", "--rules", "house.yaml").out
    assert "scores -6 in" in ripple("score", "--rules", "house.yaml", -5, "A", "-5h", 3).out


@pytest.mark.parametrize("hand", [None, 7, b"4 4"])
def test_what_is_neither_text_nor_cards_is_refused(hand):
    with pytest.raises(RippleError, match="A hand is text"):
        score_hand(hand)
