"""A grid table as a picture."""

from collections.abc import Iterator
from functools import cache

from ripple_cli.games.grid.events import CardFlipped, CardRippled, CardSwapped
from ripple_cli.games.grid.layout import SHARED
from ripple_cli.games.grid.scoring import HandScore, score_cards
from ripple_cli.games.grid.settings import GridRules
from ripple_cli.games.grid.state import HOLDING
from ripple_cli.games.grid.table import GridTable
from ripple_cli.ui.families.grid.looks import look, looks_of, went_out
from ripple_cli.ui.kit import palette
from ripple_cli.ui.kit.board import Shown
from ripple_cli.ui.kit.cards import BOX, CHIP, HUGE, LARGE, TINY, Aim, Face, Size, button, card
from ripple_cli.ui.kit.picture import Picture, above, beside, blank, flowed, text

# The front seat's size, the others', and the rows of air between the parts.
_LAYOUTS = (
    (HUGE, LARGE, 1),
    (HUGE, BOX, 1),
    (LARGE, BOX, 1),
    (BOX, BOX, 1),
    (HUGE, CHIP, 1),
    (LARGE, CHIP, 1),
    (LARGE, CHIP, 0),
    (BOX, CHIP, 1),
    (BOX, CHIP, 0),
    (BOX, TINY, 0),
    (CHIP, CHIP, 0),
    (CHIP, TINY, 0),
)


def pictures(shown: Shown, width: int) -> Iterator[Picture]:
    painter = _Painter(shown)
    rivals = cache(lambda *style: [painter.rival(seat, *style) for seat in shown.rivals])
    own = cache(lambda size: beside(painter.front(size), painter.middle(size), gap=3))
    for front, others, air in _LAYOUTS:
        for stacked in (False, True) if others == TINY else (False,):
            row = flowed(rivals(others, stacked), width, air)
            yield above(row, blank(air), own(front), align="centre")


def result(hand: HandScore, rules: GridRules, size: Size) -> Picture:
    faces = list(map(Face, hand.cards, looks_of(rules, hand.cards, hand.cards)))
    return above(_grid(faces, size, Aim()), _points(hand, rules, size))


