"""A commented rules file to start house rules from."""

import json
import re
import textwrap

import yaml

from ripple_cli.engine.cards import LABELS
from ripple_cli.engine.rules import PROSE, Rules
from ripple_cli.rulebook.advice import choices_in_words
from ripple_cli.rulebook.shapes import description_of, setting_types

_OPENING = """\
# House rules. Each setting below shows the value that it has now. To change one, take away
# the "#" at the start of its line and edit the value. Tables of cards and blocks merge key by
# key, so list only what differs, and write null to remove a key.
"""


def template(rules: Rules, extends: str, name: str) -> str:
    lines = [_OPENING, f"extends: {_scalar(extends)}", f"name: {_scalar(name)}"]
    values = rules.every_setting()
    for setting, kind in setting_types(type(rules)).items():
        if setting in (*PROSE, "name"):
            continue
        about = f"{description_of(kind)} {choices_in_words(kind)}"
        comment = textwrap.wrap(about, 96, initial_indent="## ", subsequent_indent="## ")
        lines += ["", *comment, f"#{setting}: {flow(values[setting])}"]
    return "\n".join(lines) + "\n"


def flow(value: object) -> str:
    """A setting's value as it is written in a rules file."""
    if isinstance(value, dict):
        keys = sorted(value, key=lambda key: LABELS.index(key) if key in LABELS else -1)
        return "{" + ", ".join(f"{key}: {flow(value[key])}" for key in keys) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(flow, value))}]"
    return value if isinstance(value, str) else json.dumps(value)


def _scalar(text: str) -> str:
    """The text, in quotes wherever an editor's YAML would read it as anything else."""
    bare = re.fullmatch(r"[^\W\d][\w.-]*", text) and yaml.safe_load(text) == text
    return text if bare else json.dumps(text, ensure_ascii=False)
