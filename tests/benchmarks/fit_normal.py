"""Tunes the weights of `normal` for a grid game, starting from those it has now.

    python tests/benchmarks/fit_normal.py ripple --steps 100

Each step nudges all weights at random, plays the same deals with the nudge and with its opposite,
and moves towards whichever did better. Half of the rounds are against `easy`, and half against
the weights so far. The deals are seeded `fit/N`, which no measurement uses.
"""

import argparse
import random
from functools import partial
from itertools import count
from math import hypot
from statistics import fmean

from ripple_cli import Game, load_rules, make_bot
from ripple_cli.bots.grid.normal import choose
from ripple_cli.bots.grid.weights import Weights, weights_for
from ripple_cli.bots.rollouts import result

PLAYERS = 4
NUDGES_A_STEP = 24
DEALS_A_NUDGE = 4
NUDGE = Weights(
    lone=0.15,
    one_short=0.12,
    two_short=0.05,
    half_time=0.2,
    clash=0.2,
    uncover=0.2,
    going_out=0.35,
    ripple=0.2,
    last_ripple=0.2,
    draw=0.15,
    last_draw=0.2,
    knock=0.08,
)


def margin(rules, deal, weights, rival):
    game, seat = Game(rules, PLAYERS, f"fit/{deal}", rounds=1), deal % PLAYERS + 1
    while not game.over:
        view = game.view(game.seat)
        game.play(choose(view, weights) if view.seat == seat else rival(view))
    return result(game.view(seat), list(game.totals.values()))


def moved(weights, direction, distance):
    moved = Weights(
        *(w + distance * d * n for w, d, n in zip(weights, direction, NUDGE, strict=True))
    )
    return moved._replace(half_time=max(moved.half_time, 0.1))


def fit(games, steps):
    chance, deals, easy = random.Random(0), count(), make_bot("easy").choose
    path = [weights_for(games[0])]
    for step in range(steps):
        weights, leads, directions = path[-1], [], []
        for _ in range(NUDGES_A_STEP):
            direction = [chance.choice((-1, 1)) for _ in weights]
            up, down = moved(weights, direction, 1), moved(weights, direction, -1)
            rules, rival = (
                chance.choice(games),
                chance.choice((easy, partial(choose, weights=weights))),
            )
            played = [next(deals) for _ in range(DEALS_A_NUDGE)]
            leads.append(
                fmean(margin(rules, d, up, rival) - margin(rules, d, down, rival) for d in played)
            )
            directions.append(direction)
        slope = [
            sum(lead * sign for lead, sign in zip(leads, signs, strict=True))
            for signs in zip(*directions, strict=True)
        ]
        path.append(moved(weights, slope, 0.25 * (1.2 - step / steps) / (hypot(*leads) or 1)))
    return Weights(*(round(fmean(each), 2) for each in zip(*path[steps // 2 :], strict=True)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rules", nargs="+")
    parser.add_argument("--steps", type=int, default=100)
    options = parser.parse_args()
    print(fit([load_rules(name) for name in options.rules], options.steps))
