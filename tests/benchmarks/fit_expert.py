"""Fits the worths that `expert` gives to the traits of a position. It needs numpy.

    python tests/benchmarks/fit_expert.py collect ripple ripple.samples --rounds 2000
    python tests/benchmarks/fit_expert.py fit ripple ripple.samples

and the same with `skipbo`. A sample is one decision, with a few likely moves each played on by
`normal` in the same deals. The fit is a ridge regression of the differences between their results
on the differences between their traits. It rewrites the family's worths.json, and stays near the
worths that were there where the samples say little. No measurement uses these seeds.
"""

import argparse
import json
import pickle
import random
from collections import Counter
from pathlib import Path
from statistics import fmean

import numpy as np

from ripple_cli import Game, bots, load_rules
from ripple_cli.bots.grid.expert import WORTH_A_LOOK, Judge
from ripple_cli.bots.grid.normal import Decision
from ripple_cli.bots.grid.worth import average_card
from ripple_cli.bots.normal import careful_move
from ripple_cli.bots.rollouts import outcomes
from ripple_cli.bots.stock.expert import described_plans, worth
from ripple_cli.bots.stock.normal import cards_run_short
from ripple_cli.bots.worths import fitted
from ripple_cli.games.stock.events import CardsDrawn

CANDIDATES = 4
TURNS_AHEAD = 6  # of a stock rollout, after which the lead in stock cards is the result
WILD = 0.8  # in stock cards


def grid_samples(rules, seed):
    chance, game = random.Random(seed), Game(rules, 4, seed, rounds=1)
    while not game.over:
        view = game.view(game.seat)
        merits = Decision(view).merits()
        best = max(merits, key=merits.get)
        least = merits[best] - WORTH_A_LOOK * average_card(rules)
        others = [move for move in merits if move != best and merits[move] > least]
        if others and best.verb != "flip" and chance.random() < 0.5:
            others.sort(key=lambda move: chance.gauss(-merits[move], 4))
            moves = [best, *others][:CANDIDATES]
            yield view, outcomes(view, moves, range(2), f"{seed}/{len(view.moves)}")
        game.play(best)


def stock_samples(rules, seed):
    chance, game, worths = random.Random(seed), Game(rules, 2, seed, rounds=1), fitted("stock")
    while not game.over:
        view = game.view(game.seat)
        if cards_run_short(view, rules) or min(map(len, view.table.stocks.values())) < 4:
            return
        traits = dict(described_plans(view, rules, worths))
        plans = sorted(traits, key=lambda plan: chance.gauss(-worth(traits[plan], worths), 0.25))
        if len(plans) > 1:
            deal = f"{seed}/{len(view.moves)}"
            yield [(traits[plan], stock_lead(view, plan, deal)) for plan in plans[:CANDIDATES]]
        follow(game, max(plans, key=lambda plan: worth(traits[plan], worths)))


def follow(game, plan):
    for move in plan:
        game.play(move)


def stock_lead(view, plan, deal):
    """The seat's lead some turns after the plan, less its luck in drawing wild cards."""
    game, rules = view.sample(deal), view.rules
    follow(game, plan)
    while not game.over and (now := game.view(game.seat)).turns < view.turns + TURNS_AHEAD:
        game.play(careful_move(now))
    share = sum(rules.deck[card] for card in rules.wild) / sum(rules.deck.values())
    draws = [event for event in game._match.record.events if isinstance(event, CardsDrawn)]
    lead = 0
    for seat in game.totals:
        table = game.view(seat).table
        drawn = [card for draw in draws if draw.seat == seat for card in draw.cards]
        luck = sum((card in rules.wild) - share for card in drawn)
        wilds = sum(card in rules.wild for card in table.hands[seat])
        lead += (WILD * (wilds - luck) - len(table.stocks[seat])) * (1 if seat == view.seat else -1)
    return lead


def regress(decisions, worths, ridge):
    """New worths, from a list of (traits, result) for each decision."""
    names = sorted({trait for moves in decisions for traits, _ in moves for trait in traits})
    rows, results = [], []
    for moves in decisions:
        amounts = np.array([[traits.get(name, 0) for name in names] for traits, _ in moves])
        found = np.array([result for _, result in moves])
        rows.append(amounts - amounts.mean(axis=0))
        results.append(found - found.mean())
    x, y = np.vstack(rows), np.concatenate(results)
    old = np.array([worths.get(name, 0) for name in names])
    new = old + np.linalg.solve(x.T @ x + ridge * np.eye(len(names)), x.T @ (y - x @ old))
    return {**worths, **dict(zip(names, new.round(3).tolist(), strict=True))}


def fit_grid(rules, samples):
    worths = fitted("grid")
    # What a draw or a take is worth depends on where the card would go, so placing comes first.
    for holding in True, False:
        decisions = []
        for view, results in samples:
            if bool(view.table.held) == holding:
                judge = Judge(view, rules, worths)
                decisions.append([(judge.traits(m), fmean(found)) for m, found in results.items()])
        worths = regress(decisions, worths, ridge=1500)
    return worths


def fit_stock(rules, samples):
    decisions = [[(Counter(traits), lead) for traits, lead in sample] for sample in samples]
    return regress(decisions, fitted("stock"), ridge=200)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("step", choices=["collect", "fit"])
    parser.add_argument("rules", choices=["ripple", "skipbo"])
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--rounds", type=int, default=200)
    options = parser.parse_args()
    rules = load_rules(options.rules)
    collect, fit = (
        (grid_samples, fit_grid) if rules.family == "grid" else (stock_samples, fit_stock)
    )
    if options.step == "collect":
        for path in options.files:
            seeds = [f"fit/{path.name}/{number}" for number in range(options.rounds)]
            path.write_bytes(pickle.dumps([s for seed in seeds for s in collect(rules, seed)]))
    else:
        samples = [sample for path in options.files for sample in pickle.loads(path.read_bytes())]
        target = Path(bots.__file__).parent / rules.family / "worths.json"
        target.write_text(json.dumps(fit(rules, samples), indent=1, sort_keys=True) + "\n")


if __name__ == "__main__":
    main()
