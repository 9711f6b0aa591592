"""What the full-screen table says around the cards."""

from functools import partial

from ripple_cli.support.text import listed, safe
from ripple_cli.ui.families.registry import board_of
from ripple_cli.ui.keyboard import Keyboard
from ripple_cli.ui.kit import palette
from ripple_cli.ui.kit.adviser import Adviser
from ripple_cli.ui.kit.board import Shown
from ripple_cli.ui.kit.cards import Choices
from ripple_cli.ui.kit.columns import cut, short_names
from ripple_cli.ui.kit.words import ending, round_title, who_leads
from ripple_cli.ui.screen import pages
from ripple_cli.ui.screen.frame import Frame, TurnSentence
from ripple_cli.ui.screen.picker import Picker
from ripple_cli.ui.screen.result import result
from ripple_cli.ui.text import company, greetings
from ripple_cli.ui.text.story import tell, tell_ending

Styled = tuple[str, str]  # words, and their style

_HELP = [
    ("arrows, Enter", "move among the marked cards, and pick one; or click it"),
    ("Esc", "drop a half-typed move"),
    ("h", "a good move and why; Enter then makes it"),
    ("u", "undo: take back your latest move; again for the one before"),
    ("l", "the score sheet, and every card that you may see"),
    ("o", "end the game early, with the totals so far"),
    ("q, Ctrl-C", "leave; every move is saved as it is made"),
]


def frame(
    keyboard: Keyboard, front: int, choices: Choices, prompt: Styled, *, taught: bool
) -> Frame:
    told = _turns(keyboard)
    if keyboard.people and not (keyboard.under_way or taught):
        told[:0] = (TurnSentence(each, each) for each in greetings.short_welcome(keyboard))
    shown = Shown(
        keyboard.latest, keyboard.names, front, choices, company.absences(keyboard.company)
    )
    return Frame(
        _title(keyboard),
        _status(keyboard),
        shown,
        told,
        *prompt,
        prompt_rows=3 if taught else 1,
        news=_news(keyboard),
    )


def prompt(
    keyboard: Keyboard, picker: Picker | None, tutor: Adviser | None, message: Styled, waiting: str
) -> Styled:
    """The message if there is one, or else what the mover is asked, or who is waited for."""
    words, style = message
    if not words:
        return _ask(keyboard, picker, tutor) if picker else (waiting, palette.QUIET)
    if style == palette.WARNING:  # a refusal goes on to say what can be done
        words = f"{words} {_way_on(keyboard, picker, tutor) if picker else waiting}".strip()
    return words, style


def _ask(keyboard: Keyboard, picker: Picker, tutor: Adviser | None) -> Styled:
    if picker.typed:
        return picker.prompt, palette.KEY
    if tutor:
        return f"{tutor.advice(keyboard.view())} {_way_on(keyboard, picker, tutor)}", palette.ADVICE
    name = short_names(keyboard.names, 12)[keyboard.mover - 1]
    return f"{name}: {picker.prompt}", palette.KEY


def _way_on(keyboard: Keyboard, picker: Picker, tutor: Adviser | None) -> str:
    if picker.typed or not tutor:
        return picker.prompt
    view = keyboard.view()
    return f"Press {board_of(view.rules).keys_for(view, tutor.suggestion(view))}."


def _title(keyboard: Keyboard) -> str:
    rules = keyboard.rules
    parts = [cut(rules.name, 18, "…"), round_title(rules, keyboard.view().round)]
    if rules.end.rounds == 1:
        parts[-1] = "One round"
    parts.append(keyboard.voice.short_goal(rules))
    if rules.end.reach:
        parts.append(f"ends at {listed(rules.end.reach, 'or')}")
    return " · ".join(parts)


def _status(keyboard: Keyboard) -> str:
    if keyboard.saved_in:
        return f"saved in {safe(keyboard.saved_in.name)}"
    return keyboard.occasion if keyboard.people else "watching"


def _turns(keyboard: Keyboard) -> list[TurnSentence]:
    return [
        TurnSentence(tell(turn, keyboard.names), tell(turn, keyboard.names, briefly=True))
        for turn in keyboard.turns
    ]


def _news(keyboard: Keyboard) -> str:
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
    notes = list(greetings.welcome(keyboard, in_the_shell=False))
    return pages.help_page(keyboard.rules, keys, notes)


def handover_page(keyboard: Keyboard) -> pages.Page:
    told = [turn.fully for turn in _turns(keyboard)]
    return pages.handover_page(keyboard.names[keyboard.mover - 1], told, {"u,U": "undo"})


def result_page(keyboard: Keyboard) -> pages.Page:
    rules, names, rounds = keyboard.rules, keyboard.names, keyboard.shared.rounds
    if keyboard.winners is None:
        standing = f"{who_leads(rules, rounds[-1].totals, names)} The game ends {ending(rules)}."
        keys = {"enter,space": "next round"} | ({"o,O": "end the game"} if keyboard.people else {})
    else:
        standing, keys = greetings.game_over(keyboard), {"enter,space": "finish"}
    told = [turn.fully for turn in _turns(keyboard)]
    if keyboard.saved_in or keyboard.elsewhere:
        told.insert(0, f"Game code {keyboard.latest.code}: note it, to prove these scores later.")
    return pages.Page(
        tell_ending(keyboard.shared.latest, names),
        partial(result, rules, names, rounds, standing, told),
        keys=keys | {"u,U": ""},
    )
