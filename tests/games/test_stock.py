"""The rules and rulings of Skip-Bo, and of Spite and Malice."""

import pytest

from ripple_cli import Game, RippleError, load_rules
from ripple_cli.engine.shuffle import shuffled
from ripple_cli.games.stock.scoring import score_stocks
from tests.games.diagrams import house, last, legal, play, stock, up_to
from tests.harness import state_of

TWO = """
    3 8   | 1 2 7 SB | 5 1 | 6
    4 4 4 | 6
"""
TEAMS = """
    1     | 2 7 |
    4 4 4 |
    2     | 1   | 1
    5 5   |
"""
A_TO_J = "A 2 3 4 5 6 7 8 9 10 J"


@pytest.mark.parametrize(("players", "size"), [(4, 30), (5, 20)])
def test_stocks_are_dealt_whole_with_the_first_card_on_top(players, size):
    game = Game("skipbo", players, seed="42")
    deck = shuffled(load_rules("skipbo").cards(players), "42", 1, 0)

    assert game.view(1).table.stocks[2] == (deck[size], *"?" * (size - 1))


def test_the_highest_cut_deals_ties_cut_again_and_the_next_seat_starts():
    game = next(game for seed in range(99) if len(cuts(game := Game("skipbo", 3, seed))) == 5)
    height = {card: -1 if card == "SB" else int(card) for _, card in cuts(game)}
    first, second = cuts(game)[:3], cuts(game)[3:]
    highest = max(height[card] for _, card in first)
    dealer, _ = max(second, key=lambda cut: height[cut[1]])

    assert [seat for seat, _ in second] == [s for s, card in first if height[card] == highest]
    assert game.seat == dealer % 3 + 1


def test_the_lowest_seat_deals_when_a_cut_ties_until_the_cards_run_out():
    game = Game(house("skipbo", wild=f"[{up_to(12).replace(' ', ', ')}, SB]"), 4, seed=1)

    assert (len(cuts(game)), game.seat) == (160, 2)


def cuts(game):
    return [(event["seat"], event["card"]) for event in game.events if event["type"] == "card_cut"]


def test_every_source_may_go_on_every_pile_that_takes_its_card():
    game = stock("skipbo", TWO, a="1 2", b="1", c="1")

    assert legal(game, "play") == (
        "play stock a, play p1 d, play 1 d, play 2 b, play 2 c, "
        "play SB a, play SB b, play SB c, play SB d"
    )


def test_no_play_is_forced_and_any_hand_card_may_be_discarded():
    game = stock("skipbo", TWO, a="1 2")

    assert play(game, "discard SB p2") == ["hand_card_discarded", "turn_started", "cards_drawn"]
    assert game.view(2).table.discards[1] == (("5", "1"), ("6", "SB"), (), ())
    assert game.view(2).table.hands == {1: ("?",) * 3, 2: ("6", "9", "9", "9", "9")}


def test_a_full_pile_leaves_the_table_before_an_empty_hand_is_filled():
    game = stock("skipbo", "5 | 12 \n 5 |", draw="1 2", a=up_to(11))

    assert play(game, "play 12 a")[1:] == [
        "pile_completed",
        "cards_drawn",
        "reshuffled",
        "cards_drawn",
    ]
    assert len(game.view(1).table.hands[1]) == 5


def test_the_last_stock_card_wins_at_once_even_on_a_full_pile():
    game = stock("skipbo", "12 | 3 \n 5 5 5 | \n 5 5 |", a=up_to(11))

    assert "pile_completed" not in play(game, "play stock a")
    assert game.totals == {1: 25 + 5 * 5, 2: 0, 3: 0}


def test_with_too_few_cards_a_player_draws_what_there_is():
    game = stock("skipbo", TWO, draw="8")
    play(game, "discard 7 p1")

    assert game.view(2).table.hands[2] == ("6", "8")


def test_a_play_starts_the_count_of_idle_turns_again():
    game = stock("skipbo", "5 | \n 5 5 | | 1", draw="")
    play(game, "pass, play p1 a, pass, pass")
    assert not game.over

    play(game, "pass")
    assert game.totals == {1: 25, 2: 0}


def test_when_sides_tie_in_a_blocked_round_nobody_scores_and_nobody_wins():
    game = stock("skipbo", "5 | \n 5 | \n 5 5 |", draw="")
    play(game, "pass, pass, pass")

    assert (game.over, game.totals, game.winners) == (True, {1: 0, 2: 0, 3: 0}, ())


def test_the_turn_limit_blocks_a_round():
    game = stock(house("skipbo", turn_limit=1), TWO)
    play(game, "discard 7 p1, discard 6 p1")

    assert game.totals == {1: 25, 2: 0}


