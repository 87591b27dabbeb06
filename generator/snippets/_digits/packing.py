"""A vector packed into one big int, so that CPython adds or scales it in one step."""

from operator import lshift
from typing import List, Sequence


def _pack(numbers: Sequence[int], shifts: range) -> int:
    """One int that has these numbers in slots, which begin at these bits."""
    return sum(map(lshift, numbers, shifts))


def _unpack(packed: int, shifts: range, mod: int) -> List[int]:
    """The numbers in those slots, each modulo mod."""
    mask = (1 << shifts.step) - 1
    return [(packed >> shift & mask) % mod for shift in shifts]
