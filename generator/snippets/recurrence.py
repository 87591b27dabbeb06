"""Terms of a linear recurrence far ahead, and the recurrence behind a sequence.

>>> nth_term([1, 1], [0, 1], 10, mod=1000)  # Fibonacci
55
>>> find_recurrence([1, 2, 5, 12, 29, 70], 998244353)  # Pell
[2, 1]

For order d, a term takes O(M(d) log k), where M(d) is one big-integer product of d
slots. Finding the recurrence from n terms takes O(n d).
"""

from operator import mul
from typing import List, Optional, Sequence

from snippets._modular import _at_least, _checked_mod, _inverse, _jit_wins, _residues
from snippets._slots import _Slots

__all__ = ["find_recurrence", "nth_term"]


def _dot_product(u: List[int], v: List[int], mod: Optional[int]) -> int:
    if mod and _jit_wins(mod * mod):
        total = 0
        for i in range(min(len(u), len(v))):
            total = (total + u[i] * v[i]) % mod
        return total
    total = sum(map(mul, u, v))
    return total % mod if mod else total


def _looped_term(rule: List[int], terms: List[int], k: int, mod: Optional[int]) -> int:
    """Kitamasa: a[k] is a weighted sum of the first terms, and squaring doubles k."""
    order = len(rule)
    weights = [1] + [0] * (order - 1)
    # Sums stay within a word, with no division and no branch: subtract `wrap`, and
    # add it back if the sign bit is set. Big integers need no such care.
    wrap = 2 * mod * mod if mod and _jit_wins(2 * mod * mod) else 0
    for bit in bin(k)[2:]:
        square, shift = [0] * (2 * order), 1 if bit == "1" else 0
        for i in range(order):
            x, start = weights[i], i + shift
            square[start + i] = x * x
            x *= 2  # each mixed product occurs twice
            for j in range(i):
                total = square[start + j] - wrap + x * weights[j]
                square[start + j] = total + (total >> 63 & wrap)
        for i in range(2 * order - 2 + shift, order - 1, -1):
            x, start = square[i] % mod if mod else square[i], i - 1
            for j in range(order):
                total = square[start - j] - wrap + x * rule[j]
                square[start - j] = total + (total >> 63 & wrap)
        for j in range(order):
            weights[j] = square[j] % mod if mod else square[j]
    return _dot_product(weights, terms, mod)


def _packed_term(rule: List[int], terms: List[int], k: int, mod: int) -> int:
    """Bostan-Mori: a[k] is the coefficient of x^k in p(x) / q(x).

    Multiplying both by q(-x) leaves only even powers below, which halves k. Each
    product of polynomials is one product of packed integers.
    """
    q = _residues([1] + [-c for c in rule], mod)
    half = (len(rule) // 2 + 1) * mod * mod  # bounds a product of even or odd halves
    slots = _Slots(len(q), 2 * half, mod)
    pack, unpack, bits = slots.pack, slots.unpack, slots.bits
    bias = half * slots.ones  # zero modulo mod; keeps every slot from borrowing
    p = unpack(pack(terms) * pack(q) & ((1 << bits * len(terms)) - 1))
    while k:
        del p[k + 1 :], q[k + 1 :]
        p_even, p_odd = pack(p[::2]), pack(p[1::2])
        q_even, q_odd = pack(q[::2]), pack(q[1::2])
        if k & 1:
            p = unpack(bias + p_odd * q_even - p_even * q_odd)
        else:
            p = unpack(bias + p_even * q_even - (p_odd * q_odd << bits))
        q = unpack(bias + q_even * q_even - (q_odd * q_odd << bits))
        k >>= 1
    return p[0]


def nth_term(
    coefficients: Sequence[int],
    initial: Sequence[int],
    k: int,
    mod: Optional[int] = None,
) -> int:
    """a[k], where a[i] = coefficients[0] * a[i-1] + coefficients[1] * a[i-2] + ...

    `initial` is a[0], a[1], ..., one for each coefficient.
    """
    order, k, mod = len(coefficients), _at_least(0, k, "k"), _checked_mod(mod)
    if len(initial) != order:
        raise ValueError(f"{order} coefficients, but {len(initial)} initial terms")
    rule, terms = _residues(coefficients, mod), _residues(initial, mod)
    if k < order or order == 0:
        return terms[k] if terms else 0
    if mod is None or order < (96 if _jit_wins(2 * mod * mod) else 4):
        return _looped_term(rule, terms, k, mod)
    return _packed_term(rule, terms, k, mod)


def find_recurrence(terms: Sequence[int], mod: int) -> List[int]:
    """The coefficients of a shortest recurrence that fits the terms.

    It takes 2d terms to pin down order d. Under a modulus that is not prime, the
    answer is either right or a ValueError.
    """
    mod = _at_least(1, mod, "mod")
    backwards = _residues(terms, mod)[::-1]
    # Berlekamp-Massey: cancel each miss with the polynomial that missed before.
    current, previous, missed_at, scale = [1], [1], -1, 1
    for i in range(len(backwards)):
        place = len(backwards) - 1 - i
        miss = _dot_product(current, backwards[place : place + len(current)], mod)
        if not miss:
            continue
        gap, factor = i - missed_at, miss * scale % mod
        mended = current + [0] * (gap + len(previous) - len(current))
        for j, c in enumerate(previous, gap):
            mended[j] = (mended[j] - factor * c) % mod
        if len(mended) > len(current):
            inverse = _inverse(miss, mod)
            if inverse is None:
                raise ValueError("find_recurrence needs a prime modulus")
            previous, missed_at, scale = current, i, inverse
        current = mended
    return [-c % mod for c in current[1:]]
