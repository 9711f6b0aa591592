"""What the full-screen table says around the cards."""

from ripple_cli.support.text import listed, safe
from ripple_cli.ui.families.registry import board_of
from ripple_cli.ui.keyboard import Keyboard
from ripple_cli.ui.kit.columns import cut
from ripple_cli.ui.kit.words import ending, round_title, who_leads
from ripple_cli.ui.screen import pages
from ripple_cli.ui.screen.frame import TurnSentence
from ripple_cli.ui.text import company, greetings
from ripple_cli.ui.text.story import tell, tell_ending

_HELP = [
    ("arrows, Enter", "move among the marked cards, and pick one; or click it"),
    ("Esc", "drop a half-typed move"),
    ("h", "a good move and why; Enter then makes it"),
    ("u", "undo: take back your latest move; again for the one before"),
    ("l", "the score sheet, and every card that you may see"),
    ("o", "end the game early, with the totals so far"),
    ("q, Ctrl-C", "leave; every move is saved as it is made"),
]


def title(keyboard: Keyboard) -> str:
    rules = keyboard.rules
    parts = [cut(rules.name, 18, "…"), round_title(rules, keyboard.view().round)]
    if rules.end.rounds == 1:
        parts[-1] = "One round"
    parts.append(keyboard.voice.short_goal(rules))
    if rules.end.reach:
        parts.append(f"ends at {listed(rules.end.reach, 'or')}")
    return " · ".join(parts)


def status(keyboard: Keyboard) -> str:
    if keyboard.saved_in:
        return f"saved in {safe(keyboard.saved_in.name)}"
    return keyboard.occasion if keyboard.people else "watching"


def turns(keyboard: Keyboard) -> list[TurnSentence]:
    return [
        TurnSentence(tell(turn, keyboard.names), tell(turn, keyboard.names, briefly=True))
        for turn in keyboard.turns
    ]


def news(keyboard: Keyboard) -> str:
    request = keyboard.company.request
    if keyboard.trouble or not request:
        return keyboard.trouble
    if keyboard.question:
        return f"{company.leave_asked(keyboard, request)} Press y or n."
    withdraw = " Press n to withdraw." if request.seat in keyboard.people else ""
    return company.leave_awaited(request, keyboard.names) + withdraw


def help_page(keyboard: Keyboard) -> pages.Page:
    commands = (each for each in _HELP if each[0] != "o" or keyboard.can_end_early)
    keys = [*board_of(keyboard.rules).keys(keyboard.rules), *commands]
    return pages.help_page(keyboard.rules, keys, list(greetings.welcome(keyboard)))


def handover_page(keyboard: Keyboard) -> pages.Page:
    told = [turn.fully for turn in turns(keyboard)]
    return pages.handover_page(keyboard.names[keyboard.mover - 1], told, {"u,U": "undo"})


def result_page(keyboard: Keyboard) -> pages.Page:
    rules, names, rounds = keyboard.rules, keyboard.names, keyboard.shared.rounds
    if keyboard.winners is None:
        standing = f"{who_leads(rules, rounds[-1].totals, names)} The game ends {ending(rules)}."
        keys = {"enter,space": "next round"} | ({"o,O": "end the game"} if keyboard.people else {})
    else:
        standing, keys = greetings.game_over(keyboard), {"enter,space": "finish"}
    told = [turn.fully for turn in turns(keyboard)]
    if keyboard.saved_in or keyboard.elsewhere:
        told.insert(0, f"Game code {keyboard.latest.code}: note it, to prove these scores later.")
    return pages.Page(
        tell_ending(keyboard.shared.latest, names),
        pages.result_body(rules, names, rounds, told, standing),
        keys=keys | {"u,U": ""},
    )
