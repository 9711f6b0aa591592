"""Makes the README's picture of the table again: python docs/picture.py"""

import asyncio
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from ripple_cli.ui.session import Cue, Session

from ripple_cli import load_rules, make_bot
from ripple_cli.log.header import GameHeader
from ripple_cli.play.seating import seat_players
from ripple_cli.ui.screen.play import PlayApp

SEED = "275"


def in_mid_ripple(log: Path) -> Session:
    rules = load_rules("ripple")
    players = seat_players(rules, 4, 1, ("Ann", "Ben", "Cy", "Gran"), "easy")
    session, record = Session.begin(GameHeader(players=players, rules=rules, seed=SEED, first=None))
    record.save_as(log)
    for cue in session.cues():
        if cue is Cue.BOT_MOVES:
            session.play(session.think())
        elif cue is Cue.PERSON_MOVES:
            view = session.view()
            if view.round > 1 and view.turns > 12 and view.table.phase == "uncovered":
                break
            session.play(make_bot("easy").choose(view))
    record.close()
    return session


async def screenshot() -> str:
    with TemporaryDirectory() as folder:
        app = PlayApp(in_mid_ripple(Path(folder, "game.log")))
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.pause(0.5)
        return app.export_screenshot(title="ripple play --players 4")


if __name__ == "__main__":
    # Without its web font, the picture asks nothing of the network.
    svg = re.sub(r"@font-face \{.*?\}", "", asyncio.run(screenshot()), flags=re.DOTALL)
    svg = svg.replace("Fira Code", "DejaVu Sans Mono, Menlo, Consolas")
    Path(__file__).with_name("table.svg").write_text(svg, encoding="utf-8")
