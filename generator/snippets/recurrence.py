"""Terms of a linear recurrence far ahead, and the recurrence behind a sequence.

>>> nth_term([1, 1], [0, 1], 10, mod=1000)  # Fibonacci
55

Time: O(M(d) log k) for order d, where M(d) is one big-integer product of d slots.
"""

from typing import Any, Iterable, List, Optional, Sequence, Tuple

from snippets._algebra.arguments import _at_least, _checked_mod, _checked_row, _Row
from snippets._algebra.batches import _shared_terms
from snippets._algebra.berlekamp_massey import _shortest_recurrence
from snippets._algebra.precise import _precise_rows
from snippets._algebra.slots import _Slots
from snippets.interpreter import ON_PYPY

__all__ = ["find_recurrence", "nth_term", "nth_terms", "plus_polynomial"]


def _looped_term(rule: _Row, terms: _Row, k: int, mod: Optional[int]) -> Any:
    """Kitamasa: a[k] is a weighted sum of the first terms, and squaring doubles k."""
    weights = [0] * (len(rule) - 1) + [1]  # of the terms, last first
    for bit in bin(k)[2:]:
        square = [0] * (len(rule) + 1)
        # Horner's rule, reducing as it shifts, so that two products share a division.
        for x in weights + [0] if bit == "1" else weights:
            top = square[0]
            for j in range(len(rule)):
                total = square[j + 1] + top * rule[j] + x * weights[j]
                square[j] = total % mod if mod else total
        weights = square[:-1]
    total = sum(x * y for x, y in zip(weights, reversed(terms)))
    return total % mod if mod else total


def _packed_term(rule: _Row, terms: _Row, k: int, mod: int) -> int:
    """Bostan-Mori: a[k] is the coefficient of x^k in p(x) / q(x).

    Multiplying both by q(-x) leaves only even powers below, which halves k. Each
    product of polynomials is one product of packed integers.
    """
    q = [1] + [-c % mod for c in rule]
    half = (len(rule) // 2 + 1) * mod * mod  # bounds a product of even or odd halves
    slots = _Slots(len(q), 2 * half, mod)
    pack, unpack, bits = slots.pack, slots.unpack, slots.bits
    bias = half * slots.ones  # zero modulo mod; keeps every slot from borrowing
    p = unpack(pack(terms) * pack(q) & ((1 << bits * len(terms)) - 1))
    for left, bit in reversed(list(enumerate(bin(k)[2:], 1))):
        # With so many bits left, higher powers of x no longer matter.
        del p[2 ** min(left, 30) :], q[2 ** min(left, 30) :]
        p_even, p_odd = pack(p[::2]), pack(p[1::2])
        q_even, q_odd = pack(q[::2]), pack(q[1::2])
        if bit == "1":
            p = unpack(bias + p_odd * q_even - p_even * q_odd)
        else:
            p = unpack(bias + p_even * q_even - (p_odd * q_odd << bits))
        q = unpack(bias + q_even * q_even - (q_odd * q_odd << bits))
    return p[0]


def nth_term(
    coefficients: Sequence[Any],
    initial: Sequence[Any],
    k: int,
    mod: Optional[int] = None,
) -> Any:
    """a[k], where a[i] = coefficients[0] * a[i-1] + coefficients[1] * a[i-2] + ...

    `initial` is a[0], a[1], ..., one for each coefficient.
    """
    order, k, mod = len(coefficients), _at_least(0, k, "k"), _checked_mod(mod)
    rule, terms = (_checked_row(row, order, mod) for row in (coefficients, initial))
    if k < order:
        return terms[k]
    if mod is None or order < (96 if ON_PYPY and mod < 2**31 else 4):
        return _looped_term(rule, terms, k, mod)
    return _packed_term(rule, terms, k, mod)


def nth_terms(
    coefficients: Sequence[Any],
    initial: Sequence[Any],
    ks: Iterable[int],
    mod: Optional[int] = None,
) -> _Row:
    """a[k] for each k, as in nth_term. The queries share their work."""
    order, mod = len(coefficients), _checked_mod(mod)
    rule, terms = (_checked_row(row, order, mod) for row in (coefficients, initial))
    ks = [_at_least(0, k, "k") for k in ks]
    if mod is None:
        fewest = order  # for which tables pay; the bounds are measured
    else:
        fewest = min(order, 100) if ON_PYPY else 16
    if 0 < order <= 2000 and len(ks) >= fewest:  # tables hold order^2 numbers
        return _shared_terms(rule, terms, ks, mod)
    return [nth_term(rule, terms, k, mod) for k in ks]


def plus_polynomial(
    coefficients: Sequence[Any], initial: Sequence[Any], polynomial: Sequence[Any]
) -> Tuple[_Row, _Row]:
    """Fold an added term, polynomial[0] + polynomial[1] * i + ..., into the rule.

    The result is the (coefficients, initial) of a plain recurrence with the same
    terms. Nothing is divided, so it holds under any modulus.

    >>> plus_polynomial([2], [0], [1])  # a[i] = 2 * a[i-1] + 1
    ([3, -2], [0, 1])
    """
    order = len(coefficients)
    rule = _checked_row(coefficients, order, None)
    terms = _checked_row(initial, order, None)
    added = _checked_row(polynomial, len(polynomial), None)
    rule, terms, added = _precise_rows([rule, terms, added])
    longer = rule
    for i in range(order, order + len(added)):
        term = sum(c * x for c, x in zip(rule, reversed(terms)))
        terms.append(term + sum(c * i**power for power, c in enumerate(added)))
        # Each difference of neighbouring equations lowers the polynomial's degree.
        longer = [c - before for c, before in zip(longer + [0], [-1] + longer)]
    return longer, terms


def find_recurrence(terms: Iterable[int], mod: int) -> List[int]:
    """The coefficients of a shortest recurrence that fits the terms, under any modulus.

    It takes 2d terms to pin down order d, and O(n d) time for n terms.

    >>> find_recurrence([1, 2, 5, 12, 29, 70], 998244353)  # Pell
    [2, 1]
    """
    mod, terms = _at_least(1, mod, "mod"), list(terms)
    residues = _checked_row(terms, len(terms), mod)
    if not any(residues):
        return []
    return [-c % mod for c in _shortest_recurrence(residues, mod)[1:]]
