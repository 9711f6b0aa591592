"""Keys and clicks in a grid game. Each legal move has one spot, named by its short form."""

from ripple_cli.engine.moves import Move
from ripple_cli.games.grid.settings import GridRules
from ripple_cli.play.view import GridView
from ripple_cli.ui.families.grid.typed import options
from ripple_cli.ui.kit.cards import Aim
from ripple_cli.ui.kit.words import Names

LONGEST_PROMPT = 64


def spot_of(move: Move) -> str:
    return move.target or {"discard": "x"}.get(move.verb, move.verb[0])


def aim(view: GridView, typed: str) -> Aim:
    spots = (spot_of(move) for move in view.legal_moves)
    return Aim(tuple(spot for spot in spots if spot.startswith(typed)))


def read(view: GridView, typed: str) -> tuple[str, list[str] | None]:
    last = typed.split()[-1].lower()
    if last[0] in "tb" and not last[1:].isdigit():
        last = last[-1]  # a row, and then a change of mind
    if last == "b" or (last == "t" and view.table.phase != "start"):
        return last, None
    return "", ["10" if last == "0" else last]


def prompt(view: GridView, names: Names, typed: str) -> str:
    if typed:
        return f"{'Top' if typed == 't' else 'Bottom'} row: which column?"
    full = options(view, names)
    if len(full) <= LONGEST_PROMPT:
        return full
    return {
        "draw": "Draw (d), or take a marked discard by its owner's number.",
        "ripple": "Ripple! Put it in a marked slot, or discard it (x).",
        "flip": "Flip a marked card: t or b, and then its column.",
    }.get(view.legal_moves[0].verb, full)


def keys(rules: GridRules) -> list[tuple[str, str]]:
    personal = rules.discard_piles == "personal"
    rows = [
        ("d", "draw a card", True),
        ("2, 3, ...", "take that seat's top discard (0 for seat 10)", personal),
        ("t", "take the top discard", not personal),
        ("t1, b4", "a slot: t for top or b for bottom, then the column", True),
        ("1, 2, ...", "flip that column, at the start", rules.flips == "column"),
        ("x", "discard the card that you hold", True),
        ("k", "knock", rules.round_end == "knock"),
        ("p", "pass instead of flipping your last card", rules.flip_after_discard),
    ]
    return [(key, meaning) for key, meaning, applies in rows if applies]
