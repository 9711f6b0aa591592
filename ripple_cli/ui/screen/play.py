"""Play on the full screen."""

import asyncio
from contextlib import suppress
from typing import NamedTuple

from ripple_cli.bots.hints import hint
from ripple_cli.engine.events import ONLOOKER
from ripple_cli.engine.moves import Move
from ripple_cli.support.errors import RippleError
from ripple_cli.support.text import safe
from ripple_cli.ui.families.registry import board_of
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
from ripple_cli.ui.session import Cue, Session
from ripple_cli.ui.text import greetings
from ripple_cli.ui.text.story import tell_ending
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
    """One task follows the session's cues and takes keys from a queue, so none is out of turn."""

    def __init__(
        self, session: Session, tutor: Tutor | None = None, show_for: float = SHOW_FOR
    ) -> None:
        super().__init__()
        self.session, self._tutor, self._pace = session, tutor, Pace(show_for)
        self._board = board_of(session.rules)
        self._inputs: asyncio.Queue[Input] = asyncio.Queue()
        self._held_key = HeldKey()
        self._front = session.people[0]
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
        session = self.session
        try:
            if session.shown >= 0:
                self._draw()
            for cue in session.cues():
                if cue is Cue.SHOW_STEP:
                    await self._show_step()
                elif cue is Cue.PASS_KEYBOARD:
                    told = [session.story(at) for at in session.latest_turns()]
                    await self._read(pages.handover_page(session.names[session.seat - 1], told))
                elif cue is Cue.BOT_MOVES:
                    await self._let_the_bot_move()
                else:
                    await self._take_a_move()
        except RippleError as error:
            self.exit(error)
        else:
            self.exit()

    async def _let_the_bot_move(self) -> None:
        session = self.session
        thinking = asyncio.ensure_future(asyncio.to_thread(session.think))
        if not (await asyncio.wait([thinking], timeout=NOTICEABLE))[0]:
            self._draw(f"{session.names[session.seat - 1]} is thinking…")
        session.play(await thinking)

    async def _show_step(self) -> None:
        step = self.session.step
        by_a_bot = step.number and step.seat not in self.session.people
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
        session = self.session
        if session.step.ends_turn:
            self._forget_inputs()
        self._front = session.seat
        self._typed = self._cursor = ""
        if self._tutor:
            self._point_at(self._tutor.suggestion(session.view()))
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
                    session.play_typed(words)
                    self._pace.restart()
                    if session.timeline.steps[-1].ends_turn:
                        self._forget_inputs()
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
            self._typed, words = self._board.read(self.session.view(), typed)
            self._cursor = ""
            return words
        return None

    def _aim(self) -> Aim:
        aim = self._board.aim(self.session.view(), self._typed)
        cursor = self._cursor if self._cursor in aim.targets else next(iter(aim.targets), "")
        return aim._replace(cursor=cursor)

    def _point_at(self, move: Move) -> None:
        self._typed, self._cursor = self._board.point_at(self.session.view(), move)

    def _hint(self) -> str:
        view = self.session.view()
        if self._tutor:
            self._point_at(self._tutor.suggestion(view))
            return self._tutor.advice(view)
        move, reason = hint(view)
        self._point_at(move)
        return f"Hint: {move} (Enter). {reason}"

    def _options(self) -> str:
        return self._board.prompt(self.session.view(), self.session.names, self._typed)

    def _draw(self, message: str = "", style: str = "", *, aiming: bool = False) -> None:
        self.canvas.show(self.frame(message, style, aiming=aiming).draw)

    def frame(self, message: str = "", style: str = "", *, aiming: bool = False) -> Frame:
        session = self.session
        scene = session.timeline.scene(session.shown, session.watcher)
        if aiming and not message:
            message, style = self._ask()
        turns = [
            Told(session.story(at), session.story(at, briefly=True))
            for at in session.latest_turns()
        ]
        if not (session.under_way or self._tutor):
            turns[:0] = (Told(each, each) for each in greetings.in_brief(session))
        best = "lowest" if session.rules.lowest_wins else "highest"
        return Frame(
            title=f"{session.rules.name}  ·  {round_title(session.rules, scene.view.round)}"
            f"  ·  {best} wins",
            status=f"saved in {safe(session.path.name)}" if session.path else "practice",
            shown=Shown(scene, session.names, self._front, self._aim() if aiming else Aim()),
            turns=turns,
            prompt=message,
            prompt_style=style,
            keys=[*_KEYS, ("?", "help"), ("q", "save and leave" if session.path else "leave")],
            prompt_rows=3 if self._tutor else 1,
        )

    def _ask(self) -> tuple[str, str]:
        session = self.session
        if self._tutor and not self._typed:
            return self._tutor.advice(session.view()), palette.ADVICE
        name = cut(session.names[session.seat - 1], 12, "…")
        return f"{name}: " * (not self._typed) + self._options(), palette.KEY

    def _page_for(self, key: str) -> pages.Page:
        session = self.session
        if key == "?":
            keys = [*self._board.keys(session.rules), *_HELP]
            return pages.help_page(session.rules, keys, list(greetings.welcome(session)))
        return pages.look_page(session.view(), session.names, session.timeline.scored_rounds())

    def _result_page(self) -> pages.Page:
        session = self.session
        rounds = session.timeline.scored_rounds(session.shown)
        over = session.winners is not None
        leaders = who_leads(session.rules, rounds[-1].totals, session.names)
        standing = greetings.game_over(session) if over else leaders
        last_turns = [session.story(at) for at in session.latest_turns()]
        return pages.Page(
            tell_ending(session.timeline.scene(session.shown, ONLOOKER), session.names),
            pages.result_body(session.rules, session.names, rounds, last_turns, standing),
            status=f"Game code {session.code_of_step}" if session.path else "",
            enter="finish" if over else "next round",
        )
