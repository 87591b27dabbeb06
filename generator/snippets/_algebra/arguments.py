"""Checks of the arguments of the matrix, recurrence and walk functions."""

from itertools import chain
from operator import index
from typing import Any, Iterable, List, Optional, Sequence

_Row = List[Any]  # residues; with no modulus, any ints, floats or Fractions
_Matrix = List[_Row]
_Rows = Sequence[Sequence[Any]]


def _at_least(least: int, number: int, name: str) -> int:
    """`number` as a plain int."""
    if not hasattr(number, "__index__"):
        raise TypeError(f"{name} must be an int, such as 10**9, and not {number!r}")
    if index(number) < least:
        raise ValueError(f"{name} must be at least {least}")
    return int(number)


def _checked_mod(mod: Optional[int]) -> Optional[int]:
    return None if mod is None else _at_least(1, mod, "mod")


def _check_is_list(row: Any, name: str) -> None:
    """Bytes would be read as the codes of their characters, and a dict as its keys."""
    if isinstance(row, (bytes, bytearray, dict, set, frozenset)):
        raise TypeError(f"{name} must be a list, not of type {type(row).__name__}")


def _without_numpy(value: Any) -> Any:
    """One of NumPy's numbers, which can overflow, as Python's own."""
    return value.item() if getattr(value, "shape", None) == () else value


def _plain(number: Any) -> Any:
    number = _without_numpy(number)
    if isinstance(number, float):
        return number
    return int(number) if hasattr(number, "__index__") else number - 0  # fails on text


def _numbers(row: Iterable[Any], name: str, mod: Optional[int]) -> _Row:
    """A new list of the row's numbers, reduced if there is a modulus."""
    _check_is_list(row, name)
    try:
        if mod:
            return [index(x) % mod for x in row]
        return [x if type(x) is int or type(x) is float else _plain(x) for x in row]
    except TypeError as error:
        raise TypeError(f"cannot use {name}: {error}") from None


def _has_floats(rows: _Rows) -> bool:
    """Whether the answers will be floats. Complex numbers are left to themselves."""
    kinds = set(map(type, chain.from_iterable(rows)))
    return complex not in kinds and any([issubclass(kind, float) for kind in kinds])


def _check_width(row: Sequence[Any], width: int, name: str) -> None:
    if type(row) is not list:
        _check_is_list(row, name)
    if len(row) != width:
        raise ValueError(f"{name} has length {len(row)}, but needs {width}")


def _checked_row(row: Iterable[Any], width: int, name: str, mod: Optional[int]) -> _Row:
    numbers = _numbers(row, name, mod)
    _check_width(numbers, width, name)
    return numbers


def _checked_square(a: _Rows, mod: Optional[int]) -> _Matrix:
    _check_is_list(a, "matrix a")
    rows = [_numbers(row, "a row of matrix a", mod) for row in a]
    if any(len(row) != len(rows) for row in rows):
        raise ValueError(f"matrix a must be square: each row needs length {len(rows)}")
    return rows
