from ripple_cli.engine.shuffle import shuffled

ONE_TO_TWELVE = [str(number) for number in range(1, 13)]


def test_the_shuffle_gives_the_formats_check_value():
    assert " ".join(shuffled(ONE_TO_TWELVE, "42", 1, 0)) == "12 7 5 10 1 9 6 11 3 4 8 2"


def test_the_order_that_the_cards_came_in_does_not_matter():
    assert shuffled(ONE_TO_TWELVE[::-1], "42", 1, 0) == shuffled(ONE_TO_TWELVE, "42", 1, 0)


def test_each_seed_round_and_reshuffle_has_an_order_of_its_own():
    keys = [("42", 1, 0), ("43", 1, 0), ("42", 2, 0), ("42", 1, 1), ("Zo\u00eb", 1, 0)]

    assert len({shuffled(ONE_TO_TWELVE, *key) for key in keys}) == len(keys)


def test_one_card_or_none_can_be_shuffled():
    assert (shuffled([], "42", 1, 1), shuffled(["K"], "42", 1, 1)) == ((), ("K",))
