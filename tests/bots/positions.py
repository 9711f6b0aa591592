"""Asking bots about drawn positions."""

from ripple_cli import load_rules, make_bot
from ripple_cli.bots.rollouts import result_of, rollout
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


def whole_deck(rules, diagram, top="", discards=None):
    """A position with every card accounted for, so that it can be counted and sampled."""
    rules, players = load_rules(rules), diagram.strip().split("\n")[0].count("|") + 1
    if rules.discard_piles == "shared":
        discards = discards or {0: "Q"}
    cards, piles = rules.cards(players), " ".join((discards or {}).values())
    for word in f"{top} {diagram} {piles}".replace("|", "").split():
        cards.remove(word.strip("()"))
    return grid(rules, diagram, " ".join([top, *cards]), discards)


def drawn(card, rules, diagram, discards=None):
    game = whole_deck(rules, diagram, card, discards)
    game.play("draw")
    return game


def decisions(game, level):
    """Each view at which a bot decides, in a game between bots of one level."""
    bot = make_bot(level, seed=1)
    while not game.over:
        view = game.view(game.seat)
        yield view
        game.play(bot.choose(view))


def outcomes(view, moves, deals, seed):
    """For each move, its result in each of these numbered deals."""
    return {
        move: [result_of(view, [*rollout(view, move, deal, seed)][-1]) for deal in deals]
        for move in moves
    }
