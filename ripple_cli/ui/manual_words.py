"""Phrases that each family's manual needs."""

from itertools import groupby

from ripple_cli.engine.cards import in_order
from ripple_cli.engine.rules import Rules
from ripple_cli.text import count, listed


def ruling(text: str) -> str:
    return f"{text} (ruling)."


def by_players(setting: int | dict[int, int], noun: str) -> str:
    """`30 cards`, or `30 cards (20 from 5 players)`."""
    if isinstance(setting, int):
        return count(setting, noun)
    (_, first), *later = sorted(setting.items())
    changes = listed(f"{number} from {players} players" for players, number in later)
    return count(first, noun) + (f" ({changes})" if later else "")


def the_deck(rules: Rules) -> str:
    copies = {str(card): number for card, number in rules.deck.items()}
    groups = (
        f"{number} of {'each of ' * (len(labels) > 1)}{' '.join(labels)}"
        for number, run in groupby(in_order(copies), key=copies.__getitem__)
        for labels in [list(run)]
    )
    return f"Play with {by_players(rules.decks, 'deck')}. A deck has {listed(groups)}."
