"""A real server on loopback, in this process, and guests that speak to it over real sockets."""

import asyncio
import json
import random
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

import aiohttp

from ripple_cli.bots.lineup import lineup_of
from ripple_cli.net.hosting import hosting
from ripple_cli.net.links import Address
from ripple_cli.net.open_table import OpenTable
from ripple_cli.net.page import Document, Page
from ripple_cli.net.room import Room
from ripple_cli.play.host import Host
from ripple_cli.play.match import Match
from ripple_cli.play.plan import TablePlan

PATIENCE = 60
BLANK = Page(lambda: Document("table", "default-src 'none'"), lambda *_: "replay", lambda: None)


@contextmanager
def hosted(
    rules="golf-4",
    players=2,
    *,
    seed="42",
    rounds=1,
    page=BLANK,
    url=None,
    places=None,
    stays_open=False,
):
    """An open lobby with nobody at its keyboard. `start()` deals, and again for another game."""
    asked = TablePlan(rules=rules, players=players, humans=0, bots=("easy",), rounds=rounds)
    plan = OpenTable(asked, seed)
    room = Room(plan.rules.name, (), plan.places(places), stays_open=stays_open)

    def host_for(guests):
        header = plan.header_for(guests)
        match = Match.begin(header)
        match.record.save_as(Path("game.log"), or_beside=True)
        return Host(header, match, lineup_of(header))

    def start(guests=0):
        assert room.wait_until(lambda: len(room.joined) >= guests, PATIENCE)
        if room.host:
            room.host.close()
        host = table.begin(host_for)
        host.start()
        return host

    with hosting(room, page, Address("127.0.0.1", 0), url) as table:
        table.start = start
        try:
            yield table
        finally:
            if room.host:
                room.host.close()


class Program:
    """A guest that knows only the documented messages."""

    def __init__(self, socket):
        self.socket, self.texts, self.key = socket, [], None

    async def send(self, kind, **fields):
        await self.socket.send_json({"type": kind, **fields})

    async def next(self, *kinds):
        """The next message of one of these types, or None once the socket is closed."""
        while (frame := await self.socket.receive(PATIENCE)).type == aiohttp.WSMsgType.TEXT:
            self.texts.append(frame.data)
            if (message := json.loads(frame.data))["type"] in kinds:
                return message
        return None

    async def join(self, **fields):
        await self.send("join", **fields)
        answer = await self.next("seated", "refused")
        self.key = answer.get("key")
        return answer

    async def turn(self):
        """The next update that waits for this seat, or the end."""
        while (message := await self.next("update", "over")) and message["type"] == "update":
            if message["view"]["legal_moves"]:
                break
        return message

    async def play(self, seed=0):
        """Random moves, to the end of the game."""
        chance = random.Random(seed)
        while (message := await self.turn()) and message["type"] == "update":
            move = chance.choice(message["view"]["legal_moves"])
            await self.send("move", n=message["n"], move=move)
        return message


class Visitors:
    def __init__(self, session, link):
        self.session, self.link = session, link

    async def connect(self, **options):
        return Program(await self.session.ws_connect(f"{self.link}/ws", max_msg_size=0, **options))

    async def seated(self, **fields):
        program = await self.connect()
        assert (answer := await program.join(**fields))["type"] == "seated", answer
        return program

    async def watching(self):
        program = await self.connect()
        await program.send("watch")
        await program.next("lobby")
        return program

    async def get(self, path=""):
        async with self.session.get(self.link + path) as response:
            response.body = await response.read()
            return response


@asynccontextmanager
async def visitors(link):
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        yield Visitors(session, link)


def visit(table, scene):
    """Run `async def scene(visitors)` against a table."""

    async def run():
        async with visitors(table.link) as guests:
            return await scene(guests)

    return asyncio.run(run())
