"""Whole games over real sockets."""

import asyncio
from pathlib import Path

import pytest

from ripple_cli import verify
from tests.net.hosting import hosted, visit
from tests.playing import PRESETS


@pytest.mark.parametrize("preset", PRESETS)
def test_programs_play_every_preset_to_a_sound_log(preset):
    async def scene(guests):
        ann, ben = await guests.seated(name="Ann"), await guests.seated(name="Ben")
        table.start()
        assert (await guests.get("/log")).status == 409
        over, also = await asyncio.gather(ann.play(1), ben.play(2))
        assert over == also
        return over, (await guests.get("/log")).body

    with hosted(preset, players=None) as table:
        over, log = visit(table, scene)
    assert log == Path("game.log").read_bytes()
    report = verify("game.log")
    assert (report.verdict, list(report.totals)) == ("sound", over["totals"])