def test_a_partners_stock_and_discards_are_sources_but_not_their_hand():
    game = stock("skipbo-teams", TEAMS, a="1", b="1 2", c="1 2")

    assert legal(game, "play") == "play stock d, play partner-stock a, play partner-p1 d, play 2 a"


def test_a_side_wins_when_both_stocks_are_empty_and_each_partner_scores_it_all():
    game = stock("skipbo-teams", TEAMS)
    play(game, "play stock a")
    assert not game.over

    play(game, "play partner-stock a")
    assert (game.totals, game.winners) == ({1: 50, 2: 0, 3: 50, 4: 0}, (1, 3))


def test_six_partners_sit_opposite_and_add_their_stocks_in_a_blocked_round():
    scores = score_stocks(load_rules("skipbo-teams"), [0, 3, 4, 9, 3, 4])

    assert [each.score for each in scores] == [0, 25, 0, 0, 25, 0]


def test_a_penalty_goes_under_the_stock_second_card_lowest_and_the_turn_goes_on():
    game = stock("skipbo-teams", TEAMS, draw="10 11 12")
    assert not legal(game, "penalty")

    play(game, "penalty 4")
    assert state_of(game).stocks[4] == ("5", "5", "10", "11")
    assert (game.seat, game.view(4).table.stocks[4]) == (1, ("5", "?", "?", "?"))


def test_a_penalty_under_an_empty_stock_gives_it_a_new_top():
    game = stock("skipbo-teams", TEAMS, draw="10 11")
    play(game, "play stock a, penalty 1")

    assert game.view(2).table.stocks[1] == ("10", "?")


def test_a_penalty_is_drawn_as_for_a_hand():
    game = stock("skipbo-teams", TEAMS, draw="10", set_aside=up_to(12))

    assert play(game, "penalty 2") == ["penalty_dealt", "reshuffled", "penalty_dealt"]


def test_a_penalty_is_neither_a_play_nor_a_discard():
    game = stock("skipbo-teams", "5 | \n 5 | \n 5 | \n 5 |", draw="10 11")
    play(game, "penalty 2, pass, pass, pass, pass")

    assert game.winners == (1, 3)


def test_in_spite_and_malice_a_full_pile_is_shuffled_with_the_draw_pile_at_once():
    game = stock("spite-and-malice", "5 | K 3 \n 5 |", draw="9 9", a=A_TO_J)
    play(game, "play K a")

    assert sorted(last(game, "reshuffled")["draw_pile"]) == sorted(f"{A_TO_J} K 9 9".split())


def test_in_spite_and_malice_a_hand_that_cannot_be_filled_draws_the_round():
    game = stock("spite-and-malice", "5 | 3 \n 5 5 |", draw="9 9 9 9")
    play(game, "discard 3 p1")

    assert (game.over, game.totals, game.winners) == (True, {1: 0, 2: 0}, ())


def test_in_spite_and_malice_the_winner_scores_the_cards_in_the_other_stock():
    game = stock("spite-and-malice", "K | 3 \n 5 5 5 |")
    play(game, "play stock c")

    assert game.totals == {1: 3, 2: 0}


@pytest.mark.parametrize(
    ("rules", "move", "rule"),
    [
        ("skipbo", "draw", "This game has no such move."),
        ("skipbo", "pass", "only a player with an empty hand may pass."),
        ("skipbo", "penalty 2", "This game has no penalty."),
        ("skipbo", "play partner-stock a", "This game has no partners."),
        ("skipbo", "play 1 e", "The build piles are a, b, c and d."),
        ("skipbo", "play 7 a", "Pile a takes only 1 or SB."),
        ("skipbo", "play 8 a", "Pile a takes only 1 or SB."),
        ("skipbo", "play 1 a", "That card is not in the hand."),
        ("skipbo", "play p1 a", "That pile is empty."),
        ("skipbo", "play p9 a", "from the hand, the stock or a discard pile."),
        ("skipbo", "discard 7 p5", "The discard piles are p1, p2, p3 and p4."),
        ("skipbo", "discard stock p1", "Only a card from the hand can be discarded."),
        ("skipbo-teams", "penalty 5", "A penalty names a seat, 1 to 4."),
        ("skipbo-teams", "play partner-1 a", "from the hand, the stock or a discard pile."),
        ("skipbo-teams", "play partner-stock a", "Pile a takes only 1 or SB."),
        ("skipbo-teams", "discard 7 partner-p1", "The discard piles are p1, p2, p3 and p4."),
    ],
)
def test_a_refusal_gives_the_rule(rules, move, rule):
    with pytest.raises(RippleError) as refused:
        stock(rules, TEAMS).play(move)

    assert rule in str(refused.value)
