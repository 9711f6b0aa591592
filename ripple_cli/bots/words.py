"""Words that every family's reasons use."""

from ripple_cli.engine.cards import ENGLISH, Card


def named(card: Card) -> str:
    return ENGLISH.get(card, card)
