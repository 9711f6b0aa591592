"""How to play a grid game, from its settings."""

from collections.abc import Iterator

from ripple_cli.engine.cards import in_order
from ripple_cli.games.grid.settings import GridRules
from ripple_cli.support.text import count, listed
from ripple_cli.ui.kit.manual_words import ruling, the_deck


def explain(rules: GridRules) -> dict[str, list[str]]:
    return {
        "Setting up": list(_setting_up(rules)),
        "A turn": list(_turn(rules)),
        "Ripples": list(_ripples(rules)) if rules.ripple != "none" else [],
        "The end of a round": list(_round_end(rules)),
        "Scoring": list(_scoring(rules)),
    }


def _setting_up(rules: GridRules) -> Iterator[str]:
    yield the_deck(rules)
    yield f"Each player gets two rows of {count(rules.columns, 'face-down card')}."
    if rules.peek:
        yield "You look at your own bottom row, and show nobody."
    if rules.flips == "column":
        yield "At the start of your first turn, flip one column."
    elif rules.flips:
        yield f"Before the first turn, each player flips any {count(rules.flips, 'card')}."
    if rules.discard_piles == "shared":
        yield "One card is turned up to start a discard pile that all share."
    else:
        yield "Each player has a discard pile of their own, which starts empty."
    yield ruling("Seat 1 starts round 1, seat 2 round 2, and so on")


def _turn(rules: GridRules) -> Iterator[str]:
    pile = "the" if rules.discard_piles == "shared" else "another player's"
    yield f"Draw a card, or take the top of {pile} discard pile."
    face = rules.swaps.replace("_", " ")
    unless = ", unless it ripples" if rules.ripple != "none" else ""
    yield f"Swap it into any slot, {face}, and discard the card that lay there{unless}."
    if rules.taken_discard == "must_swap":
        yield "You may discard a drawn card instead, but a taken one must be swapped in."
    else:
        yield "You may discard a drawn or taken card instead."
    if rules.flip_after_discard:
        yield "If you discard without a swap, flip a face-down card."
        yield "With only one left face down, you may pass instead."
    if rules.round_end == "knock":
        yield "Until the last turns begin, you may knock as your whole turn."
    yield ruling("An empty draw pile is refilled by shuffling all discards but each pile's top")


def _ripples(rules: GridRules) -> Iterator[str]:
    swap = "any swap" if rules.ripple_after == "any_swap" else "a swap that makes a pair"
    where = "any face-down slot"
    if rules.ripple == "column":
        where = "a face-down slot above or below such a card"
    yield (
        f"After {swap}, if the card that you uncover lay face down and matches one of your "
        f"face-up cards, you may put it face up in {where}."
    )
    yield "The card from there may ripple in turn. Stop when you like, by discarding."
    yield ruling("The card that you have just placed counts as a match")


def _round_end(rules: GridRules) -> Iterator[str]:
    ways = ["someone ends a turn with all their cards face up"] * _can_go_out(rules)
    ways += ["someone knocks"] * (rules.round_end == "knock")
    then = "the round ends" if rules.round_end == "at_once" else "the others get one more turn each"
    yield f"When {listed(ways, 'or')}, {then}."
    yield ruling("Then all face-down cards are turned up, and count as any other")
    yield ruling(f"A round also ends after {count(rules.turn_limit, 'turn')} a player")


def _can_go_out(rules: GridRules) -> bool:
    flipped = 2 if rules.flips == "column" else rules.flips
    return rules.swaps == "face_up" or rules.flip_after_discard or flipped == 2 * rules.columns


def _scoring(rules: GridRules) -> Iterator[str]:
    points = {str(card): value for card, value in rules.points.items()}
    groups = (
        f"{listed(in_order(card for card in points if points[card] == value))}: {value}"
        for value in sorted(set(points.values()))
    )
    yield "Cards score the number shown" + (f", except {'; '.join(groups)}." if points else ".")
    if rules.pair == "usual":
        yield "Two cards of one rank in a column count as any others."
    else:
        yield f"A pair is two cards of one rank in a column. It scores {rules.pair}."
    if rules.free_cards and (rules.pair != "usual" or rules.blocks):
        yield "A card that scores nothing is not wild: it matches only its own rank."
    yield from _blocks(rules)


def _blocks(rules: GridRules) -> Iterator[str]:
    lengths = [length for length in sorted(rules.blocks) if length <= rules.columns]
    if not lengths:
        return
    values = listed(f"{rules.blocks[length]} for {length}" for length in lengths)
    yield f"Touching columns that are pairs of one rank make a block. It adds {values} columns."
    others = ", and any other length adds nothing" * (len(lengths) < rules.columns - 1)
    yield f"Each block counts once, by its full length{others}."
    if rules.free_cards:
        yield ruling("Cards that score nothing make blocks too")
