"""The one way in which any layer finds its part for a family of games."""

from typing import NoReturn, Protocol, TypeVar

from ripple_cli.engine.rules import Rules
from ripple_cli.support.errors import RippleError


class FamilyPart(Protocol):
    """What one layer needs of one family. Being generic in the rules lets mypy check the rest."""

    @property
    def rules(self) -> type[Rules]: ...


P = TypeVar("P", bound=FamilyPart)


class ByFamily(dict[str, P]):
    """A layer's parts, under the names that rules files give their families."""

    def __init__(self, *parts: P) -> None:
        super().__init__((part.rules.family, part) for part in parts)

    def __missing__(self, family: str) -> NoReturn:
        part = type(next(iter(self.values()))).__name__
        raise RippleError(f"That cannot be done in a {family} game, which has no {part}.")

    def of(self, rules: Rules) -> P:
        return self[rules.family]
