"""A grid game on the page: its table, and its scored hands."""

from collections.abc import Collection, Iterator
from itertools import groupby

from ripple_cli.engine.cards import Card
from ripple_cli.engine.events import ALL_SEEING, Score
from ripple_cli.games.grid import events as ev
from ripple_cli.games.grid.layout import SHARED
from ripple_cli.games.grid.scoring import HandScore
from ripple_cli.games.grid.settings import GridRules
from ripple_cli.games.grid.state import HOLDING, Row
from ripple_cli.games.grid.table import GridTable
from ripple_cli.play.scene import Scene
from ripple_cli.support.text import listed
from ripple_cli.ui.families.grid.looks import has_secrets, look, looks_of, went_out
from ripple_cli.ui.families.grid.working import items
from ripple_cli.ui.kit.boxes import (
    Box,
    SumLine,
    box,
    card,
    draw_pile,
    key,
    nameplate,
    pile,
    seat_box,
)
from ripple_cli.ui.kit.words import Names, spoken


def draw_table(scene: Scene, names: Names, mover: int) -> Box:
    seats = (_seat(scene, seat, name, seat == mover) for seat, name in enumerate(names, 1))
    width = "wide" if scene.view.rules.columns > 5 else "narrow"
    return box("table", _middle(scene, names), box(f"seats {width}", *seats))


def draw_score(hand: Score, rules: GridRules) -> tuple[Box | None, list[SumLine]]:
    if not isinstance(hand, HandScore):
        return None, []
    return _grid(rules, hand.cards, hand.cards), [SumLine(*each) for each in items(hand, rules)]


def draw_key(rules: GridRules, watcher: int) -> Box:
    return key(*_meanings(rules, watcher))


def _meanings(rules: GridRules, watcher: int) -> Iterator[tuple[Box, str]]:
    if rules.free_cards:
        yield card(None, "free"), f"free: {listed(map(spoken, rules.free_cards))}"
    if rules.pair != "usual":
        yield card(None, "pair"), "pair"
    if rules.blocks:
        yield card(None, "block"), "block"
    if watcher == ALL_SEEING or has_secrets(rules):
        yield card(None, "remembered"), "face down, but known"


def _seat(scene: Scene, seat: int, name: str, moving: bool) -> Box:
    view, table, rules = scene.view, scene.view.table, scene.view.rules
    laid = (ev.CardFlipped, ev.CardSwapped, ev.CardRippled)
    slots = [e.slot for e in scene.events if isinstance(e, laid) and e.seat == seat]
    return seat_box(
        moving,
        box(
            "head",
            nameplate(seat, name, f"total {view.totals[seat - 1]}"),
            _discards(scene, seat),
        ),
        _grid(rules, table.grids[seat], table.showing[seat], slots),
        box("flag", went_out(rules)) if table.went_out == seat else None,
    )


def _grid(rules: GridRules, known: Row, showing: Row, moved: Collection[str] = ()) -> Box:
    looks = looks_of(rules, known, showing)
    cards = [
        card(face, how, slot in moved)
        for face, how, slot in zip(known, looks, rules.layout.slots, strict=True)
    ]

    def belonging(top: int) -> tuple[str, object]:
        """A column's caption, and what it shares with any neighbours under the same one."""
        if looks[top] != looks[top + rules.columns] or looks[top] not in ("pair", "block"):
            return str(top + 1), None
        return looks[top], known[top] if looks[top] == "block" else top

    groups = []
    for (caption, _), tops in groupby(range(rules.columns), belonging):
        columns = (box("column", cards[top], cards[top + rules.columns]) for top in tops)
        style = "group" if caption.isdigit() else f"group {caption}"
        groups.append(box(style, box("columns", *columns), box("caption", caption)))
    return box("grid", *groups)


def _middle(scene: Scene, names: Names) -> Box:
    table: GridTable = scene.view.table
    if table.phase in HOLDING and not scene.view.round_over:
        picked_up = any(isinstance(e, ev.CardDrawn | ev.CardTaken) for e in scene.events)
        held = _alone(scene, table.held, picked_up)
        holder = names[scene.view.to_play - 1]
    else:
        held, holder = card(None, "empty"), ""
    return box(
        "middle",
        draw_pile(table.draw_pile),
        _discards(scene, SHARED),
        pile(held, "in hand", holder),
    )


def _discards(scene: Scene, whose: int) -> Box | None:
    cards = scene.view.table.discards.get(whose)
    if cards is None:
        return None
    moved = any(event.pile == whose for event in scene.each(ev.CardDiscarded))
    return pile(_alone(scene, cards[-1], moved) if cards else card(None, "empty"), "discard")


def _alone(scene: Scene, face: Card | None, moved: bool) -> Box:
    return card(face, look(scene.view.rules, face), moved)
