"""A JSON Schema of rules files, so that an editor can complete and check them."""

from typing import Any

from msgspec import inspect as types

from ripple_cli.engine.cards import LABELS, is_number
from ripple_cli.games import FAMILIES
from ripple_cli.rulebook.shapes import (
    CLEARABLE,
    MERGED,
    choices_of,
    description_of,
    is_card,
    setting_types,
)
from ripple_cli.support.shipped import presets

Schema = dict[str, Any]

# YAML reads a bare 10 as a number.
_CARD = {"enum": [*LABELS, *(int(label) for label in LABELS if is_number(label))]}
_NULL = {"type": "null"}
_NOTHING = {"enum": [None, "none"]}


def json_schema() -> Schema:
    files = {family.rules.__name__: _file(name) for name, family in FAMILIES.items()}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "ripple rules file",
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in files],
        "$defs": files,
    }


def _file(family: str) -> Schema:
    """Nothing is required, since a file that extends another may leave anything out."""
    declared = setting_types(FAMILIES[family].rules)
    settings = {name: _setting(name, kind) for name, kind in declared.items()}
    settings["family"] = {"const": family, "description": "Needed only without extends."}
    settings["extends"] = {
        "type": "string",
        "examples": list(presets()),
        "description": "A preset, or a file beside this one, to take the other settings from.",
    }
    settings["notes"]["propertyNames"] = {"enum": list(settings)}
    settings["end"]["minProperties"] = 1
    return {"type": "object", "properties": settings, "additionalProperties": False}


def _setting(name: str, wanted: types.Type) -> Schema:
    schema = _value(wanted)
    if name in MERGED:
        removals = [_NULL, {"const": 0}] if name == "deck" else [_NULL]
        schema["additionalProperties"] = {"anyOf": [schema["additionalProperties"], *removals]}
    if name in (*MERGED, *CLEARABLE):
        schema = {"anyOf": [schema, _NOTHING]}
    return {"description": description_of(wanted), **schema}


def _value(wanted: types.Type) -> Schema:
    """What the reader of values accepts for a type, in its plain spellings."""
    ways = [_way(kind) for kind in choices_of(wanted)]
    return {"anyOf": ways} if len(ways) > 1 else ways[0]


def _way(kind: types.Type) -> Schema:
    match kind:
        case types.LiteralType():
            return dict(_CARD) if is_card(kind) else {"enum": list(kind.values)}
        case types.BoolType():
            return {"type": "boolean"}
        case types.IntType():
            return {"type": "integer", "minimum": kind.ge, "maximum": kind.le}
        case types.StrType():
            lengths = {"minLength": kind.min_length or 0, "maxLength": kind.max_length}
            return {"type": ["string", "number"], **lengths}
        case types.VarTupleType():
            return _list(kind)
        case types.DictType():
            keys = {"enum": _keys(kind.key_type)} if _keys(kind.key_type) else {}
            values = _value(kind.value_type)
            return {"type": "object", "propertyNames": keys, "additionalProperties": values}
        case types.StructType():
            fields = {field.name: _value(field.type) for field in kind.fields}
            return {"type": "object", "properties": fields, "additionalProperties": False}
    raise TypeError(f"a rules file cannot hold {kind}")


def _list(kind: types.VarTupleType) -> Schema:
    item, fewest = _value(kind.item_type), kind.min_length or 0
    whole = {"type": "array", "items": item, "minItems": fewest, "maxItems": kind.max_length}
    # One item needs no brackets, and nor do none.
    short_forms = [form for length, form in ((1, item), (0, _NOTHING)) if length >= fewest]
    return {"anyOf": [whole, *short_forms]}


def _keys(wanted: types.Type) -> list[str]:
    """Every key that a table can have, or none where any text will do."""
    (kind,) = choices_of(wanted)
    if isinstance(kind, types.IntType):
        return [str(number) for number in range(kind.ge or 0, (kind.le or 0) + 1)]
    return list(LABELS) if is_card(kind) else []
