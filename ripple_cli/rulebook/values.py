"""Reads YAML nodes as the types that the settings declare, noting every mistake on the way."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

import yaml
from msgspec import inspect as types

from ripple_cli.engine.cards import LABELS, card_named
from ripple_cli.engine.rules import Rules
from ripple_cli.rulebook.document import Document
from ripple_cli.rulebook.mistakes import Mistake, Place
from ripple_cli.text import closest, listed, quoted, safe, whole_number

# The settings that merge key by key, and in which null removes a key.
MERGED = ("deck", "points", "blocks", "notes")

WRONG: Any = object()  # stands for a value whose mistake has been noted

_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_CURLY_QUOTES = re.compile("[\u201c\u201e\u2018](.*)[\u201d\u201c\u2019]")


@cache
def setting_types(rules: type[Rules]) -> dict[str, types.Type]:
    info = types.type_info(rules)
    assert isinstance(info, types.StructType)
    return {field.name: field.type for field in info.fields}


def key_of(node: yaml.Node) -> str:
    """A key or a choice in its usual spelling: `Round end` is `round_end`."""
    return re.sub("[- ]+", "_", text_of(node).lower())


def text_of(node: yaml.Node) -> str:
    if not isinstance(node, yaml.ScalarNode):
        return "[...]" if isinstance(node, yaml.SequenceNode) else "{...}"
    text = " ".join(node.value.split())
    inside = _CURLY_QUOTES.fullmatch(text)
    return inside[1] if inside else text


class ValueReader:
    """Reads one document. Afterwards `mistakes` has all that was wrong with it."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self.mistakes: list[Mistake] = []
        self.places: dict[str, Place] = {}

    def settings(self, known: Mapping[str, types.Type]) -> dict[str, Any]:
        """The settings that were given rightly."""
        found = {}
        for name, key, node in self._fields(self._document.root, known):
            self.places[name] = self._document.place(key)
            if (value := self._read(node, known[name], name)) is not WRONG:
                found[name] = value
        return found

    def _read(self, node: yaml.Node, wanted: types.Type, name: str) -> Any:
        choices = _choices(wanted)
        for kind in choices:
            if isinstance(node, yaml.MappingNode):
                if isinstance(kind, types.DictType):
                    return self._mapping(node, kind, name)
                if isinstance(kind, types.StructType):
                    return self._struct(node, kind, name)
            elif isinstance(kind, types.VarTupleType):
                return self._list(node, kind, name)
            elif isinstance(node, yaml.ScalarNode) and (value := _scalar(node, kind)) is not WRONG:
                return value
        return self._note(node, _complaint(node, choices, name))

    def _mapping(self, node: yaml.MappingNode, kind: types.DictType, name: str) -> dict[Any, Any]:
        found: dict[Any, Any] = {}
        for key_node, value_node in node.value:
            key = self._read(key_node, kind.key_type, f"a key of {name}")
            if key is WRONG:
                continue
            if key in found:
                self._note(key_node, f"{safe(key)} is in {name} twice; keep one of them")
            elif name in MERGED and _removes(value_node, name):
                found[key] = None
            else:
                found[key] = self._read(value_node, kind.value_type, f"{safe(key)} in {name}")
        return {key: value for key, value in found.items() if value is not WRONG}

    def _struct(self, node: yaml.MappingNode, kind: types.StructType, name: str) -> Any:
        known = {field.name: field.type for field in kind.fields}
        before = len(self.mistakes)
        found = {
            field: self._read(value, known[field], f"{field} in {name}")
            for field, _, value in self._fields(node, known)
        }
        return found if len(self.mistakes) == before else WRONG

    def _list(self, node: yaml.Node, kind: types.VarTupleType, name: str) -> Any:
        items = node.value if isinstance(node, yaml.SequenceNode) else [node] * (not _is_null(node))
        values = [self._read(item, kind.item_type, f"each item of {name}") for item in items]
        fewest, most = kind.min_length or 0, kind.max_length or len(values)
        if not fewest <= len(values) <= most:
            return self._note(node, f"{name} must list {fewest} to {most} items, not {len(values)}")
        return WRONG if WRONG in values else values

    def _fields(
        self, node: yaml.MappingNode, known: Mapping[str, object]
    ) -> Iterator[tuple[str, yaml.Node, yaml.Node]]:
        first_lines: dict[str, int] = {}
        for key, value in node.value:
            name = key_of(key)
            if name not in known:
                guess = closest(name, known)
                advice = f"did you mean {guess}?" if guess else f"use one of {listed(known, 'or')}"
                self._note(
                    key, f"unknown setting {safe(text_of(key)[:40])}: {_spaced(key) or advice}"
                )
            elif name in first_lines:
                self._note(key, f"{name} is already set on line {first_lines[name]}; keep one")
            else:
                first_lines[name] = self._document.place(key).line
                yield name, key, value

    def _note(self, node: yaml.Node, message: str) -> Any:
        self.mistakes.append(Mistake(self._document.place(node), message))
        return WRONG


