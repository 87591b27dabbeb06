"""Matrix products, and powers by repeated squaring."""

from operator import mul
from typing import Callable, List, Optional

from snippets._modular import _jit_wins, _residues
from snippets._slots import _product_slots

_Row = List[int]
_Matrix = List[_Row]


def _loops_win(entries: int, mod: int) -> bool:
    """Whether plain loops beat packing a matrix of so many entries."""
    return entries < 25 or _jit_wins(mod * mod)


def _looped_product(a: _Matrix, b: _Matrix, mod: Optional[int]) -> _Matrix:
    inner, width = len(b), len(b[0])
    # Lazy reduction: division is slow, and a word holds eight 30-bit products.
    lazy = 0 if mod and mod > 2**30 else 7
    product = a[:]
    for i in range(len(a)):
        row, total = a[i], [0] * width
        for t in range(inner):
            x, other = row[t], b[t]
            if mod and ((t & lazy) == lazy or t == inner - 1):
                for j in range(width):
                    total[j] = (total[j] + x * other[j]) % mod
            elif x:
                for j in range(width):
                    total[j] += x * other[j]
        product[i] = total
    return product


def _times(b: _Matrix, mod: Optional[int]) -> Callable[[_Row], _Row]:
    """The function that multiplies a row vector by b."""
    if mod is None or _loops_win(len(b) * len(b[0]), mod):
        return lambda row: _looped_product([row], b, mod)[0]
    slots = _product_slots(len(b[0]), len(b), mod)
    packed = [slots.pack(row) for row in b]
    return lambda row: slots.unpack(sum(map(mul, row, packed)))


def _matrix_product(a: _Matrix, b: _Matrix, mod: Optional[int]) -> _Matrix:
    if mod is None or _loops_win(len(b) * len(b[0]), mod):
        return _looped_product(a, b, mod)
    return list(map(_times(b, mod), a))


def _power_by_squaring(
    a: _Matrix, k: int, product: Callable[[_Matrix, _Matrix], _Matrix]
) -> _Matrix:
    """a^k for k >= 1."""
    # A sliding window: two set bits in a row cost one product, with a^3.
    digits = bin(k)[3:].replace("11", "03")
    power = cube = a
    for place, digit in enumerate(digits):
        power = product(power, power)
        if place == 0 and "3" in digits:
            cube = product(a, power)
        if digit != "0":  # the sparser factor goes first, where zeros are cheap
            power = product(a if digit == "1" else cube, power)
    return power


def _power_2x2(matrix: _Matrix, k: int, mod: Optional[int]) -> _Matrix:
    """By Cayley-Hamilton each power is p * matrix + q * I, so two numbers do."""
    (a, b), (c, d) = matrix
    trace, determinant = _residues([a + d, a * d - b * c], mod)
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
    return [_residues([p * a + q, p * b], mod), _residues([p * c, p * d + q], mod)]
