"""Checks of the arguments of the matrix, recurrence and walk functions."""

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


def _numbers(row: Iterable[Any], name: str, mod: Optional[int]) -> _Row:
    """A new list of the row's numbers, reduced if there is a modulus."""
    try:
        if mod:
            return [index(x) % mod for x in row]
        # int() keeps NumPy's integers from overflowing; x - 0 fails on a non-number.
        return [int(x) if hasattr(x, "__index__") else x - 0 for x in row]
    except TypeError as error:
        raise TypeError(f"cannot use {name}: {error}") from None


def _check_width(row: Sized, width: int, name: str) -> None:
    if len(row) != width:
        raise ValueError(f"{name} has length {len(row)}, but needs {width}")


def _checked_row(row: Iterable[Any], width: int, name: str, mod: Optional[int]) -> _Row:
    numbers = _numbers(row, name, mod)
    _check_width(numbers, width, name)
    return numbers


def _checked_square(a: _Rows, mod: Optional[int]) -> _Matrix:
    rows = [_numbers(row, "a row of matrix a", mod) for row in a]
    if any(len(row) != len(rows) for row in rows):
        raise ValueError(f"matrix a must be square: each row needs length {len(rows)}")
    return rows