class _Painter:
    def __init__(self, shown: Shown) -> None:
        self._shown, self._aim = shown, shown.aim
        self._view = shown.scene.view
        self._table: GridTable = self._view.table
        self._rules: GridRules = self._view.rules
        self._went_out = went_out(self._rules).partition(" or ")[0]
        self._fresh = {
            (event.seat, event.slot)
            for event in shown.scene.events
            if isinstance(event, CardSwapped | CardRippled | CardFlipped)
        }

    def rival(self, seat: int, size: Size, stacked: bool) -> Picture:
        cards = _grid(self._faces(seat), size, self._aim)
        if seat in self._table.discards:
            pile = self._pile(seat, str(seat), size)
            if stacked:
                cards = above(cards, beside(text(" discard", palette.QUIET), pile))
            else:
                pile = above(text("pile", palette.QUIET), pile, align="right")
                cards = beside(cards, pile, gap=size != TINY)
        width = max(cards.width + (not stacked), 16)
        total = self._view.totals[seat - 1]
        note = f" total {total}" if width > 20 else f" {total}"
        if seat == self._table.went_out and not self._view.round_over:
            note = f" {self._went_out}"
        return above(self._shown.title(seat, note, width - 1), cards).widened(width)

    def front(self, size: Size) -> Picture:
        seat, rules = self._shown.front, self._rules
        hand = score_cards(rules, self._table.grids[seat])
        cards = _grid(self._faces(seat), size, self._aim)
        rows = above(
            *(above(blank(size.height // 2), text(r), blank(size.height // 2)) for r in "tb")
        )
        note = f" score {hand.score}, total {self._view.totals[seat - 1]}"
        title = self._shown.title(seat, note, max(cards.width, 34))
        if size.height == 1:
            numbers = "".join(f"{n:>3} " for n in range(1, rules.columns + 1))
            body = above(beside(text(" "), text(numbers, palette.QUIET)), beside(rows, cards))
        else:
            body = beside(rows, above(cards, _points(hand, rules, size)))
        return above(title, body).widened(max(cards.width + 1, 34))

    def middle(self, front: Size) -> Picture:
        """The draw pile, the card in hand, and the pile that it would be discarded on."""
        table, seat = self._table, self._shown.front
        size = LARGE if front == HUGE else front
        pile = SHARED if SHARED in table.discards else seat
        spot = next((each for each in ("x", "t") if each in self._aim.targets), "x")
        back = Face(None, "hidden" if table.draw_pile else "empty", "d")
        holding = table.phase in HOLDING
        held = Face(table.held, look(self._rules, table.held)) if holding else Face(None, "empty")
        piles = beside(
            _captioned(f"draw {table.draw_pile}", card(back, size, self._aim)),
            _captioned("in hand", card(held, size, self._aim), palette.KEY * holding),
            _captioned("discard", self._pile(pile, spot if spot != "t" or not pile else "", size)),
        )
        buttons = beside(button("k knock", "k", self._aim), button("p pass", "p", self._aim))
        notes = [self._last_turns(), buttons, self._free_cards()]
        return above(piles, blank(size != CHIP), *notes[: 2 if buttons.rows else 3]).widened(30)

    def _last_turns(self) -> Picture:
        if not self._table.went_out or self._view.round_over:
            return Picture()
        name = text(f" {self._shown.names[self._table.went_out - 1]}", palette.WARNING, 10)
        return beside(name, text(f" {self._went_out}: last turn", palette.WARNING))

    def _free_cards(self) -> Picture:
        free = " ".join(self._rules.free_cards)
        return text(f" ★ free: {free}", palette.QUIET, 30) if free else Picture()

    def _faces(self, seat: int) -> list[Face]:
        known, slots = self._table.grids[seat], self._rules.layout.slots
        looks = looks_of(self._rules, known, self._table.showing[seat])
        return [
            Face(label, kind, self._spot(seat, slot), fresh=(seat, slot) in self._fresh)
            for label, kind, slot in zip(known, looks, slots, strict=True)
        ]

    def _spot(self, seat: int, slot: str) -> str:
        if seat != self._shown.front:
            return ""
        if self._table.phase == "start" and "d" not in self._aim.targets:
            return slot[1:] + "'" * (slot[0] == "b")  # either card stands for its column
        return slot

    def _pile(self, pile: int, spot: str, size: Size) -> Picture:
        cards = self._table.discards[pile]
        kind = look(self._rules, cards[-1]) if cards else "empty"
        return card(Face(cards[-1] if cards else None, kind, spot, spot[-1:]), size, self._aim)


def _grid(faces: list[Face], size: Size, aim: Aim) -> Picture:
    half = len(faces) // 2
    rows = faces[:half], faces[half:]
    return above(*(beside(*(card(face, size, aim) for face in row)) for row in rows))


def _captioned(caption: str, picture: Picture, style: str = "") -> Picture:
    title = text(f" {caption}", style or palette.QUIET)
    return above(title, picture).widened(max(picture.width, 9) + 1)


def _points(hand: HandScore, rules: GridRules, size: Size) -> Picture:
    """Under each column what it scores so far, and under a block what that adds."""
    step = size.width + 1
    points = {part.columns[0]: part.points for part in hand.parts if part.kind != "block"}
    blocks = {part.columns[0]: part for part in hand.parts if part.kind == "block"}
    cells, column = [], 1
    while column <= rules.columns:
        if block := blocks.get(column):
            total = block.points + sum(points[each] for each in block.columns)
            room = step * len(block.columns) - 1
            label = f"block {total}" if room > 9 else f"#{total}"
            cells.append(text(f" {label:^{room}}", palette.KEY))
            column += len(block.columns)
        else:
            known = hand.cards[column - 1 :: rules.columns] != ("?", "?")
            cells.append(text(f" {points[column] if known else '':^{step - 1}}", palette.QUIET))
            column += 1
    return beside(*cells)
