"""The page for bot authors, followed as a reader would follow it."""

import re
import shlex
import sys
from pathlib import Path

import pytest

import ripple_cli
from ripple_cli import Game

PAGE = (Path(__file__).parents[2] / "docs" / "bots.md").read_text()
THE_BOT, *SCRIPTS = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


@pytest.fixture(autouse=True)
def _the_readers_file(monkeypatch):
    Path("mybot.py").write_text(THE_BOT)
    monkeypatch.syspath_prepend(Path.cwd())
    yield
    sys.modules.pop("mybot", None)


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.splitlines()[-1].strip())
def test_each_script_runs(script):
    if "make_env" in script:
        pytest.importorskip("pettingzoo")
    exec(script, {"__name__": "reader"})


def test_the_command_prints_what_the_page_shows(ripple):
    ((command, shown),) = re.findall(r"```console\n\$ ripple (.*?)\n(.*?)```", PAGE, re.DOTALL)
    assert ripple(*shlex.split(command), "--jobs", 1).out == shown


def test_every_public_name_is_described():
    game = Game()
    things = game, game.view(1), game.view(1).table, Game("skipbo").view(1).table
    names = {name for thing in (ripple_cli, *things) for name in dir(thing) if name[0] != "_"}
    assert {name for name in names if not re.search(rf"[`.]{name}[`(]", PAGE)} == set()
