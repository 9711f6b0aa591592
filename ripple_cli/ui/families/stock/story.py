"""A stock turn as clauses: played 3, 4 and 5 (stock) on a, discarded a 9 on p4."""

from collections.abc import Sequence

from ripple_cli.engine.events import Moved, RoundEnded
from ripple_cli.games.stock import events as ev
from ripple_cli.play.scene import Scene, events_of
from ripple_cli.support.text import count, listed
from ripple_cli.ui.kit.words import Names, a_card, spoken


def tell_deal(scene: Scene, names: Names) -> list[str]:
    cuts = ", ".join(f"{names[e.seat - 1]} {spoken(e.card)}" for e in scene.each(ev.CardCut))
    dealers = (names[event.seat - 1] for event in scene.each(ev.DealerChosen))
    return [f"{dealer} won the cut ({cuts}) and deals." for dealer in dealers]


def tell_ending(scene: Scene, names: Names) -> str:
    reason, view = next(scene.each(RoundEnded)).reason, scene.view
    if reason == "stock_emptied":
        side = [names[seat - 1] for seat in scene.view.rules.side(view.to_play, view.players)]
        return f"{listed(side)} went out"
    return {
        "blocked": "it is blocked, with no cards left to draw",
        "turn_limit": "it reached the turn limit",
        "out_of_cards": "there are too few cards left to fill a hand",
    }[reason]


def tell_turn(turn: Sequence[Scene], names: Names, briefly: bool) -> list[str]:
    clauses = _count_plays(turn) if briefly else []
    run: list[str] = []  # cards played one after another on the same pile
    pile = ""
    for scene, event in events_of(turn):
        told = len(clauses)
        match event:
            case ev.CardPlayed() if not briefly:
                if run and event.pile == pile:
                    clauses.pop()
                else:
                    run, pile = [], event.pile
                run.append(_played(scene, event, names))
                clauses.append(f"played {listed(run)} on {pile}")
                continue
            case ev.PileCompleted() if not briefly:
                clauses.append("completed it")
            case ev.HandCardDiscarded():
                clauses.append(
                    f"discarded {a_card(event.card)}" + f" on {event.pile}" * (not briefly)
                )
            case ev.Passed():
                clauses.append("passed")
            case Moved() if event.move.startswith("penalty"):
                cards = sum(len(each.cards) for each in scene.each(ev.PenaltyDealt))
                talker = names[int(event.move.split()[1]) - 1]
                clauses.append(f"gave {talker} {count(cards, 'penalty card')}")
        if len(clauses) > told:
            run = []
    return clauses


def _played(scene: Scene, event: ev.CardPlayed, names: Names) -> str:
    card, rules = spoken(event.card), scene.view.rules
    if event.card in rules.wild:
        # A pile that this card completed is empty again, and index -1 is then its last rank.
        card += f" as {spoken(rules.build[len(scene.view.table.builds[event.pile]) - 1])}"
    whose = "" if event.owner == event.seat else f"{names[event.owner - 1]}'s "
    return card if event.source == "hand" else f"{card} ({whose}{event.source})"


def _count_plays(turn: Sequence[Scene]) -> list[str]:
    plays = [event for scene in turn for event in scene.each(ev.CardPlayed)]
    from_stock = sum(event.source == "stock" for event in plays)
    note = f" ({from_stock} from stock)" if from_stock else ""
    return [f"played {count(len(plays), 'card')}{note}"] if plays else []
