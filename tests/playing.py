"""Ways to get a game to some point, for any test."""

import random

from ripple_cli import Game, load_rules, make_bot
from ripple_cli.support.shipped import presets

PRESETS = list(presets())
TABLES = [(name, players) for name in PRESETS for players in load_rules(name).player_counts]


def play_randomly(game, seed=0, moves=None):
    """Random legal moves: this many of them, or to the end."""
    chance = random.Random(seed)
    while not game.over and moves != 0:
        game.play(chance.choice(game.legal_moves()))
        moves = moves and moves - 1
    return game


def play_with_bots(game, level="easy", moves=None):
    bot = make_bot(level, seed=1)
    while not game.over and moves != 0:
        game.play(bot.choose(game.view(game.seat)))
        moves = moves and moves - 1
    return game


def saved_game(path, rules="ripple", players=("Ann", "Ben"), seed="42", rounds=1, moves=None):
    """The log of a game between easy bots, whole or stopped after some moves."""
    with Game(rules, players, seed, rounds, log=path) as game:
        play_with_bots(game, moves=moves)
    return path
