"""The powers of one matrix, kept so that many vectors can share them."""

from typing import Callable, Dict, Optional

from snippets._algebra.arguments import _Matrix, _Row
from snippets._algebra.products import _Times, _times


class _Powers:
    """The powers of a matrix, each worked out when it is first needed.

    times_of(b) must give the function that multiplies a row vector by b.
    """

    def __init__(self, a: _Matrix, times_of: Callable[[_Matrix], _Times]) -> None:
        self.matrices, self.times_of = {1: a}, times_of
        self.multipliers: Dict[int, _Times] = {}

    def matrix(self, k: int) -> _Matrix:
        if k not in self.matrices:
            self.matrices[k] = list(map(self.times(k // 2), self.matrix(k - k // 2)))
        return self.matrices[k]

    def times(self, k: int) -> _Times:
        if k not in self.multipliers:
            self.multipliers[k] = self.times_of(self.matrix(k))
        return self.multipliers[k]

    def raised(self, k: int) -> "_Powers":
        return _Powers(self.matrix(k), self.times_of)


def _matrix_powers(a: _Matrix, mod: Optional[int]) -> _Powers:
    return _Powers(a, lambda b: _times(b, mod))


class _Advancer:
    """Multiplies a row by A^k, with one product for each digit of k.

    The digits start as bits, whose powers are A's squares. They widen as the calls
    become numerous enough to pay for a larger table of powers at each place.
    """

    def __init__(self, powers: _Powers) -> None:
        self.n, self.places = len(powers.matrix(1)), [powers]
        self.width, self.calls = 1, 0

    def advance(self, row: _Row, k: int) -> _Row:
        if not row:
            return row
        self.calls += 1
        wider_table = 4**self.width * self.n  # rows at each place, with twice the bits
        if self.calls > 4 * wider_table and wider_table * self.n <= 2**16:
            self.width *= 2
            del self.places[1:]
        places, width, place = self.places, self.width, 0
        while k:
            if place == len(places):
                places.append(places[-1].raised(1 << width))
            digit = k & ((1 << width) - 1)
            if digit:
                row = places[place].times(digit)(row)
            k, place = k >> width, place + 1
        return row
