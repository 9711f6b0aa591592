"""What each trait of a position is worth to `expert`, as tests/benchmarks/fit_expert.py found."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from ripple_cli.engine.frozen import FrozenDict

Worths = Mapping[str, float]


@cache
def fitted(family: str) -> Worths:
    source = files(f"ripple_cli.bots.{family}") / "worths.json"
    return FrozenDict(json.loads(source.read_text(encoding="ascii")))
