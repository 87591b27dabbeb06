"""Bostan and Mori's step by number-theoretic transforms, the fastest way on PyPy.

A polynomial is held as its values at the powers of a root of unity w. In a list of
2n values, those at x and at -x stand n apart, so p(x) q(-x) takes one pass.
"""

from typing import List, Tuple

from snippets._algebra.arguments import _Row


def _root_of_unity(size: int, mod: int) -> int:
    """A w with w^(size / 2) = -1, for a power of two `size`; or 0 if none is found."""
    if mod < 2**31 and mod % size == 1:  # a larger modulus would overflow a word
        for base in range(2, 60):
            sign = pow(base, mod // 2, mod)
            if sign != 1:  # under a prime it is 1 or -1, so any other ends the search
                return pow(base, mod // size, mod) if sign == mod - 1 else 0
    return 0


def _transform(a: _Row, roots: _Row, mod: int) -> _Row:
    """The values of polynomial a at roots = [1, w, w^2, ...]. It overwrites a.

    This is Stockham's radix-4 method, whose long flat loops suit PyPy's compiler.
    """
    n, quarter, step = len(a), len(a) // 4, 1
    out, imaginary = [0] * n, roots[quarter]
    while 4 * step <= n:
        for i in range(quarter):
            a0, a1 = a[i], a[i + quarter]
            a2, a3 = a[i + 2 * quarter], a[i + 3 * quarter]
            turned, t = (a1 - a3) * imaginary % mod, i & -step
            j = i + 3 * t
            out[j] = (a0 + a2 + a1 + a3) % mod
            out[j + step] = (a0 - a2 + turned) * roots[t] % mod
            out[j + 2 * step] = (a0 + a2 - a1 - a3) * roots[2 * t] % mod
            out[j + 3 * step] = (a0 - a2 - turned) * roots[3 * t] % mod
        a, out, step = out, a, 4 * step
    if step < n:  # n is not a power of 4, so one radix-2 pass is left
        for i in range(step):
            a[i], a[i + step] = (a[i] + a[i + step]) % mod, (a[i] - a[i + step]) % mod
    return a


class _Points:
    """The 2n powers of a root of unity, and their n squares."""

    def __init__(self, n: int, mod: int) -> None:
        root, self.roots = _root_of_unity(2 * n, mod), [1] * (2 * n)
        for i in range(1, 2 * n):
            self.roots[i] = self.roots[i - 1] * root % mod
        self.n, self.mod, self.squares = n, mod, self.roots[::2]
        self.inverse_squares = [1] + self.squares[:0:-1]

    def values(self, p: _Row) -> _Row:
        """The values of a polynomial at all 2n points."""
        mod = self.mod
        padded = [x % mod for x in p] + [0] * (2 * self.n - len(p))
        return _transform(padded, self.roots, mod)

    def halved(self, p: _Row, q: _Row, odd: int) -> Tuple[_Row, _Row]:
        """Bostan and Mori's step, from values at all points to those at the squares."""
        n, mod, roots = self.n, self.mod, self.roots
        new_p, new_q, sign, half = [0] * n, [0] * n, -1 if odd else 1, (mod + 1) // 2
        for i in range(n):
            twice = (p[i] * q[i + n] + sign * p[i + n] * q[i]) % mod
            new_p[i] = twice * half % mod * roots[-i * odd] % mod  # an odd part loses x
            new_q[i] = q[i] * q[i + n] % mod
        return new_p, new_q

    def coefficients(self, values: _Row) -> _Row:
        """The polynomial that has the given values at the squares."""
        mod, scale = self.mod, self.mod - self.mod // self.n  # which is 1 / n
        scaled = [x * scale % mod for x in values]
        return _transform(scaled, self.inverse_squares, mod)

    def doubled(self, values: _Row) -> _Row:
        """A polynomial's values at all points, from its values at the squares."""
        p, mod, roots = self.coefficients(values), self.mod, self.roots
        for i in range(self.n):
            p[i] = p[i] * roots[i] % mod
        doubled = [0] * (2 * self.n)
        doubled[::2], doubled[1::2] = values, _transform(p, self.squares, mod)
        return doubled


def _primes(size: int, least_product: int) -> List[int]:
    """Primes that have a root of unity of order `size`."""
    primes, product, step = [], 1, max(size, 2**16)
    for candidate in range(2**31 - step + 1, step, -step):
        if _root_of_unity(step, candidate):  # so it is prime, by Proth's theorem
            primes.append(candidate)
            product *= candidate
            if product >= least_product:
                return primes
    raise ValueError("mod is too large for a recurrence of this order")


def _from_residues(residues: List[_Row], primes: List[int], mod: int) -> _Row:
    """Numbers modulo mod, from their residues modulo each prime (Garner's method).

    The numbers may be negative, but must be smaller than half the primes' product.
    """
    total, radix = [0] * len(residues[0]), 1
    digits: List[_Row] = []  # in the mixed base of the primes, and centred on 0
    for row, prime in zip(residues, primes):
        for lower, lower_prime in zip(digits, primes):
            inverse = pow(lower_prime, prime - 2, prime)
            row = [(row[i] - lower[i]) * inverse % prime for i in range(len(row))]
        row = [(x + prime // 2) % prime - prime // 2 for x in row]
        total = [(total[i] + row[i] * radix) % mod for i in range(len(row))]
        digits.append(row)
        radix = radix * prime % mod
    return total


def _ntt_halved(p: _Row, q: _Row, odd: int, mod: int) -> Tuple[_Row, _Row]:
    """Bostan and Mori's step under any modulus."""
    length = max(len(p), len(q))
    n = 1 << (length - 1).bit_length()
    has_root = _root_of_unity(2 * n, mod)
    primes = [mod] if has_root else _primes(2 * n, 2 * length * mod * mod)
    new_p, new_q = [], []
    for prime in primes:
        points = _Points(n, prime)
        top, bottom = points.halved(points.values(p), points.values(q), odd)
        new_p.append(points.coefficients(top)[:length])
        new_q.append(points.coefficients(bottom)[:length])
    return _from_residues(new_p, primes, mod), _from_residues(new_q, primes, mod)


def _ntt_leap(p: _Row, q: _Row, k: int, mod: int) -> Tuple[_Row, _Row, int]:
    """Takes steps until k is small, if mod has a root of unity, as 998244353 does.

    The polynomials can then stay as values, which saves a third of the transforms.
    """
    n = 1 << (len(q) - 1).bit_length()
    if k < 2 * n or not _root_of_unity(2 * n, mod):
        return p, q, k
    points = _Points(n, mod)
    p, q = points.halved(points.values(p), points.values(q), k & 1)
    k >>= 1
    while k >= n:
        p, q = points.halved(points.doubled(p), points.doubled(q), k & 1)
        k >>= 1
    return points.coefficients(p), points.coefficients(q), k
