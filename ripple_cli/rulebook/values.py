"""Reads YAML nodes as the types that the settings declare, noting every mistake on the way."""

from collections.abc import Iterator, Mapping
from typing import Any

import yaml
from msgspec import inspect as types

from ripple_cli.engine.cards import card_named
from ripple_cli.rulebook.advice import unknown_key, wrong_value
from ripple_cli.rulebook.document import RulesFile
from ripple_cli.rulebook.mistakes import RulesMistake, SourceLine
from ripple_cli.rulebook.shapes import CLEARABLE, MERGED, choices_of, is_card, key_of, text_of
from ripple_cli.support.text import closest, quoted, safe, whole_number

WRONG: Any = object()  # stands for a value whose mistake has been noted

_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NULLS = ("~", "null")


class ValueReader:
    """Reads one document. Afterwards `mistakes` has all that was wrong with it."""

    def __init__(self, document: RulesFile, inherited: Mapping[str, Any]) -> None:
        self._document = document
        self._inherited = inherited
        self.mistakes: list[RulesMistake] = []
        self.places: dict[str, SourceLine] = {}
        self.doubtful: set[str] = set()  # settings that may not be as the writer meant them

    def settings(self, known: Mapping[str, types.Type]) -> dict[str, Any]:
        """The settings that were given rightly. In a merged one, None removes a key."""
        found = {}
        for name, key, node in self._fields(self._document.root, known):
            self.places[name] = self._document.place(key)
            before = len(self.mistakes)
            if (value := self._setting(node, known[name], name)) is not WRONG:
                found[name] = value
            if name == "notes" and isinstance(node, yaml.MappingNode):
                self._check_subjects(node, known)
            if len(self.mistakes) > before:
                self.doubtful.add(name)
        return found

    def _setting(self, node: yaml.Node, wanted: types.Type, name: str) -> Any:
        if name in MERGED:
            return self._merging(node, wanted, name)
        if name in CLEARABLE and key_of(node) in (*_NULLS, "none"):
            (table,) = choices_of(wanted)
            fields = table.fields if isinstance(table, types.StructType) else ()
            return {field.name: field.default for field in fields}
        return self._read(node, wanted, name)

    def _merging(self, node: yaml.Node, wanted: types.Type, name: str) -> Any:
        inherited = self._inherited.get(name, {})
        if key_of(node) in (*_NULLS, "none"):
            return dict.fromkeys(inherited)
        if inherited and isinstance(node, yaml.MappingNode) and not node.value:
            advice = f"to have none, write {name}: null"
            return self._note(node, f"{name} merges key by key, so {{}} changes nothing; {advice}")
        return self._read(node, wanted, name)

    def _check_subjects(self, notes: yaml.MappingNode, known: Mapping[str, object]) -> None:
        for key, _ in notes.value:
            if (subject := text_of(key)) not in known:
                guess = closest(subject, known)
                advice = f"did you mean {guess}?" if guess else "use name for a general one"
                self._note(key, f"a note goes under a setting, not {quoted(subject)}: {advice}")

    def _read(self, node: yaml.Node, wanted: types.Type, name: str) -> Any:
        for kind in choices_of(wanted):
            if isinstance(node, yaml.MappingNode):
                if isinstance(kind, types.DictType):
                    return self._mapping(node, kind, name)
                if isinstance(kind, types.StructType):
                    return self._struct(node, kind, name)
            elif isinstance(kind, types.VarTupleType):
                return self._list(node, kind, name)
            elif isinstance(node, yaml.ScalarNode) and (value := _scalar(node, kind)) is not WRONG:
                return value
        return self._note(node, wrong_value(node, wanted, name))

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
        alone = [] if key_of(node) in ("", "none", *_NULLS) else [node]
        items = node.value if isinstance(node, yaml.SequenceNode) else alone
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
                complaint, meant = unknown_key(key, known)
                self._note(key, complaint)
                self.doubtful.update([meant] if meant else [])
            elif name in first_lines:
                self._note(key, f"{name} is already set on line {first_lines[name]}; keep one")
            else:
                first_lines[name] = self._document.place(key).line
                yield name, key, value

    def _note(self, node: yaml.Node, message: str) -> Any:
        self.mistakes.append(RulesMistake(self._document.place(node), message))
        return WRONG


def _removes(node: yaml.Node, name: str) -> bool:
    # A blank does not: it is more often forgotten than meant.
    return key_of(node) in _NULLS or (name == "deck" and text_of(node) == "0")


def _scalar(node: yaml.ScalarNode, kind: types.Type) -> Any:
    text = text_of(node)
    if is_card(kind):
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
        fits = (kind.min_length or 0) <= len(safe(text)) <= (kind.max_length or len(safe(text)))
        return safe(text) if fits else WRONG
    return WRONG
