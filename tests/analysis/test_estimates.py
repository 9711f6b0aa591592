import random
from functools import reduce
from operator import add

import pytest

from ripple_cli.analysis.estimates import Estimate, Mean, Sums, student_t


def sums_of(rows):
    return reduce(add, map(Sums.of, rows))


@pytest.mark.parametrize(
    ("freedom", "published"), [(1, 12.706), (2, 4.303), (3, 3.182), (9, 2.262), (120, 1.980)]
)
def test_students_t_matches_the_tables(freedom, published):
    assert student_t(0.975, freedom) == pytest.approx(published, abs=0.005)


def test_a_ratio_over_equal_counts_is_a_plain_mean():
    values = [3, -1, 4, 1, 5, 9]
    assert sums_of((v, 1) for v in values).ratio(1).estimate() == Mean.of(values).estimate()


def test_a_difference_is_taken_row_by_row_so_shared_luck_cancels():
    rows = [(luck, 1, luck + 2, 1) for luck in (-50, 0, 70)]
    assert sums_of(rows).ratio(-1, 1).estimate() == Estimate(2, 2, 2)


def test_an_interval_for_points_a_round_holds_the_truth_about_19_times_in_20():
    chance = random.Random(1)

    def game():
        rounds = chance.randint(1, 9)
        return sum(chance.choices(range(21), k=rounds)), rounds

    intervals = [sums_of(game() for _ in range(25)).ratio(1).estimate() for _ in range(400)]
    assert 0.92 < sum(each.low <= 10 <= each.high for each in intervals) / 400 < 0.98


def test_a_share_that_never_varied_still_has_a_width():
    share = sums_of([(1, 1)] * 100).ratio(1).as_share()
    assert (share.mean, share.high) == (1, 1)
    assert share.low == pytest.approx(0.963, abs=0.002)


def test_a_gap_must_be_wider_to_be_clear_among_many():
    gap = Mean(value=2.2, error=1, samples=1000)
    assert gap.is_clear(among=1)
    assert not gap.is_clear(among=10)
