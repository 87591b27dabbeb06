"""The checks at the door of every matrix and recurrence function."""

from operator import index
from typing import Any, Iterable, List, Optional, Sequence, Sized

_Row = List[Any]  # residues; with no modulus, any ints, floats or Fractions
_Matrix = List[_Row]
_Rows = Sequence[Sequence[Any]]


def _at_least(least: int, number: int, name: str) -> int:
    """`number` as a plain int. A float such as 1e9 + 7 is a TypeError."""
    if index(number) < least:
        raise ValueError(f"{name} must be at least {least}")
    return int(number)


def _checked_mod(mod: Optional[int]) -> Optional[int]:
    return None if mod is None else _at_least(1, mod, "mod")


def _check_width(row: Sized, width: int) -> None:
    if len(row) != width:
        raise ValueError(f"expected a row of {width}, not {len(row)}: {row!r:.40}")


def _checked_row(row: Sequence[Any], width: int, mod: Optional[int]) -> _Row:
    """A new list of residues or, with no modulus, of numbers that cannot wrap."""
    _check_width(row, width)
    if mod:
        return [index(x) % mod for x in row]
    # The plus refuses what is not a number.
    return [int(x) if hasattr(x, "__index__") else +x for x in row]


def _checked_rows(rows: Iterable[Any], width: int, mod: Optional[int]) -> _Matrix:
    return [_checked_row(row, width, mod) for row in rows]
