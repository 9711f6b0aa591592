"""Means with 95% intervals, from exact sums that add up the same in any order."""

from collections.abc import Sequence
from fractions import Fraction
from math import inf, pi, sqrt, tan
from operator import add
from statistics import NormalDist, fmean, stdev
from typing import Self

from msgspec import Struct

RISK = 0.05
DIGITS = 4


class Estimate(Struct, frozen=True):
    """A mean, and its 95% interval."""

    mean: float
    low: float
    high: float

    @classmethod
    def of(cls, *values: float) -> Self:
        return cls(*(round(value, DIGITS) + 0.0 for value in values))  # + 0.0 turns -0.0 into 0.0


class Mean(Struct, frozen=True):
    """A mean, its standard error, and the number of independent samples behind it."""

    value: float
    error: float
    samples: int

    @classmethod
    def of(cls, samples: Sequence[float]) -> Self:
        return cls(fmean(samples), stdev(samples) / sqrt(len(samples)), len(samples))

    def reach(self, risk: float = RISK) -> float:
        """How far to either side the truth may lie, but for this chance."""
        return student_t(1 - risk / 2, self.samples - 1) * self.error

    def is_clear(self, among: int) -> bool:
        """Whether it differs from 0, allowing for how many were looked at (Bonferroni)."""
        return abs(self.value) > self.reach(RISK / among)

    def estimate(self, least: float = -inf, most: float = inf) -> Estimate:
        """The interval is kept within what is possible."""
        low, high = self.value - self.reach(), self.value + self.reach()
        return Estimate.of(self.value, max(low, least), min(high, most))

    def with_doubt(self) -> "Mean":
        """Samples that all agree may do so by chance: allow that one had differed by 1."""
        return self if self.error else Mean(self.value, 1 / self.samples, self.samples)

    def as_share(self) -> Estimate:
        """Wilson's interval, which stays within 0 to 1 and has a width even at either end."""
        share = self.value
        trials = share * (1 - share) / self.error**2 if self.error else self.samples
        pull = student_t(1 - RISK / 2, self.samples - 1) ** 2 / trials
        centre = (share + pull / 2) / (1 + pull)
        reach = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
        return Estimate.of(share, centre - reach, centre + reach)


class Sums(Struct, frozen=True):
    """All that intervals need of many rows of integers, however many rows there were.

    A row is one or more pairs: something counted in a deal, and what it is counted against.
    """

    rows: int
    totals: tuple[int, ...]
    products: tuple[int, ...]  # of every column with every column

    @classmethod
    def of(cls, row: Sequence[int]) -> Self:
        return cls(1, tuple(row), tuple([a * b for a in row for b in row]))

    def __add__(self, other: "Sums") -> "Sums":
        return Sums(
            self.rows + other.rows,
            tuple(map(add, self.totals, other.totals)),
            tuple(map(add, self.products, other.products)),
        )

    def ratio(self, *signs: int) -> Mean:
        """The pairs' ratios, added up with these signs. The error is by the delta method."""
        value, weights = Fraction(0), []
        for sign, top, bottom in zip(signs, self.totals[::2], self.totals[1::2], strict=True):
            value += sign * Fraction(top, bottom)
            weights += [Fraction(sign, bottom), Fraction(-sign * top, bottom**2)]
        squares = [a * b for a in weights for b in weights]
        spread = sum(square * total for square, total in zip(squares, self.products, strict=True))
        return Mean(float(value), sqrt(spread * self.rows / (self.rows - 1)), self.rows)


def student_t(p: float, freedom: int) -> float:
    """A quantile of Student's t: exact for 1 and 2 degrees of freedom, then Fisher's series."""
    if freedom == 1:
        return tan(pi * (p - 0.5))
    if freedom == 2:
        return (2 * p - 1) / sqrt(2 * p * (1 - p))
    z = NormalDist().inv_cdf(p)
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return float(sum(term / freedom**power for power, term in enumerate(terms)))
