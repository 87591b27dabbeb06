"""Terms of a linear recurrence far ahead, and the recurrence behind a sequence.

>>> nth_term([1, 1], [0, 1], 10, mod=1000)  # Fibonacci
55

Time: O(M(d) log k) for order d, where M(d) is one big-integer product of d slots.
"""

from typing import Any, Callable, Iterable, List, Optional, Sequence, Tuple

from snippets._algebra.arguments import (
    _at_least,
    _checked_mod,
    _has_floats,
    _Matrix,
    _numbers,
    _Row,
)
from snippets._algebra.batches import _shared_terms
from snippets._algebra.berlekamp_massey import _shortest_recurrence
from snippets._algebra.chances import _are_chances, _scaled_to_one
from snippets._algebra.decimals import _decimal_halved
from snippets._algebra.floats import _check_finite, _FloatSolver, _Settle, _Solve
from snippets._algebra.ntt import _ntt_halved, _ntt_leap
from snippets._algebra.products import _times
from snippets._algebra.readings import _SLACK, _from_readings, _reading
from snippets._algebra.slots import _packing
from snippets.interpreter import ON_PYPY

__all__ = [
    "find_recurrence",
    "nth_term",
    "nth_term_fft",
    "nth_terms",
    "plus_polynomial",
]

_FFT_ORDER = 1000  # below this order, nth_term_fft leaves the work to nth_term


def _check_initial(rule: _Row, terms: _Row, mod: Optional[int]) -> None:
    """There must be a term for each coefficient, and spare terms must fit the rule."""
    if len(terms) < len(rule):
        raise ValueError(f"initial needs {len(rule)} terms, one for each coefficient")
    for i in range(len(rule), len(terms)):
        parts = [c * terms[i - j] for j, c in enumerate([-1] + rule)]  # they sum to 0
        rounding = 1e-9 * max(map(abs, parts)) if isinstance(sum(parts), float) else 0
        if sum(parts) % mod if mod else abs(sum(parts)) > rounding:
            raise ValueError(f"initial[{i}] does not fit the rule; check it, and mod")


def _looped_term(
    rule: _Row,
    terms: _Row,
    k: int,
    mod: Optional[int],
    settle: Optional[_Settle] = None,
) -> Any:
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
        weights = settle([square[:-1]])[0] if settle else square[:-1]
    total = sum(x * y for x, y in zip(weights, reversed(terms)))
    return total % mod if mod else total


def _float_terms(
    rule: _Row, terms: _Row, ks: List[int], find: Callable[..., _Row]
) -> _Row:
    """a[k] for each k, checked. If the rule is chances, so is each row of weights."""
    is_chain = {slack: _are_chances([rule], slack) for slack in set(_SLACK)}

    def rescale(weights: _Matrix, slack: float) -> _Matrix:
        return list(map(_scaled_to_one, weights)) if is_chain[slack] else weights

    def method(rules: _Matrix, settle: _Settle) -> _Solve:
        return lambda starts, ks: [find(rules[0], starts[0], ks, settle)]

    return _FloatSolver([rule], method, rescale, is_chain[0]).solve([terms], ks)[0]


def _one_by_one(rule: _Row, terms: _Row, ks: List[int], settle: _Settle) -> _Row:
    return [_looped_term(rule, terms, k, None, settle) for k in ks]


def _from_tables(rule: _Row, terms: _Row, ks: List[int], settle: _Settle) -> _Row:
    return _shared_terms(rule, terms, ks, None, lambda b: _times(settle(b), None))


