"""Play on the full screen."""

import asyncio
from contextlib import suppress
from typing import NamedTuple

from ripple_cli.bots.hints import hint
from ripple_cli.engine.moves import Move
from ripple_cli.support.errors import RippleError
from ripple_cli.support.text import safe
from ripple_cli.ui.families.registry import board_of
from ripple_cli.ui.keyboard import Cue, Keyboard
from ripple_cli.ui.kit import palette
from ripple_cli.ui.kit.board import Shown
from ripple_cli.ui.kit.cards import Aim, name_of
from ripple_cli.ui.kit.columns import cut
from ripple_cli.ui.kit.voice import NotUnderstoodError
from ripple_cli.ui.kit.words import round_title, who_leads
from ripple_cli.ui.screen import pages
from ripple_cli.ui.screen.cursor import ARROWS, neighbour
from ripple_cli.ui.screen.frame import Frame, Told
from ripple_cli.ui.screen.held_key import HeldKey
from ripple_cli.ui.screen.pace import NOTICEABLE, SHOW_FOR, Pace
from ripple_cli.ui.screen.window import Window
from ripple_cli.ui.text import greetings
from ripple_cli.ui.text.story import tell, tell_ending
from ripple_cli.ui.tutor import Tutor

_KEYS = [("←↑→↓ Enter", "pick"), ("h", "hint"), ("l", "look, scores")]
_HELP = [
    ("arrows, Enter", "move among the marked cards, and pick one; or click it"),
    ("Esc", "take back a half-typed move"),
    ("h", "a good move and why; Enter then makes it"),
    ("l", "the score sheet, and every card that you may see"),
    ("q, Ctrl-C", "save and leave"),
]


class Input(NamedTuple):
    key: str = ""
    spot: str = ""


