import pytest

from ripple_cli import load_rules


@pytest.mark.parametrize(
    ("totals", "over"),
    [((99, -99), False), ((100, 0), True), ((0, 130), True), ((0, -100), True), ((-120, 0), True)],
)
def test_ripple_ends_when_a_total_reaches_or_passes_either_target(totals, over):
    assert load_rules("ripple").end.is_met(1, totals) is over


def test_a_number_of_rounds_replaces_the_target():
    end = load_rules("ripple").with_rounds(3).end

    assert (end.is_met(2, (500, 0)), end.is_met(3, (0, 0))) == (False, True)


def test_seats_that_tie_for_the_best_total_share_the_win():
    assert load_rules("golf-6").winners((4, 9, 4)) == (1, 3)
    assert load_rules("skipbo").winners((25, 90, 90)) == (2, 3)


def test_all_zeros_is_a_shared_win_at_golf_but_no_win_at_skipbo():
    assert load_rules("golf-6").winners((0, 0)) == (1, 2)
    assert load_rules("skipbo").winners((0, 0)) == ()
