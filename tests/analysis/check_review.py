"""Measures the review's method, for docs/analysis.md: python -m tests.analysis.check_review

It takes several minutes. Name some of the checks to run only those.
"""

import sys
import time
from contextlib import chdir
from itertools import islice
from tempfile import TemporaryDirectory

from ripple_cli.analysis.estimates import Mean
from ripple_cli.analysis.review import open_case, review
from ripple_cli.analysis.trials import Effort
from tests.analysis.matches import break_a_pair_with_a_ten, match, matches_with

SPLIT_ONLY = Effort(most_each=2, heats=(), final=(0, 2))
EASY_AMONG_THREE = ["easy", "normal", "normal", "normal"]


def splits(rules, levels, games, effort=SPLIT_ONLY):
    """For each game, the splits by level. The seats rotate, since who starts counts as luck."""
    for seed in range(games):
        seated = [levels[(seat - seed) % len(levels)] for seat in range(len(levels))]
        by_seat = review(open_case(match(rules, seated, seed)[0]), effort=effort)[0].by_seat
        yield dict(zip(seated, by_seat.values(), strict=True))


def blunder():
    for path, planted in islice(matches_with(break_a_pair_with_a_ten, "ripple", ["easy"] * 2), 10):
        mistakes = review(open_case(path))[0].mistakes
        ranks = [n for n, m in enumerate(mistakes, 1) if (m.round, m.move, m.played) == planted]
        print(f"blunder in {path}: listed as {ranks} of {len(mistakes)}")


def levels():
    found = list(splits("ripple", ["easy", "expert"], 20, SPLIT_ONLY._replace(most_each=20)))
    for level in "easy", "expert":
        print(f"play of {level}:", Mean.of([each[level].play.mean for each in found]).estimate())


def luck(rules, levels, games):
    easy = [each["easy"] for each in splits(rules, levels, games)]
    print(rules, "result:", Mean.of([each.result for each in easy]).estimate())
    print(rules, "play:", Mean.of([each.play.mean for each in easy]).estimate())
    print(rules, "luck:", Mean.of([each.luck.mean for each in easy]).estimate())


def grid_luck():
    luck("ripple", EASY_AMONG_THREE, 600)


def stock_luck():
    luck("skipbo", ["easy", "normal"], 100)


def speed():
    for rules, players in ("ripple", 4), ("skipbo", 2), ("skipbo", 4):
        case = open_case(match(rules, EASY_AMONG_THREE[:players], rounds=None)[0])
        started = time.process_time()
        rounds = review(case)[0].rounds
        print(f"{rules}, {players} players, {rounds} rounds: {time.process_time() - started:.0f} s")


if __name__ == "__main__":
    checks = {check.__name__: check for check in (blunder, levels, grid_luck, stock_luck, speed)}
    with TemporaryDirectory() as folder, chdir(folder):
        for name in sys.argv[1:] or checks:
            checks[name]()
