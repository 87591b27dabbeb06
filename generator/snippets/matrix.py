"""Matrix products and powers: under any modulus, with none, or in a semiring.

>>> mat_mul([[1, 2, 3]], [[1], [10], [100]])
[[321]]
>>> mat_pow([[0, 1], [1, 1]], 10**18, mod=1000)  # Fibonacci numbers
[[626, 875], [875, 501]]
>>> vec_mat_pow([1, 0], [[0.5, 0.5], [0, 1]], 3)  # a Markov chain
[0.125, 0.875]
>>> inf = float("inf")
>>> min_plus_pow([[inf, 5], [-2, inf]], 3)
[[inf, 8], [1, inf]]

A power takes O(n^3 + n^2 log k) under a large prime, at worst O(n^3.5 + n^2 log k)
under any other modulus, and otherwise O(n^3 log k).
"""

from operator import index
from typing import Any, Callable, Iterable, List, Optional, Sequence, Tuple, TypeVar

from snippets._algebra.arguments import (
    _at_least,
    _check_width,
    _checked_mod,
    _checked_row,
    _checked_rows,
    _Matrix,
    _Row,
    _Rows,
)
from snippets._algebra.batches import _shared_powers
from snippets._algebra.frobenius import _krylov_power
from snippets._algebra.krylov import _chains_pay, _krylov_vector_power
from snippets._algebra.min_plus import (
    _checked_edges,
    _looped_min_plus,
    _min_plus_product,
    _shifted,
    _weight_range,
)
from snippets._algebra.modular import _reduced
from snippets._algebra.products import (
    _matrix_product,
    _power_2x2,
    _power_by_squaring,
    _squared_up,
    _times,
)
from snippets.interpreter import ON_PYPY

__all__ = [
    "mat_mul",
    "mat_pow",
    "min_plus_pow",
    "semiring_pow",
    "vec_mat_pow",
    "vec_mat_pows",
    "vec_min_plus_pow",
]

_T = TypeVar("_T")
_Operation = Callable[[Any, Any], Any]


def _tiny_product(a: _Rows, b: _Rows, mod: int) -> _Matrix:
    """Checks as it multiplies, since checked copies would cost more than the work."""
    product, width = [], len(b[0])
    for row in a:
        _check_width(row, len(b))
        total = [0] * width
        for t in range(len(b)):
            x, other = index(row[t]), b[t]
            _check_width(other, width)
            for j in range(width):
                total[j] += x * index(other[j])
        for j in range(width):
            total[j] %= mod
        product.append(total)
    return product


def mat_mul(a: _Rows, b: _Rows, mod: Optional[int] = None) -> _Matrix:
    """The product of an n x m and an m x p matrix."""
    mod, width = _checked_mod(mod), len(b[0]) if len(b) else 0
    most = 9 if ON_PYPY and mod and 9 * mod * mod < 2**63 else 2
    is_tiny = len(a) > 0 and 0 < width <= most and len(b) <= most
    if mod and is_tiny:
        return _tiny_product(a, b, mod)
    left, right = _checked_rows(a, len(b), mod), _checked_rows(b, width, mod)
    return _matrix_product(left, right, mod) if width else [[] for _ in left]


def mat_pow(a: _Rows, k: int, mod: Optional[int] = None) -> _Matrix:
    """A square matrix to the power k."""
    n, k, mod = len(a), _at_least(0, k, "k"), _checked_mod(mod)
    base = _checked_rows(a, n, mod)
    if n == 0 or k == 0 or mod == 1:
        return [_reduced([int(i == j) for j in range(n)], mod) for i in range(n)]
    if n == 2 and isinstance(sum(base[0] + base[1]), int):  # floats would lose digits
        return _power_2x2(base, k, mod)
    if mod and _chains_pay(n, k, mod):
        return _krylov_power(base, k, mod)
    return _power_by_squaring(base, k, lambda x, y: _matrix_product(x, y, mod))


def _vector_power(row: _Row, a: _Matrix, k: int, mod: Optional[int]) -> _Row:
    n = len(a)
    if not any(row):
        return row
    is_far = k > 2 * n  # or else plain steps cost less than the chain
    if mod and is_far and _chains_pay(n, k, mod):
        return _krylov_vector_power(row, _times(a, mod), k, mod)
    return _squared_up(row, a, k, mod)