def choices_in_words(wanted: types.Type) -> str:
    """The words that a setting can take, as a sentence, if it takes any."""
    choices = _choices(wanted)
    return f"Use {listed(map(_described, choices), 'or')}." if _words(choices) else ""


def _words(choices: list[types.Type]) -> list[str]:
    named = (kind for kind in choices if isinstance(kind, types.LiteralType))
    return [str(word) for kind in named for word in kind.values]


def _choices(wanted: types.Type) -> list[types.Type]:
    if isinstance(wanted, types.Metadata):
        return _choices(wanted.type)
    if isinstance(wanted, types.UnionType):
        each = (choice for kind in wanted.types for choice in _choices(kind))
        return [choice for choice in each if not isinstance(choice, types.NoneType)]
    return [wanted]


def _is_card(kind: types.Type) -> bool:
    return isinstance(kind, types.LiteralType) and set(kind.values) == set(LABELS)


def _is_null(node: yaml.Node) -> bool:
    return text_of(node).lower() in ("", "~", "null")


def _removes(node: yaml.Node, name: str) -> bool:
    # A value left blank is more often forgotten than meant.
    return bool(text_of(node)) and (_is_null(node) or (name == "deck" and text_of(node) == "0"))


def _scalar(node: yaml.ScalarNode, kind: types.Type) -> Any:
    text = text_of(node)
    if _is_card(kind):
        return card_named(text) or WRONG
    if isinstance(kind, types.LiteralType):
        return key_of(node) if key_of(node) in kind.values else WRONG
    if isinstance(kind, types.BoolType):
        return _BOOLEANS.get(text.lower(), WRONG)
    if isinstance(kind, types.IntType):
        number = whole_number(text)
        assert kind.ge is not None
        assert kind.le is not None
        return number if number is not None and kind.ge <= number <= kind.le else WRONG
    if isinstance(kind, types.StrType):
        fits = (kind.min_length or 0) <= len(safe(text)) <= (kind.max_length or 100)
        return safe(text) if fits else WRONG
    return WRONG


def _complaint(node: yaml.Node, choices: list[types.Type], name: str) -> str:
    text = text_of(node)
    if _is_card(choices[0]):
        guess = closest(text, ("ace", "jack", "queen", "king", "joker", "skipbo", *LABELS))
        advice = f"did you mean {card_named(guess)}?" if guess else f"use {listed(LABELS, 'or')}"
        return f"unknown card {quoted(text)}: {_spaced(node) or advice}"
    words = _words(choices)
    guess = "none" if "none" in words and _BOOLEANS.get(text.lower()) is False else None
    guess = guess or closest(text, words)
    wanted = listed((_described(kind) for kind in choices), "or")
    given = quoted(text) if text else "left blank"
    return f"{name} must be {wanted}, not {given}" + (f": did you mean {guess}?" if guess else "")


def _spaced(node: yaml.Node) -> str:
    return "put a space after the colon" if re.search(":[^ ]", text_of(node)) else ""


def _described(kind: types.Type) -> str:
    if isinstance(kind, types.IntType):
        return f"a whole number from {kind.ge} to {kind.le}"
    if isinstance(kind, types.LiteralType):
        return listed(kind.values, "or")
    if isinstance(kind, types.BoolType):
        return "true or false"
    if isinstance(kind, types.StrType):
        return f"text of up to {kind.max_length or 100} characters"
    if isinstance(kind, types.StructType):
        return f"a table with {listed((field.name for field in kind.fields), 'or')}"
    if isinstance(kind, types.VarTupleType):
        return "a list in square brackets"
    return "a table, as in {key: value}"