def _packed_term(rule: _Row, terms: _Row, k: int, mod: int) -> int:
    """Bostan-Mori: a[k] is the coefficient of x^k in p(x) / q(x).

    Multiplying both by q(-x) leaves only even powers below, which halves k. Each
    product of polynomials is one product of packed integers.
    """
    q = [1] + [-c % mod for c in rule]
    half = (len(rule) // 2 + 1) * mod * mod  # bounds a product of even or odd halves
    pack, unpack, bits, ones = _packing(len(q), 2 * half, mod)
    bias = half * ones  # zero modulo mod; keeps every slot from borrowing
    p = unpack(pack(terms) * pack(q) & ((1 << bits * len(terms)) - 1))
    for left, bit in reversed(list(enumerate(bin(k)[2:], 1))):
        # What remains of k is below 2^left, so higher powers of x cannot matter.
        del p[2 ** min(left, 30) :], q[2 ** min(left, 30) :]
        p = p if bit == "1" else [0] + p  # the even part of p is the odd part of x p
        p_even, p_odd = pack(p[::2]), pack(p[1::2])
        q_even, q_odd = pack(q[::2]), pack(q[1::2])
        p = unpack(bias + p_odd * q_even - p_even * q_odd)
        q = unpack(bias + q_even * q_even - (q_odd * q_odd << bits))
    return p[0]


def nth_term(
    coefficients: Sequence[Any],
    initial: Sequence[Any],
    k: int,
    mod: Optional[int] = None,
) -> Any:
    """a[k], where a[i] = coefficients[0] * a[i-1] + coefficients[1] * a[i-2] + ...

    `initial` is a[0], a[1], ..., with a term for each coefficient. It may have more
    terms if they fit the rule.
    """
    order, k, mod = len(coefficients), _at_least(0, k, "k"), _checked_mod(mod)
    rule = _numbers(coefficients, "coefficients", mod)
    terms = _numbers(initial, "initial", mod)
    _check_initial(rule, terms, mod)
    if k < len(terms):
        return float(terms[k]) if isinstance(terms[k], float) else terms[k]
    if not mod and order and _has_floats([rule, terms]):
        return _float_terms(rule, terms[:order], [k], _one_by_one)[0]
    if mod is None or order < (96 if ON_PYPY and mod < 2**31 else 4):
        return _looped_term(rule, terms[:order], k, mod)
    return _packed_term(rule, terms[:order], k, mod)


def _halved(p: _Row, q: _Row, odd: int, mod: int) -> Tuple[_Row, _Row]:
    """Bostan and Mori's step, which halves k in "the coefficient of x^k in p / q".

    It returns every other coefficient of p(x) q(-x), from x^odd on, and the even
    coefficients of q(x) q(-x). The lists may end in zeros.
    """
    return _ntt_halved(p, q, odd, mod) if ON_PYPY else _decimal_halved(p, q, odd, mod)


def nth_term_fft(
    coefficients: Sequence[int], initial: Sequence[int], k: int, mod: int
) -> int:
    """The same as nth_term, but faster for orders in the thousands and up.

    It takes O(d log d log k) time for order d, under any modulus. On PyPy it is
    fastest modulo a prime such as 998244353, which is 1 modulo a high power of 2.

    >>> nth_term_fft([1] * 2000, [1] * 2000, 2001, 998244353)
    3999
    """
    order, k, mod = len(coefficients), _at_least(0, k, "k"), _at_least(1, mod, "mod")
    rule = _numbers(coefficients, "coefficients", mod)
    terms = _numbers(initial, "initial", mod)
    # A modulus of hundreds of digits would need too many primes, or too wide a slot.
    if order < _FFT_ORDER or mod.bit_length() > 1000:
        return int(nth_term(rule, terms, k, mod))
    _check_initial(rule, terms[:order], mod)
    # The terms are the coefficients of p(x) / q(x), so p is their product with q.
    q = [1] + [-c % mod for c in rule]
    mirrored = [-c % mod if i % 2 else c for i, c in enumerate(q)]
    even, odd = [_halved(terms, mirrored, parity, mod)[0] for parity in (0, 1)]
    p = [(odd if i % 2 else even)[i // 2] for i in range(len(terms))]
    for i in range(order, len(terms)):
        if p[i]:
            raise ValueError(f"initial[{i}] does not fit the rule; check it, and mod")
    del p[order:]
    if ON_PYPY:
        p, q, k = _ntt_leap(p, q, k, mod)
    while k:  # powers of x above k cannot affect the answer
        p, q = _halved(p[: k + 1], q[: k + 1], k & 1, mod)
        k >>= 1
    return int(p[0])


def nth_terms(
    coefficients: Sequence[Any],
    initial: Sequence[Any],
    ks: Iterable[int],
    mod: Optional[int] = None,
) -> _Row:
    """a[k] for each k, as in nth_term. The queries share their work."""
    order, mod = len(coefficients), _checked_mod(mod)
    rule = _numbers(coefficients, "coefficients", mod)
    terms = _numbers(initial, "initial", mod)
    _check_initial(rule, terms, mod)
    del terms[order:]
    ks = [_at_least(0, k, "k") for k in ks]
    if mod is None:
        fewest = order  # the fewest queries for which tables pay, as measured
    else:
        fewest = min(order, 100) if ON_PYPY else 16
    if 0 < order <= 2000 and len(ks) >= fewest:  # tables hold order^2 numbers
        if not mod and _has_floats([rule, terms]):
            return _float_terms(rule, terms, ks, _from_tables)
        return _shared_terms(rule, terms, ks, mod, lambda b: _times(b, mod))
    return [nth_term(rule, terms, k, mod) for k in ks]


def _folded(rule: _Row, given: _Row, added: _Row, rounding: Any) -> Tuple[_Row, _Row]:
    """plus_polynomial on exact numbers. Spare terms may be off by `rounding`."""
    longer, terms = rule, given[: len(rule)]
    for i in range(len(rule), max(len(rule) + len(added), len(given))):
        parts = [c * x for c, x in zip(rule, reversed(terms))]
        parts += [c * i**power for power, c in enumerate(added)]
        terms.append(sum(parts))
        size = max(map(abs, parts), default=0)
        if i < len(given) and abs(terms[i] - given[i]) > rounding * size:
            raise ValueError(f"initial[{i}] does not follow from the rule")
    # Subtracting the equation for a[i-1] from that for a[i] lowers the polynomial's
    # degree by one, and lengthens the rule by one.
    for _ in added:
        longer = [c - before for c, before in zip(longer + [0], [-1] + longer)]
    return longer, terms[: len(longer)]


def _folded_floats(rule: _Row, given: _Row, added: _Row) -> Tuple[_Row, _Row]:
    """The longer rule has 1 as a repeated root, which the least rounding would spoil.
    So it is worked out exactly, for each reading of the floats.
    """
    _check_finite([rule, given, added])
    results = []
    for way, slack in enumerate(_SLACK):
        exact = [[_reading(x, way) for x in row] for row in (rule, given, added)]
        if _are_chances([rule], slack):
            exact[0] = _scaled_to_one(exact[0])
        results.append(_folded(exact[0], exact[1], exact[2], _reading(1e-9, way)))
    rules, starts = zip(*results)
    return list(map(_from_readings, *rules)), list(map(_from_readings, *starts))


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
    rule = _numbers(coefficients, "coefficients", None)
    given = _numbers(initial, "initial", None)
    added = _numbers(polynomial, "polynomial", None)
    _check_initial(rule, given[:order], None)
    if _has_floats([rule, given, added]):
        return _folded_floats(rule, given, added)
    return _folded(rule, given, added, 0)


def find_recurrence(terms: Iterable[int], mod: int) -> List[int]:
    """The coefficients of a shortest recurrence that fits the terms, under any modulus.

    It takes 2d terms to pin down order d, and O(n d) time for n terms.

    >>> find_recurrence([1, 2, 5, 12, 29, 70], 998244353)  # Pell
    [2, 1]
    """
    mod = _at_least(1, mod, "mod")
    residues = _numbers(terms, "terms", mod)
    if not any(residues):
        return []
    return [-c % mod for c in _shortest_recurrence(residues, mod)[1:]]