class PlayApp(Window):
    """One task follows the keyboard's cues and takes keys from a queue, so none is out of turn."""

    def __init__(
        self, keyboard: Keyboard, tutor: Tutor | None = None, show_for: float = SHOW_FOR
    ) -> None:
        super().__init__()
        self.keyboard, self._tutor, self._pace = keyboard, tutor, Pace(show_for)
        self._board = board_of(keyboard.rules)
        self._inputs: asyncio.Queue[Input] = asyncio.Queue()
        self._held_key = HeldKey()
        self._front = keyboard.people[0]
        self._typed = self._cursor = ""
        self.waiting = False  # for a key that will do more than skip ahead

    def on_mount(self) -> None:
        self._pace.restart()
        self.run_worker(self._follow_cues())

    def pressed(self, key: str, at: float) -> None:
        if self._held_key.lets_through(key, at) and not self.scroll_page(key):
            self._inputs.put_nowait(Input(key=key))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """With a queen to pick, the first q picks it and only the second leaves."""
        picking = self.waiting and not self.page and not self._typed
        return not (parameters == ("q",) and picking and "Q" in self._aim().targets)

    def clicked(self, spot: str) -> None:
        self._inputs.put_nowait(Input(spot=spot))

    async def _follow_cues(self) -> None:
        keyboard = self.keyboard
        try:
            self._draw()
            for cue in keyboard.cues():
                if cue is Cue.SHOW_STEP:
                    await self._show_step()
                elif cue is Cue.PASS_KEYBOARD:
                    told = [tell(turn, keyboard.names) for turn in keyboard.shared.turns]
                    await self._read(pages.handover_page(keyboard.names[keyboard.mover - 1], told))
                elif cue is Cue.WAIT:
                    await self._wait_for_the_others()
                elif cue is Cue.PERSON_MOVES:
                    await self._take_a_move()
        except RippleError as error:
            self.exit(error)
        else:
            self.exit()

    async def _wait_for_the_others(self) -> None:
        keyboard = self.keyboard
        if not await asyncio.to_thread(keyboard.wait, NOTICEABLE):
            self._draw(f"{keyboard.names[keyboard.mover - 1]} is thinking…")

    async def _show_step(self) -> None:
        step = self.keyboard.latest
        by_a_bot = step.moved and step.moved.seat not in self.keyboard.people
        if step.ends_turn and step.moved and not by_a_bot:
            self._forget_inputs()
        if not by_a_bot or await self._pause() or step.ends_turn:
            self._draw()
        if step.scored:
            await self._pause()
            await self._read(self._result_page())

    async def _pause(self) -> bool:
        """Let the last move sink in, if there is time. Any key skips to the next person's turn."""
        if seconds := self._pace.next_pause():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._inputs.get(), seconds)
                self._pace.skip()
        return seconds > 0

    async def _next_input(self) -> Input:
        self.waiting = self._inputs.empty()
        try:
            return await self._inputs.get()
        finally:
            self.waiting = False

    def _forget_inputs(self) -> None:
        """What was pressed, or is still held, was meant for the moment before this one."""
        self._held_key.guard()
        while not self._inputs.empty():
            self._inputs.get_nowait()

    async def _read(self, page: pages.Page, *, any_key: bool = False) -> None:
        self._forget_inputs()
        self.open_page(page)
        while (key := (await self._next_input()).key) not in ("enter", "space") and not (
            any_key and key
        ):
            pass
        self.page = None
        self._pace.restart()
        self._forget_inputs()

    async def _take_a_move(self) -> None:
        keyboard = self.keyboard
        if keyboard.latest.ends_turn:
            self._forget_inputs()
        self._front = keyboard.mover
        self._typed = self._cursor = ""
        if self._tutor:
            self._point_at(self._tutor.suggestion(keyboard.view()))
        message, style = "", ""
        while True:
            self._draw(message, style, aiming=True)
            message, style = "", ""
            key, spot = await self._next_input()
            try:
                if key in ("h", "H"):
                    message, style = self._hint(), palette.ADVICE
                elif key in ("?", "l", "L"):
                    await self._read(self._page_for(key), any_key=True)
                elif words := self._words_after(key, spot):
                    keyboard.play_typed(words)
                    self._pace.restart()
                    return
            except NotUnderstoodError as error:
                message, style = f"{error} {self._options()}", palette.WARNING

    def _words_after(self, key: str, spot: str) -> list[str] | None:
        """Add a key or a click to the move being made, and give its words once it is whole."""
        aim = self._aim()
        if key == "enter":
            key, spot = "", aim.cursor
        if key in ARROWS and aim.targets:
            self._cursor = neighbour(self.canvas.picture, aim.targets, aim.cursor, key)
        elif key in ("escape", "backspace"):
            self._typed = ""
        elif spot or (len(key) == 1 and key.isprintable() and not key.isspace()):
            typed = self._typed + (f" {name_of(spot)} " if spot else key)
            self._typed, words = self._board.read(self.keyboard.view(), typed)
            self._cursor = ""
            return words
        return None

    def _aim(self) -> Aim:
        aim = self._board.aim(self.keyboard.view(), self._typed)
        cursor = self._cursor if self._cursor in aim.targets else next(iter(aim.targets), "")
        return aim._replace(cursor=cursor)

    def _point_at(self, move: Move) -> None:
        self._typed, self._cursor = self._board.point_at(self.keyboard.view(), move)

    def _hint(self) -> str:
        view = self.keyboard.view()
        if self._tutor:
            self._point_at(self._tutor.suggestion(view))
            return self._tutor.advice(view)
        move, reason = hint(view)
        self._point_at(move)
        return f"Hint: {move} (Enter). {reason}"

    def _options(self) -> str:
        return self._board.prompt(self.keyboard.view(), self.keyboard.names, self._typed)

    def _draw(self, message: str = "", style: str = "", *, aiming: bool = False) -> None:
        self.canvas.show(self.frame(message, style, aiming=aiming).draw)

    def frame(self, message: str = "", style: str = "", *, aiming: bool = False) -> Frame:
        keyboard = self.keyboard
        scene = keyboard.latest
        if aiming and not message:
            message, style = self._ask()
        turns = [
            Told(tell(turn, keyboard.names), tell(turn, keyboard.names, briefly=True))
            for turn in keyboard.shared.turns
        ]
        if not (keyboard.under_way or self._tutor):
            turns[:0] = (Told(each, each) for each in greetings.in_brief(keyboard))
        best = "lowest" if keyboard.rules.lowest_wins else "highest"
        return Frame(
            title=f"{keyboard.rules.name}  ·  {round_title(keyboard.rules, scene.view.round)}"
            f"  ·  {best} wins",
            status=f"saved in {safe(keyboard.saved_in.name)}" if keyboard.saved_in else "practice",
            shown=Shown(scene, keyboard.names, self._front, self._aim() if aiming else Aim()),
            turns=turns,
            prompt=message,
            prompt_style=style,
            keys=[*_KEYS, ("?", "help"), ("q", "save and leave" if keyboard.saved_in else "leave")],
            prompt_rows=3 if self._tutor else 1,
        )

    def _ask(self) -> tuple[str, str]:
        keyboard = self.keyboard
        if self._tutor and not self._typed:
            return self._tutor.advice(keyboard.view()), palette.ADVICE
        name = cut(keyboard.names[keyboard.mover - 1], 12, "…")
        return f"{name}: " * (not self._typed) + self._options(), palette.KEY

    def _page_for(self, key: str) -> pages.Page:
        keyboard = self.keyboard
        if key == "?":
            keys = [*self._board.keys(keyboard.rules), *_HELP]
            return pages.help_page(keyboard.rules, keys, list(greetings.welcome(keyboard)))
        return pages.look_page(keyboard.view(), keyboard.names, keyboard.shared.rounds)

    def _result_page(self) -> pages.Page:
        keyboard = self.keyboard
        rounds = keyboard.shared.rounds
        over = keyboard.winners is not None
        leaders = who_leads(keyboard.rules, rounds[-1].totals, keyboard.names)
        standing = greetings.game_over(keyboard) if over else leaders
        last_turns = [tell(turn, keyboard.names) for turn in keyboard.shared.turns]
        return pages.Page(
            tell_ending(keyboard.shared.latest, keyboard.names),
            pages.result_body(keyboard.rules, keyboard.names, rounds, last_turns, standing),
            status=f"Game code {keyboard.latest.code}" if keyboard.saved_in else "",
            enter="finish" if over else "next round",
        )