def vec_mat_pow(v: Sequence[Any], a: _Rows, k: int, mod: Optional[int] = None) -> _Row:
    """The row vector v times the square matrix a to the power k."""
    n, k, mod = len(a), _at_least(0, k, "k"), _checked_mod(mod)
    return _vector_power(_checked_row(v, n, mod), _checked_rows(a, n, mod), k, mod)


def vec_mat_pows(
    queries: Iterable[Tuple[Sequence[Any], int]], a: _Rows, mod: Optional[int] = None
) -> _Matrix:
    """v times a to the power k, for each (v, k). The queries share the powers of a."""
    n, mod = len(a), _checked_mod(mod)
    base, rows, ks = _checked_rows(a, n, mod), [], []
    for v, k in queries:
        rows.append(_checked_row(v, n, mod))
        ks.append(_at_least(0, k, "k"))
    if n == 0 or not ks or mod == 1:
        return rows
    if mod and 4 * len(ks) < max(ks).bit_length():  # a chain costs some four products
        return [_vector_power(row, base, k, mod) for row, k in zip(rows, ks)]
    return _shared_powers(rows, base, ks, mod)


def _semiring_product(
    a: _Matrix, b: _Matrix, add: _Operation, mul: _Operation, zero: Any
) -> _Matrix:
    edges = [[(j, y) for j, y in enumerate(row) if y != zero] for row in b]
    product = []
    for row in a:
        total = [zero] * len(b)
        for x, onward in zip(row, edges):
            if x != zero:
                for j, y in onward:
                    total[j] = add(total[j], mul(x, y))
        product.append(total)
    return product


def semiring_pow(
    a: Sequence[Sequence[_T]],
    k: int,
    add: Callable[[_T, _T], _T],
    mul: Callable[[_T, _T], _T],
    zero: _T,
    one: _T,
) -> List[List[_T]]:
    """A square matrix to the power k, with `add` for + and `mul` for *.

    Both must be associative, `add` commutative, and `mul` distributive over it. `zero`
    means no edge, and is never passed to `mul`. Neither may change its arguments.

    >>> semiring_pow([[0, 7], [3, 5]], 2, max, min, 0, float("inf"))  # widest walks
    [[3, 5], [3, 5]]
    """
    n, k = len(a), _at_least(0, k, "k")
    for row in a:
        _check_width(row, n)
    if k == 0:
        return [[one if i == j else zero for j in range(n)] for i in range(n)]
    return _power_by_squaring(
        [list(row) for row in a],
        k,
        lambda x, y: _semiring_product(x, y, add, mul, zero),
    )


def min_plus_pow(a: Sequence[Sequence[float]], k: int) -> List[List[float]]:
    """The least weight of a walk of exactly k edges, from each vertex to each.

    Weights are integers; float("inf") means no edge in a, and no walk in the result.
    """
    n, k, inf = len(a), _at_least(0, k, "k"), float("inf")
    edges = [_checked_edges(row, n) for row in a]
    if k == 0:
        return [[0 if i == j else inf for j in range(n)] for i in range(n)]
    least, spread = _weight_range(edges)
    far = k * spread + 1
    shifted = _shifted(edges, least, far)
    power = _power_by_squaring(shifted, k, lambda x, y: _min_plus_product(x, y, far))
    return [[x + k * least if x < far else inf for x in row] for row in power]


def vec_min_plus_pow(
    v: Sequence[float], a: Sequence[Sequence[float]], k: int
) -> List[float]:
    """The least weight of a walk of exactly k edges to each vertex.

    v[i] is the cost of starting at vertex i, or float("inf") if no walk may.
    """
    n, k = len(a), _at_least(0, k, "k")
    starts, edges = [_checked_edges(v, n)], [_checked_edges(row, n) for row in a]
    cheapest, start_spread = _weight_range(starts)
    least, spread = _weight_range(edges)
    far, offset = start_spread + max(k, 1) * spread + 1, cheapest + k * least
    rows, power = _shifted(starts, cheapest, far), _shifted(edges, least, far)
    while k > n // 2:  # a squaring costs as much as n / 4 steps of the vector
        if k & 1:
            rows = _looped_min_plus(rows, power, far)
        power, k = _min_plus_product(power, power, far), k >> 1
    for _ in range(k):
        rows = _looped_min_plus(rows, power, far)
    return [x + offset if x < far else float("inf") for x in rows[0]]
