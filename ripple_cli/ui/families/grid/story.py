"""A grid turn as clauses: took Ann's 8, paired column 1, discarded a 10."""

from collections.abc import Sequence

from ripple_cli.engine.events import UNKNOWN, Moved, Reshuffled, RoundEnded
from ripple_cli.games.grid import events as ev
from ripple_cli.games.grid.layout import SHARED
from ripple_cli.games.grid.scoring import score_cards
from ripple_cli.games.grid.settings import GridRules
from ripple_cli.games.grid.state import Row
from ripple_cli.play.scene import Scene, events_of
from ripple_cli.support.text import count, listed
from ripple_cli.ui.families.grid.looks import column_looks, slot_name, went_out
from ripple_cli.ui.kit.words import Names, a_card, spoken


def tell_deal(scene: Scene, names: Names) -> list[str]:
    told = ["Everyone looks at their bottom row."] if any(scene.each(ev.Peeked)) else []
    for seat, grid in scene.view.table.grids.items():
        told += _cards_seen(grid, scene.view.rules, names[seat - 1])
    starts = (a_card(event.card) for event in scene.each(ev.DiscardsStarted))
    return [*told, *(f"The discard pile starts with {card}." for card in starts)]


def _cards_seen(grid: Row, rules: GridRules, name: str) -> list[str]:
    """What the watcher knows of a grid that has just been dealt."""
    if None not in grid:
        rows = (grid[at : at + rules.columns] for at in range(0, len(grid), rules.columns))
        return [f"{name} is dealt {' over '.join(', '.join(map(spoken, row)) for row in rows)}."]
    slots = zip(rules.layout.slots, grid, strict=True)
    seen = [f"{a_card(card)} at {slot_name(slot)}" for slot, card in slots if card]
    return [f"{name} sees {listed(seen)}."] if seen else []


def tell_ending(scene: Scene, names: Names) -> str:
    if next(scene.each(RoundEnded)).reason == "turn_limit":
        return "it reached the turn limit"
    return f"{names[scene.view.table.went_out - 1]} {went_out(scene.view.rules)}"


def tell_turn(turn: Sequence[Scene], names: Names, briefly: bool) -> list[str]:
    clauses: list[str] = []
    flipped: list[str] = []
    ripples = [event for scene in turn for event in scene.each(ev.CardRippled)]
    in_hand = False  # whether "it" would mean a card that these clauses have picked up
    for scene, event in events_of(turn):
        match event:
            case ev.CardFlipped():
                if flipped:
                    clauses.pop()
                flipped.append(a_card(event.card))
                clauses.append(f"flipped {listed(flipped)}")
            case Reshuffled() if not briefly:
                clauses.append("reshuffled the discards")
            case ev.CardDrawn():
                in_hand = True
                clauses.append(f"drew {a_card(_drawn(event, turn))}")
            case ev.CardTaken():
                in_hand = True
                whose = "the" if event.pile == SHARED else f"{names[event.pile - 1]}'s"
                clauses.append(f"took {whose} {spoken(event.card)}")
            case ev.CardSwapped():
                clauses += _swapped(scene, event, in_hand=in_hand, briefly=briefly)
                in_hand = False
            case ev.CardRippled() if briefly:
                chain = count(len(ripples), "card") if ripples[1:] else a_card(event.card)
                if event is ripples[0]:
                    clauses.append(f"rippled {chain}")
            case ev.CardRippled():
                made = _made(scene, event)
                clauses.append(f"rippled {a_card(event.card)}" + (f" ({made})" if made else ""))
            case ev.CardDiscarded():
                flipped = []
                clauses.append(f"discarded {'it' if in_hand else a_card(event.card)}")
            case ev.WentOut():
                clauses.append("went out")
            case ev.Knocked():
                clauses.append("knocked")
            case Moved(move="pass"):
                clauses.append("passed")
    if turn[-1].view.table.phase == "uncovered":
        clauses.append(f"uncovered {a_card(turn[-1].view.table.held)}")
    return clauses


def _swapped(scene: Scene, event: ev.CardSwapped, *, in_hand: bool, briefly: bool) -> list[str]:
    made = _made(scene, event)
    where = f"{'at' if event.face_up else 'face down at'} {slot_name(event.slot)}"
    if in_hand:
        return [made or ("kept it" if briefly else f"put it {where}")]
    put = f"put {a_card(event.card)} {where}"
    return [put, made] if made else [put]


def _drawn(event: ev.CardDrawn, turn: Sequence[Scene]) -> str:
    """The drawn card, if the watcher saw it then or has seen it put down since."""
    if event.card != UNKNOWN:
        return event.card
    later = (e for scene in turn for e in scene.events)
    return next(
        (e.card for e in later if isinstance(e, ev.CardSwapped | ev.CardDiscarded)), UNKNOWN
    )


def _made(scene: Scene, event: ev.CardSwapped | ev.CardRippled) -> str:
    if isinstance(event, ev.CardSwapped) and not event.face_up:
        return ""
    column = int(event.slot[1:])
    hand = score_cards(scene.view.rules, scene.view.table.showing[event.seat])
    look = column_looks(hand).get(column)
    return {"pair": f"paired column {column}", "block": "made a block"}.get(look or "", "")
