"""Matrix products, and powers by repeated squaring."""

from operator import mul
from typing import Any, Callable, Optional, Sequence

from snippets._algebra.arguments import _Matrix, _Row
from snippets._algebra.modular import _reduced
from snippets._algebra.slots import _Slots
from snippets.interpreter import ON_PYPY

_Times = Callable[[_Row], _Row]


def _dot_product(u: _Row, v: _Row, mod: Optional[int]) -> Any:
    if ON_PYPY and mod and mod * mod < 2**63:
        total = 0
        for i in range(len(u)):
            total = (total + u[i] * v[i]) % mod
        return total
    return sum(map(mul, u, v)) % mod if mod else sum(map(mul, u, v))


def _combined(weights: Sequence[int], packed: Sequence[int], slots: _Slots) -> _Row:
    """A weighted sum of packed rows."""
    return slots.unpack(sum(map(mul, weights, packed)))


def _looped_row(row: _Row, b: _Matrix, mod: Optional[int]) -> _Row:
    """row * b, in loops that PyPy compiles to machine code."""
    total = [0] * len(b[0])
    # Division is slow, and a word holds eight 30-bit products before it needs one.
    lazy = 0 if mod and mod > 2**30 else 7
    for t in range(len(row)):
        x, other = row[t], b[t]
        if mod and ((t & lazy) == lazy or t == len(row) - 1):
            for j in range(len(total)):
                total[j] = (total[j] + x * other[j]) % mod
        elif x:
            for j in range(len(total)):
                total[j] += x * other[j]
    return total


def _times(b: _Matrix, mod: Optional[int]) -> _Times:
    """The function that multiplies a row vector by b."""
    if ON_PYPY:
        if mod is None or mod * mod < 2**63:
            return lambda row: _looped_row(row, b, mod)
    elif mod is None or len(b[0]) < 4:
        columns = list(zip(*b))
        if mod:
            return lambda row: [sum(map(mul, row, c)) % mod for c in columns]
        return lambda row: [sum(map(mul, row, c)) for c in columns]
    slots = _Slots(len(b[0]), len(b) * mod * mod, mod)
    packed = [slots.pack(row) for row in b]
    return lambda row: slots.unpack(sum(map(mul, row, packed)))


def _matrix_product(a: _Matrix, b: _Matrix, mod: Optional[int]) -> _Matrix:
    return list(map(_times(b, mod), a))


def _power_by_squaring(
    a: _Matrix, k: int, product: Callable[[_Matrix, _Matrix], _Matrix]
) -> _Matrix:
    """a^k for k >= 1."""
    power = a
    for bit in bin(k)[3:]:
        power = product(power, power)
        if bit == "1":  # the sparser factor goes first, where zeros are cheap
            power = product(a, power)
    return power


def _squared_up(row: _Row, a: _Matrix, k: int, mod: Optional[int]) -> _Row:
    """row * a^k."""
    # A squaring costs as much as n steps of the vector, so the top bits are stepped.
    squarings, times = max(0, k.bit_length() - len(a).bit_length()), _times(a, mod)
    for bit in bin(k)[::-1][:squarings]:
        if bit == "1":
            row = times(row)
        a = [times(other) for other in a]
        times = _times(a, mod)
    for _ in range(k >> squarings):
        row = times(row)
    return row


def _horner(r: _Row, steps: _Matrix, leap: _Times, mod: int) -> _Row:
    """v r(A), from the steps v, vA, ..., vA^(s-1) and the product by A^s."""
    s, mix, total = len(steps), _times(steps, mod), [0] * len(steps[0])
    for i in reversed(range(0, len(r), s)):
        total = [(x + y) % mod for x, y in zip(leap(total), mix(r[i : i + s]))]
    return total


def _power_2x2(matrix: _Matrix, k: int, mod: Optional[int]) -> _Matrix:
    """By Cayley-Hamilton each power is p * matrix + q * I, so two numbers do."""
    (a, b), (c, d) = matrix
    trace, determinant = _reduced([a + d, a * d - b * c], mod)
    p, q = 0, 1
    for bit in bin(k)[2:]:
        square = p * p % mod if mod else p * p
        p, q = square * trace + 2 * p * q, q * q - square * determinant
        if mod:
            p, q = p % mod, q % mod
        if bit == "1":
            p, q = p * trace + q, -p * determinant
            if mod:
                p, q = p % mod, q % mod
    return [_reduced([p * a + q, p * b], mod), _reduced([p * c, p * d + q], mod)]
