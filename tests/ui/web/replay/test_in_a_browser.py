import shutil
from pathlib import Path

import pytest

from ripple_cli.audit.audit import Audit
from ripple_cli.engine.events import ONLOOKER
from ripple_cli.play.replay import Cursor, Replay
from ripple_cli.ui.text.replay_words import place, story
from tests.ui.web.replay.pages import ODD_NAMES, forged, new_log, page_of

playwright = pytest.importorskip("playwright.sync_api")
CHROMIUM = shutil.which("chromium")
pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="needs chromium")

PHONE = {"width": 360, "height": 640}
WIDEST = "() => document.documentElement.scrollWidth"


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def visit(browser):
    """Opens a log's page on a phone. It may ask for nothing more, and log nothing."""
    tabs, complaints = [], []

    def open_page(log, scripts=True):
        address = page_of(log).path.as_uri()
        tabs.append(tab := browser.new_page(viewport=PHONE, java_script_enabled=scripts))
        tab.on("request", lambda asked: asked.url == address or complaints.append(asked.url))
        tab.on("console", lambda message: complaints.append(message.text))
        tab.on("pageerror", lambda error: complaints.append(error))
        tab.goto(address)
        return tab

    yield open_page
    for tab in tabs:
        tab.close()
    assert complaints == []


def test_buttons_and_keys_step_as_every_other_replay_does(visit):
    log = forged(new_log(rounds=2))
    audit = Audit(log)
    replay = Replay(audit, list(audit))
    cursor, tab = Cursor(replay), visit(log)
    move_by = {"move": cursor.by_moves, "turn": cursor.by_turn, "round": cursor.by_round}

    def check():
        told = place(replay, cursor.index) + story(replay, cursor.index, ONLOOKER)
        assert tab.text_content("#words").startswith(told)

    check()
    for word, direction, units in ("Next", 1, "round turn move"), ("Previous", -1, "move turn"):
        for unit in units.split():
            tab.click(f"[aria-label='{word} {unit}']")
            move_by[unit](direction)
            check()
    for key, unit, direction in [
        *[("ArrowRight", "move", 1), ("Shift+ArrowRight", "turn", 1), ("ArrowLeft", "move", -1)],
        *[("n", "round", 1), ("ArrowRight", "move", 1), ("Shift+ArrowLeft", "turn", -1)],
        *[("p", "round", -1)] * 3,
    ]:
        tab.keyboard.press(key)
        move_by[unit](direction)
        check()
    tab.fill("#slider", "7")
    cursor.index = 7
    check()
    tab.click("[aria-label='Previous round']")
    cursor.by_round(-1)
    check()
    tab.click("text=See where it happens")
    playwright.expect(tab.locator("#words .fault")).to_be_in_viewport()


@pytest.mark.parametrize(
    ("house_rules", "players"),
    [
        ("extends: ripple-skipbo\ncolumns: 8\ndecks: 3\nflips: 0\nturn_limit: 2", 10),
        ("extends: skipbo-teams\nhand: 8\nbuild_piles: 6\ndiscard_piles: 6\nstock: 1", 6),
    ],
    ids=["grid", "stock"],
)
def test_the_largest_tables_and_oddest_names_fit_a_phone(visit, house_rules, players):
    Path("house.yaml").write_text(house_rules)
    tab = visit(new_log("house.yaml", ODD_NAMES[:players]))
    assert tab.locator("#table .name").first.text_content() == ODD_NAMES[0]
    tab.evaluate("document.querySelector('#replay').scrollIntoView()")
    for key in "Shift+ArrowRight", "Shift+ArrowRight", "n":
        tab.keyboard.press(key)
        assert tab.evaluate(WIDEST) == PHONE["width"]
        playwright.expect(tab.locator("#table .moving")).to_be_in_viewport()


def test_without_scripts_the_last_table_shows_and_no_button_does(visit):
    tab = visit(new_log(), scripts=False)
    assert "Round 1 is over" in tab.inner_text("#words")
    assert tab.locator("article .card:visible").count() == 20
    assert tab.locator("button:visible").count() == 0
