"""A stock table as a picture."""

from collections.abc import Iterator
from functools import cache

from ripple_cli.engine.cards import Card
from ripple_cli.engine.events import ALL_SEEING, UNKNOWN
from ripple_cli.games.stock.events import CardPlayed
from ripple_cli.games.stock.scoring import StockScore
from ripple_cli.games.stock.settings import StockRules
from ripple_cli.games.stock.state import Pile
from ripple_cli.games.stock.table import StockTable
from ripple_cli.ui.families.stock.keys import PASS_KEY, key_for, target_spot
from ripple_cli.ui.families.stock.working import items, left
from ripple_cli.ui.kit import palette
from ripple_cli.ui.kit.board import Shown
from ripple_cli.ui.kit.cards import BOX, CHIP, HUGE, LARGE, Face, Size, button, card
from ripple_cli.ui.kit.picture import Picture, above, beside, blank, flowed, paragraph, text

# The sizes of the front seat's cards, the build piles and the others' cards; rows of air; and
# how many rows show the cards under each discard.
_LAYOUTS = (
    (LARGE, HUGE, BOX, 1, 3),
    (LARGE, LARGE, BOX, 1, 2),
    (LARGE, HUGE, CHIP, 1, 3),
    (LARGE, LARGE, CHIP, 1, 2),
    (BOX, LARGE, BOX, 0, 1),
    (BOX, BOX, BOX, 0, 1),
    (BOX, LARGE, CHIP, 1, 2),
    (BOX, BOX, CHIP, 1, 2),
    (BOX, BOX, CHIP, 1, 1),
    (BOX, BOX, CHIP, 0, 2),
    (BOX, BOX, CHIP, 0, 1),
    (CHIP, CHIP, CHIP, 0, 1),
)


def pictures(shown: Shown, width: int) -> Iterator[Picture]:
    painter = _Painter(shown)
    seat, middle = cache(painter.seat), cache(painter.builds)
    rivals = {
        CHIP: painter.rival_rows(width),
        BOX: flowed([seat(rival, BOX, 1) for rival in shown.rivals], width),
    }
    for front, builds, others, air, depth in _LAYOUTS:
        own = seat(shown.front, front, depth)
        yield above(rivals[others], blank(air), middle(builds), blank(air), own, align="centre")


def result(score: StockScore, rules: StockRules, size: Size) -> Picture:
    lines = [left(score), *(f"{what}: {points}" for what, points in items(score, rules))]
    return beside(text(" "), above(*(paragraph(each, 36, palette.QUIET, 2) for each in lines)))


