"""Asking bots about drawn positions."""

from ripple_cli import make_bot
from tests.games.diagrams import grid


def choice(game, level="normal", seed=1):
    return make_bot(level, seed).choose(game.view(game.seat))


def turn(game, level="normal"):
    """The bot's moves up to the end of its turn."""
    seat, moves = game.seat, []
    while not game.over and game.seat == seat:
        moves.append(choice(game, level))
        game.play(moves[-1])
    return ", ".join(moves)


def having_drawn(card, rules, diagram):
    game = grid(rules, diagram, draw=f"{card} 9 9")
    game.play("draw")
    return game


def decisions(game, level):
    """Each view at which a bot decides, in a game between bots of one level."""
    bot = make_bot(level, seed=1)
    while not game.over:
        view = game.view(game.seat)
        yield view
        game.play(bot.choose(view))
