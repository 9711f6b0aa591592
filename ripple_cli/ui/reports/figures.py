"""Estimates and tables as plain text."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len

from ripple_cli.analysis.estimates import Estimate


class Notation(NamedTuple):
    """How one kind of figure is written."""

    digits: int = 1
    percent: bool = False
    signed: bool = False

    def number(self, value: float) -> str:
        rounded = round(value * (100 if self.percent else 1), self.digits) + 0.0
        return f"{rounded:{'+' if self.signed and rounded else ''}.{self.digits}f}"

    def mean(self, value: float) -> str:
        return self.number(value) + ("%" if self.percent else "")

    def interval(self, estimate: Estimate) -> str:
        """With the digits that it takes to tell its ends apart. An exact figure has none."""
        if estimate.low == estimate.high:
            return ""
        low, high = self.number(estimate.low), self.number(estimate.high)
        if low == high:
            return self._replace(digits=self.digits + 1).interval(estimate)
        return f"({low} to {high})"

    def cells(self, estimate: Estimate) -> tuple[str, str]:
        return self.mean(estimate.mean), self.interval(estimate)


def table(rows: Sequence[Sequence[str]], aligned: str) -> list[str]:
    """Rows in columns. `aligned` has < or > for each, and ( for an interval beside its mean."""
    widths = [max(cell_len(row[at]) for row in rows) for at in range(len(aligned))]
    lines = []
    for row in rows:
        line = ""
        for cell, width, align in zip(row, widths, aligned, strict=True):
            gap = "" if not line else " " if align == "(" else "  "
            padding = " " * (width - cell_len(cell))
            line += gap + (padding + cell if align == ">" else cell + padding)
        lines.append(line.rstrip())
    return lines