class _Painter:
    def __init__(self, shown: Shown) -> None:
        self._shown, self._aim = shown, shown.aim
        self._view = shown.scene.view
        self._rules: StockRules = self._view.rules
        self._table: StockTable = self._view.table

    def builds(self, size: Size) -> Picture:
        table, rules = self._table, self._rules
        fresh = {event.pile for event in self._shown.scene.each(CardPlayed)}
        piles = []
        for name, pile in table.builds.items():
            # A wild card shows the rank that it stands for.
            face = self._face(pile[-1:], target_spot(name))._replace(fresh=name in fresh)
            face = face._replace(label=rules.build[len(pile) - 1]) if pile else face
            needs = text(f" {name} needs {rules.needed_on(pile)}", palette.QUIET)
            piles.append(above(card(face, size, self._aim), needs, align="centre"))
        room = max(size.width + 2, 12 if rules.build_piles < 6 else 11)
        back = card(Face(None, "hidden" if table.draw_pile else "empty"), size, self._aim)
        draw = above(back, text(f" draw {table.draw_pile}", palette.QUIET), align="centre")
        return beside(*(pile.widened(room, "centre") for pile in (*piles, draw)))

    def seat(self, seat: int, size: Size, depth: int) -> Picture:
        """Stock, hand and discard piles in a row, with what is under each discard."""
        stock, rules = self._table.stocks[seat], self._rules
        top = card(self._face(stock[:1], self._spot(seat, "s")), size, self._aim)
        hand = beside(*(card(face, size, self._aim) for face in self._hand(seat)))
        if seat == self._shown.front and not hand.rows:
            hand = button(f"{PASS_KEY} pass", PASS_KEY, self._aim)
        piles = (
            self._discard_pile(pile, self._spot(seat, name), size, depth)
            for name, pile in zip(rules.discard_names, self._table.discards[seat], strict=True)
        )
        row = beside(
            above(top, text(f" stock {len(stock)}", palette.QUIET)).widened(max(size.width + 1, 9)),
            above(hand, blank(size.height - hand.height), text(" hand", palette.QUIET)).widened(
                rules.hand * (size.width + 1)
            ),
            beside(*piles),
            gap=2,
        )
        return above(self._shown.title(seat, self._note(seat), row.width), row)

    def rival_rows(self, width: int) -> Picture:
        """One line for each of the others."""
        rules = self._rules
        hands = {seat: _hand_in_brief(self._table.hands[seat]) for seat in self._shown.rivals}
        hand_width = 3 * rules.hand if self._view.seat == ALL_SEEING else 4
        pile_width = min((width - 33 - hand_width) // rules.discard_piles, 16)
        heads = "".join(f" {name}".ljust(pile_width) for name in rules.discard_names)
        rows = [text(f"{'':20} stock left {'hand':<{hand_width}} {heads}", palette.QUIET)]
        for seat, hand in hands.items():
            stock = self._table.stocks[seat]
            piles = (
                beside(
                    card(self._face(pile[-1:], self._spot(seat, name)), CHIP, self._aim),
                    text(f" {_under(pile)}", palette.QUIET, max(pile_width - 4, 1)),
                ).widened(pile_width)
                for name, pile in zip(rules.discard_names, self._table.discards[seat], strict=True)
            )
            rows.append(
                beside(
                    self._shown.title(seat, self._note(seat, briefly=True), 20).widened(21),
                    card(self._face(stock[:1], self._spot(seat, "s")), CHIP, self._aim),
                    text(f"{len(stock):>5}  {hand:<{hand_width}} "),
                    *piles,
                )
            )
        return above(*rows)

    def _discard_pile(self, pile: Pile, spot: str, size: Size, depth: int) -> Picture:
        """The top card, and under it the next ones down, two to a row."""
        room, buried = size.width + 2, list(reversed(pile[:-1]))
        across = max(size.width // 3 + (size == BOX), 1)
        rows = [" ".join(buried[at * across : (at + 1) * across]) for at in range(depth)]
        rows[-1] += "…" * (len(buried) > depth * across)
        under = (text(f" {row}", palette.QUIET, room) for row in rows)
        face = self._face(pile[-1:], spot)._replace(tag=spot)
        name = [text(f" {spot}", palette.QUIET)] * (size == CHIP)  # a chip has no edge to bear it
        return above(card(face, size, self._aim), *name, *under).widened(room)

    def _hand(self, seat: int) -> Iterator[Face]:
        hand = self._table.hands[seat]
        for at, label in enumerate(hand):
            spot = label + "'" * hand[:at].count(label) if seat == self._shown.front else ""
            yield self._face((label,), spot)._replace(key=key_for(label, self._rules))

    def _face(self, top: tuple[Card, ...], spot: str) -> Face:
        if not top:
            return Face(None, "empty", spot)
        if top[0] == UNKNOWN:
            return Face(None, "hidden")
        return Face(top[0], "wild" if top[0] in self._rules.wild else "plain", spot)

    def _spot(self, seat: int, source: str) -> str:
        if seat == self._shown.front:
            return source
        return f"p{source}" if self._is_partner(seat) else ""

    def _is_partner(self, seat: int) -> bool:
        return seat in self._rules.side(self._shown.front, self._view.players)[1:]

    def _note(self, seat: int, *, briefly: bool = False) -> str:
        total = f" {'total ' * (not briefly)}{self._view.totals[seat - 1]}"
        return " partner" * self._is_partner(seat) + total * (self._rules.end.rounds != 1)


def _under(pile: Pile) -> str:
    return " ".join(reversed(pile[:-1]))


def _hand_in_brief(hand: Pile) -> str:
    return f"{len(hand):>3}" if UNKNOWN in hand or not hand else " ".join(hand)
