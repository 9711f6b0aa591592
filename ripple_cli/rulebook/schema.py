"""A JSON Schema of rules files, so that an editor can complete and check them."""

from typing import Any

import msgspec

from ripple_cli.engine.cards import LABELS
from ripple_cli.games import FAMILIES
from ripple_cli.rulebook.shapes import MERGED
from ripple_cli.shipped import presets

# YAML reads a bare 10 as a number.
_CARD = {"enum": [*LABELS, *(int(label) for label in LABELS if label.isdigit())]}


def json_schema() -> dict[str, Any]:
    _, parts = msgspec.json.schema_components([family.rules for family in FAMILIES.values()])
    for part in parts.values():
        part.pop("required", None)  # a file that extends another may leave anything out
        part.pop("description", None)
    for name, family in FAMILIES.items():
        settings = parts[family.rules.__name__]["properties"]
        settings["family"] = {"const": name, "description": "Needed only without extends."}
        settings["extends"] = {
            "type": "string",
            "examples": list(presets()),
            "description": "A preset, or a file beside this one, to take the other settings from.",
        }
        for merged in settings.keys() & MERGED:
            value = settings[merged]["additionalProperties"]
            settings[merged]["additionalProperties"] = {"anyOf": [value, {"type": "null"}]}
            settings[merged]["type"] = ["object", "null"]
        for cards in settings.keys() & {"build", "wild"}:
            settings[cards]["items"] = _CARD
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "ripple rules file",
        "anyOf": [{"$ref": f"#/$defs/{family.rules.__name__}"} for family in FAMILIES.values()],
        "$defs": parts,
    }
