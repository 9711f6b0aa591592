"""Where the presets and sample games are, in any kind of install."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]


def _folder(name: str) -> Path:
    # A wheel holds the folder inside the package; a checkout holds it at the top level.
    inside = _PACKAGE / name
    return inside if inside.is_dir() else _PACKAGE.parent / name


@cache
def presets() -> Mapping[str, Path]:
    return {path.stem: path for path in sorted(_folder("rules").glob("*.yaml"), key=_stem)}


def samples() -> dict[str, Path]:
    return {path.stem: path for path in sorted(_folder("replays").glob("*.log"), key=_stem)}


def _stem(path: Path) -> str:
    return path.stem
