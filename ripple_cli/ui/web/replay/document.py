"""Fills in the page's template, and writes it with its style and its script inside."""

import re
import unicodedata
from collections.abc import Callable
from pathlib import Path

from jinja2 import Environment, StrictUndefined
from msgspec.structs import replace

from ripple_cli.audit.audit import Audit
from ripple_cli.audit.verify import Questions, conclude
from ripple_cli.engine.events import Event
from ripple_cli.play.replay import Replay
from ripple_cli.support.files import write_new
from ripple_cli.support.text import listed, safe
from ripple_cli.ui.families.registry import painter_of
from ripple_cli.ui.kit.columns import cut
from ripple_cli.ui.kit.words import Names, goal
from ripple_cli.ui.reports import verdict
from ripple_cli.ui.text.replay_words import introduction
from ripple_cli.ui.text.sheet_story import corrections
from ripple_cli.ui.web.replay.chart import chart_of
from ripple_cli.ui.web.replay.steps import packed, picture
from ripple_cli.ui.web.sources import fingerprint, source


def write_page(
    path: Path, audit: Audit, events: list[Event], *, seat: int | None = None, reveal: bool = False
) -> None:
    write_new(path, page_text(audit, events, seat=seat, reveal=reveal))


def page_text(
    audit: Audit, events: list[Event], *, seat: int | None = None, reveal: bool = False
) -> str:
    """The page of an audit that has run, as one seat saw the game or as everyone did."""
    isolate = _isolator(audit.header.names)
    style, script = source("boxes.css", "replay/page.css"), source("boxes.js", "replay/page.js")
    fields = _findings(audit)
    if not audit.is_sheet:
        replay = Replay(audit, events, reveal=reveal)
        watcher = seat or replay.default_watcher
        fields |= {
            "introduction": list(introduction(replay, watcher)),
            "replay": replay,
            "watcher": watcher,
            "last": picture(replay, len(replay.steps) - 1, watcher),
            "packed": packed(replay, watcher, isolate),
        }
    template = _environment(isolate).from_string(source("replay/page.html.jinja"))
    return template.render(fields, style=style, script=script)


def _findings(audit: Audit) -> dict[str, object]:
    """What the page says of a game and of a score sheet alike."""
    rules, names, file = audit.header.rules, audit.header.names, audit.path.name
    inquiry = conclude(audit, Questions())
    # The page is sent to others, who need not learn the sender's folders.
    inquiry = inquiry._replace(result=replace(inquiry.result, file=file))
    rounds = list(audit.rounds.values())
    sheet = f"{safe(file)}: a score sheet for {rules.name}, played by {listed(names)}."
    return {
        "rules": rules,
        "names": names,
        "result": inquiry.result,
        "introduction": [sheet, *audit.notes],
        "headline": verdict.headline(inquiry),
        "standing": verdict.standing(inquiry),
        "rules_used": list(verdict.rules_used(inquiry)),
        "about_the_code": verdict.about_the_code(inquiry),
        "goal": goal(rules),
        "rounds": rounds,
        "misrecorded": {(wrong.scored.round, wrong.seat) for wrong in audit.wrong_scores},
        "corrections": re.sub(r"\n +", " ", "\n".join(corrections(audit))).splitlines(),
        "chart": chart_of(rounds) if rounds else None,
        "painter": painter_of(rules),
        "replay": None,
    }


def _isolator(names: Names) -> Callable[[str], str]:
    """Fences off names written from right to left, which would reorder the words around them."""
    leftward = [name for name in names if {"R", "AL"} & set(map(unicodedata.bidirectional, name))]
    if not leftward:
        return str
    pattern = re.compile("|".join(map(re.escape, sorted(leftward, key=len, reverse=True))))
    return lambda text: pattern.sub("\u2068\\g<0>\u2069", text)


def _environment(isolate: Callable[[str], str]) -> Environment:
    environment = Environment(
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=lambda value: isolate(value) if type(value) is str else value,
    )
    environment.filters |= {"cut": cut, "fingerprint": fingerprint}
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment
