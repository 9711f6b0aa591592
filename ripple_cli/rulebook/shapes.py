"""The shapes that settings declare, and the plain text of the nodes that must fit them."""

import re
from functools import cache

import yaml
from msgspec import inspect as types

from ripple_cli.engine.cards import LABELS
from ripple_cli.engine.rules import Rules

# The settings that merge key by key, and in which null removes a key.
MERGED = ("deck", "points", "pair_points", "blocks", "notes")
# Those that merge key by key too, but whose keys are always the same.
GROUPED = ("players", "finisher")
# Other tables that null switches off.
CLEARABLE = ("handicap", "finisher")

_CURLY_QUOTES = "[\u201c\u201e\u2018](.*)[\u201d\u201c\u2019]"


def setting_types(rules: type[Rules]) -> dict[str, types.Type]:
    return _field_types(rules)


@cache  # apart, since mypy takes the class of a struct for unhashable
def _field_types(rules: type) -> dict[str, types.Type]:
    info = types.type_info(rules)
    assert isinstance(info, types.StructType)
    return {field.name: field.type for field in info.fields}


def choices_of(wanted: types.Type) -> list[types.Type]:
    if isinstance(wanted, types.Metadata):
        return choices_of(wanted.type)
    if isinstance(wanted, types.UnionType):
        each = (choice for kind in wanted.types for choice in choices_of(kind))
        return [choice for choice in each if not isinstance(choice, types.NoneType)]
    return [wanted]


def description_of(setting: types.Type) -> str:
    assert isinstance(setting, types.Metadata)
    assert setting.extra_json_schema
    return str(setting.extra_json_schema["description"])


def is_card(kind: types.Type) -> bool:
    return isinstance(kind, types.LiteralType) and set(kind.values) == set(LABELS)


def words_of(choices: list[types.Type]) -> list[str]:
    named = (kind for kind in choices if isinstance(kind, types.LiteralType))
    return [str(word) for kind in named for word in kind.values]


def key_of(node: yaml.Node) -> str:
    """A key or a choice in its usual spelling: `Round end` is `round_end`."""
    return re.sub("[- ]+", "_", text_of(node).lower())


def text_of(node: yaml.Node) -> str:
    if not isinstance(node, yaml.ScalarNode):
        return "[...]" if isinstance(node, yaml.SequenceNode) else "{...}"
    text = " ".join(node.value.split())
    inside = None if text.isascii() else re.fullmatch(_CURLY_QUOTES, text)
    return inside[1] if inside else text
