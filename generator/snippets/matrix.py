"""Matrix products and powers: exact, under any modulus, or min-plus.

>>> mat_mul([[1, 2, 3]], [[1], [10], [100]])
[[321]]
>>> mat_pow([[0, 1], [1, 1]], 10**18, mod=1000)  # Fibonacci numbers
[[626, 875], [875, 501]]
>>> vec_mat_pow([0, 1], [[0, 1], [1, 1]], 10)
[55, 89]
>>> inf = float("inf")
>>> min_plus_pow([[inf, 5], [-2, inf]], 3)
[[inf, 8], [1, inf]]

A power takes O(n^3 + n^2 log k) under a large prime, and O(n^3 log k) at worst.
"""

from operator import index
from typing import Any, List, Optional, Sequence, Sized

from snippets._krylov import _krylov_pays, _krylov_power, _krylov_vector_power
from snippets._min_plus import (
    _looped_min_plus,
    _min_plus_product,
    _shifted,
    _weight_range,
)
from snippets._modular import _at_least, _checked_mod, _jit_wins, _residues
from snippets._products import _matrix_product, _power_2x2, _power_by_squaring, _times

__all__ = ["mat_mul", "mat_pow", "min_plus_pow", "vec_mat_pow", "vec_min_plus_pow"]

_Rows = Sequence[Sequence[int]]


def _check_width(row: Sized, width: int) -> None:
    if len(row) != width:
        raise ValueError(f"expected a row of {width} entries, not {len(row)}")


def _checked_rows(rows: _Rows, width: int, mod: Optional[int]) -> List[List[int]]:
    """A copy in plain ints, reduced if there is a modulus."""
    copy = []
    for row in rows:
        _check_width(row, width)
        entries = [0] * width
        for j in range(width):
            x = int(index(row[j]))
            entries[j] = x % mod if mod and not 0 <= x < mod else x
        copy.append(entries)
    return copy


def _checked_edges(row: Sequence[Any], width: int) -> List[Optional[int]]:
    _check_width(row, width)
    inf = float("inf")
    return [None if weight == inf else index(weight) for weight in row]


def _tiny_product(a: _Rows, b: _Rows, mod: Optional[int]) -> List[List[int]]:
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
        if mod:
            for j in range(width):
                total[j] %= mod
        product.append(total)
    return product


def _reduced_rows(rows: Any, width: int, mod: Optional[int]) -> List[List[int]]:
    """The rows themselves if they are in order: under a JIT, copying is what costs."""
    if not mod or not _jit_wins(mod * mod) or type(rows) is not list:
        return _checked_rows(rows, width, mod)
    for row in rows:
        _check_width(row, width)
        for x in row:
            if type(x) is not int or not 0 <= x < mod:
                return _checked_rows(rows, width, mod)
    return rows


def mat_mul(a: _Rows, b: _Rows, mod: Optional[int] = None) -> List[List[int]]:
    """The product of an n x m and an m x p matrix."""
    inner, mod = len(b), _checked_mod(mod)
    width = len(b[0]) if inner else 0
    tiny = 9 if _jit_wins(9 * mod * mod if mod else 0) else 2
    if len(a) and 0 < width <= tiny and inner <= tiny:
        return _tiny_product(a, b, mod)
    left, right = _reduced_rows(a, inner, mod), _reduced_rows(b, width, mod)
    return _matrix_product(left, right, mod) if right else [[] for _ in left]


def mat_pow(a: _Rows, k: int, mod: Optional[int] = None) -> List[List[int]]:
    """A square matrix to the power k."""
    n, k, mod = len(a), _at_least(0, k, "k"), _checked_mod(mod)
    base = _checked_rows(a, n, mod)
    if n == 0 or k == 0:
        return [_residues([i == j for j in range(n)], mod) for i in range(n)]
    if n == 2:
        return _power_2x2(base, k, mod)
    if mod and _krylov_pays(n, k, mod):
        power = _krylov_power(base, k, mod)
        if power:
            return power
    return _power_by_squaring(base, k, lambda x, y: _matrix_product(x, y, mod))


def vec_mat_pow(
    v: Sequence[int], a: _Rows, k: int, mod: Optional[int] = None
) -> List[int]:
    """The row vector v times the square matrix a to the power k."""
    n, k, mod = len(a), _at_least(0, k, "k"), _checked_mod(mod)
    [row], power = _checked_rows([v], n, mod), _checked_rows(a, n, mod)
    if not any(row):
        return row
    if mod and k > 2 * n and _krylov_pays(n, k, mod):
        answer = _krylov_vector_power(row, power, k, mod)
        if answer:
            return answer
    while k > 2 * n:  # a squaring costs as much as n steps of the vector
        product = _matrix_product(power + [row] if k & 1 else power, power, mod)
        if k & 1:
            row = product.pop()
        power, k = product, k >> 1
    step = _times(power, mod)
    for _ in range(k):
        row = step(row)
    return row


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
