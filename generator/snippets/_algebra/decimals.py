"""Bostan and Mori's step on polynomials packed into Decimals.

This is the fastest way on CPython, whose decimal module multiplies long numbers by a
number-theoretic transform in C. Its ints have only Karatsuba's method.
"""

import struct
from typing import Any, Tuple

from snippets._algebra.arguments import _Row


def _decimal_halved(p: _Row, q: _Row, odd: int, mod: int) -> Tuple[_Row, _Row]:
    """Bostan and Mori's step under any modulus."""
    import decimal  # here, since it is slow to load on PyPy

    length = max(len(p), len(q))
    bias = (length // 2 + 1) * mod * mod  # added to each slot, so that none borrows
    width = (len(str(2 * bias)) + 1) // 2 * 2  # of a slot, in digits; it must be even
    biases = decimal.Decimal(str(bias).zfill(width) * length)

    def pack(row: _Row) -> Any:
        return decimal.Decimal("0" + f"%0{width}d" * len(row) % tuple(row[::-1]))

    def unpack(number: Any) -> _Row:
        digits = str(number + biases).zfill(width * length).encode()
        return [int(x) % mod for x in struct.unpack(f"{width}s" * length, digits)[::-1]]

    p = p if odd else [0] + p  # the even part of p is the odd part of x p
    p_even, p_odd, q_even, q_odd = map(pack, (p[::2], p[1::2], q[::2], q[1::2]))
    with decimal.localcontext(decimal.Context(decimal.MAX_PREC, Emax=decimal.MAX_EMAX)):
        new_p = p_odd * q_even - p_even * q_odd
        # One product does for two squares, if q_odd is first moved by half a slot.
        moved = q_odd.scaleb(width // 2)
        return unpack(new_p), unpack((q_even + moved) * (q_even - moved))
