"""Positions drawn as text. Each is made by folding events, and holds only the cards shown."""

from pathlib import Path

from ripple_cli import load_rules
from ripple_cli.engine.events import RoundStarted, TurnStarted
from ripple_cli.games import FAMILIES
from ripple_cli.games.grid import events as grid_events
from ripple_cli.games.stock import events as stock_events
from tests.harness import game_at, state_of


def house(extends, **settings):
    """The rules of a house file with these settings."""
    lines = [f"{name}: {value}" for name, value in {"extends": extends, **settings}.items()]
    Path("house.yaml").write_text("\n".join(lines))
    return load_rules("house.yaml")


def play(game, moves):
    """Make the moves, which commas part, and give the types of the events that they bring."""
    before = len(game.events)
    for move in moves.split(", "):
        game.play(move)
    return [event["type"] for event in game.events[before:] if event["type"] != "moved"]


def legal(game, verb=""):
    return ", ".join(move for move in game.legal_moves() if move.startswith(verb))


def last(game, kind):
    return [event for event in game.events if event["type"] == kind][-1]


def grid(rules, diagram, draw="9 9 9 9 9 9", discards=None, seat=1):
    """A one-round game at the start of a turn. Bars part the seats, and (4) lies face down.

    The draw pile has its top card first, and a discard pile its top card last.
    """
    rows = (row.split("|") for row in diagram.strip().split("\n"))
    hands = [" ".join(own).split() for own in zip(*rows, strict=True)]
    state = _new_round(rules, len(hands))
    cards = tuple(tuple(card.strip("()") for card in hand) for hand in hands)
    piles = {pile: text.split() for pile, text in (discards or {}).items()}
    turned = [piles.setdefault(0, ["Q"]).pop(0)] if state.rules.discard_piles == "shared" else []
    state.evolve(grid_events.GridsDealt(cards, (*turned, *draw.split())))
    for card in turned:
        state.evolve(grid_events.DiscardsStarted(card))
    for owner, hand in enumerate(hands, 1):
        for slot, card in zip(state.rules.layout.slots, hand, strict=True):
            if not card.startswith("("):
                state.evolve(grid_events.CardFlipped(owner, slot, card))
    for pile, discarded in piles.items():
        for card in discarded:
            state.evolve(grid_events.CardDiscarded(pile or 1, pile, card))
    state.evolve(TurnStarted(seat))
    return game_at(state)


def row_of(game, seat):
    """A seat's grid, drawn as in a diagram, with a slash between its rows."""
    state = state_of(game)
    faces = zip(state.showing[seat], state.cards[seat], strict=True)
    words = [face or f"({card})" for face, card in faces]
    return " / ".join(" ".join(row) for row in state.rules.layout.in_rows(words).values())


def stock(rules, diagram, draw="9 9 9 9 9 9 9 9 9 9", set_aside="", **builds):
    """A one-round game in seat 1's turn. Each line is a seat: stock | hand | p1 | p2 ...

    A stock and the draw pile have their top card first, and other piles their top card last.
    """
    seats = [[part.split() for part in row.split("|")] for row in diagram.strip().split("\n")]
    state = _new_round(rules, len(seats))
    spare = ["9"] * 200  # what the set-up draws, in place of the cards that it names
    state.evolve(stock_events.StocksDealt(((),) * len(seats), tuple(spare)))
    for seat, (own_stock, hand, *discards) in enumerate(seats, 1):
        for card in own_stock:
            state.evolve(stock_events.PenaltyDealt(seat, (card,)))
        for number, pile in enumerate(discards, 1):
            for card in pile:
                state.evolve(stock_events.CardsDrawn(seat, (card,)))
                state.evolve(stock_events.HandCardDiscarded(seat, card, f"p{number}"))
        for card in hand:
            state.evolve(stock_events.CardsDrawn(seat, (card,)))
    _build(state, "a", set_aside)
    state.evolve(stock_events.PileCompleted("a"))
    for pile, cards in builds.items():
        _build(state, pile, cards)
    state.draw_pile = draw.split()[::-1]
    state.evolve(TurnStarted(1))
    return game_at(state)


def up_to(rank):
    return " ".join(map(str, range(1, rank + 1)))


def _build(state, pile, cards):
    for card in cards.split():
        state.evolve(stock_events.CardsDrawn(1, (card,)))
        state.evolve(stock_events.CardPlayed(1, 1, "hand", card, pile))


def _new_round(rules, players):
    rules = load_rules(rules).with_rounds(1)
    state = FAMILIES[rules.family].new_state(rules, players)
    state.evolve(RoundStarted(1, 1))
    return state
