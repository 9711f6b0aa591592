"""A JSON Schema of rules files, so that an editor can complete and check them."""

from typing import Any

import msgspec
from msgspec import inspect as types

from ripple_cli.engine.cards import LABELS
from ripple_cli.games import FAMILIES
from ripple_cli.rulebook.shapes import MERGED, choices_of, is_card, setting_types
from ripple_cli.support.shipped import presets

Schema = dict[str, Any]

# YAML reads a bare 10 as a number.
_CARD = {"enum": [*LABELS, *(int(label) for label in LABELS if label.isdigit())]}


def json_schema() -> Schema:
    _, parts = msgspec.json.schema_components([family.rules for family in FAMILIES.values()])
    for part in parts.values():
        part.pop("required", None)  # a file that extends another may leave anything out
        part.pop("description", None)
    ends = parts["Ending"]["properties"]
    parts["Ending"] |= {"minProperties": 1, "maxProperties": 1}
    parts["Ending"]["properties"] = {name: end["anyOf"][0] for name, end in ends.items()}
    for name, family in FAMILIES.items():
        settings = parts[family.rules.__name__]["properties"]
        for setting, kind in setting_types(family.rules).items():
            _as_written(settings[setting], kind, merges=setting in MERGED)
        settings["family"] = {"const": name, "description": "Needed only without extends."}
        settings["extends"] = {
            "type": "string",
            "examples": list(presets()),
            "description": "A preset, or a file beside this one, to take the other settings from.",
        }
        settings["notes"]["propertyNames"] = {"enum": list(settings)}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "ripple rules file",
        "anyOf": [{"$ref": f"#/$defs/{family.rules.__name__}"} for family in FAMILIES.values()],
        "$defs": parts,
    }


def _as_written(schema: Schema, wanted: types.Type, merges: bool) -> None:
    """Turn the schema of a resolved setting into that of one in a file."""
    if merges:
        schema["type"] = ["object", "null"]
        entry = schema["additionalProperties"]
        schema["additionalProperties"] = {"anyOf": [entry, {"type": "null"}]}
    for kind in choices_of(wanted):
        if isinstance(kind, types.VarTupleType) and is_card(kind.item_type):
            schema["items"] = _CARD
        if isinstance(kind, types.DictType) and isinstance(key := kind.key_type, types.IntType):
            numbers = range(key.ge or 0, (key.le or 0) + 1)
            schema["propertyNames"] = {"enum": list(map(str, numbers))}
