"""Arguments and arithmetic that matrices and recurrences share."""

import sys
from operator import index
from typing import Iterable, List, Optional

_ON_PYPY = sys.implementation.name == "pypy"


def _jit_wins(largest: int) -> bool:
    """Whether plain loops on numbers up to `largest` compile to machine code."""
    return _ON_PYPY and largest <= 2**63 - 1


def _at_least(least: int, number: int, name: str) -> int:
    """`number` as a plain int. A float such as 1e9 + 7 is a TypeError."""
    number = index(number)
    if number < least:
        raise ValueError(f"{name} must be at least {least}")
    return number


def _checked_mod(mod: Optional[int]) -> Optional[int]:
    return None if mod is None else _at_least(1, mod, "mod")


def _residues(numbers: Iterable[int], mod: Optional[int]) -> List[int]:
    """A new list of plain ints, reduced if there is a modulus."""
    if mod is None:
        return [int(index(x)) for x in numbers]
    return [index(x) % mod for x in numbers]


def _inverse(number: int, mod: int) -> Optional[int]:
    """1 / number, or None if it shares a factor with mod."""
    a, b, x, y = number, mod, 1, 0
    while b:
        quotient = a // b
        a, b, x, y = b, a - quotient * b, y, x - quotient * y
    return x % mod if a == 1 else None
