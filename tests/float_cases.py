"""Matrices of exact fractions that are hard in floats, and their powers."""

import decimal
from decimal import Decimal
from fractions import Fraction

from plain_matrices import power, product, square

LONG = decimal.Context(400, Emin=decimal.MIN_EMIN, Emax=decimal.MAX_EMAX, traps=[])


def as_floats(rows):
    """Whole numbers stay ints, as people write them."""
    return [[int(x) if x == int(x) else float(x) for x in row] for row in rows]


def transposed(a):
    return [list(column) for column in zip(*a, strict=True)]


def far_product(rows, a, k):
    """rows * a^k, from fractions. Exact ones would have about k digits."""
    with decimal.localcontext(LONG):
        rows, a = (
            [[Decimal(x.numerator) / x.denominator for x in row] for row in matrix]
            for matrix in (rows, a)
        )
        return [list(map(float, r)) for r in product(rows, power(a, k, None), None)]


def chances(rng, n, allowed=None):
    places = [j for j in allowed or range(n) if rng.random() < 0.7]
    places = places or [rng.choice(allowed or range(n))]
    top = rng.choice([1, 1, 9, 10**6])
    odds = [rng.randint(1, top) if j in places else 0 for j in range(n)]
    return [Fraction(x, sum(odds)) for x in odds]


def mixing(rng, n):
    return [chances(rng, n) for _ in range(n)]


def periodic(rng, n):
    period = rng.randint(1, n)
    return [chances(rng, n, range((i + 1) % period, n, period)) for i in range(n)]


def absorbing(rng, n):
    return [chances(rng, n, range(i - i % 2, n)) for i in range(n)]


def blended(a, b, share):
    return square(len(a), lambda i, j: (1 - share) * a[i][j] + share * b[i][j])


def slow(rng, n):
    """The chain almost always stays within its groups of states."""
    size = rng.randint(1, 2)
    groups = [range(i - i % size, min(n, i - i % size + size)) for i in range(n)]
    usual = [chances(rng, n, group) for group in groups]
    rare = rng.choice([mixing, absorbing])(rng, n)
    return blended(usual, rare, Fraction(1, 10 ** rng.randint(6, 20)))


CHAINS = [mixing, periodic, absorbing, slow]


def leaking(rng, n):
    kept = 1 - Fraction(1, 10 ** rng.randint(1, 12))
    return [[kept * x for x in row] for row in rng.choice(CHAINS[:3])(rng, n)]


def rewarded(rng, n):
    """The last state adds up a reward, or a fine, for each move of a chain."""
    least = rng.choice([0, 0, -9])
    rows = rng.choice(CHAINS[:3])(rng, n)
    rows = [[*row, Fraction(rng.randint(least, 30), 7)] for row in rows]
    return [*rows, [0] * n + [1]]


def signed(rng, n):
    bottom = rng.choice([3, 4, 10, 7 * n])
    return square(n, lambda i, j: Fraction(rng.randint(-5, 5), bottom))


def similar(rng, a):
    for _ in range(2 * len(a) - 2):
        i, j = rng.sample(range(len(a)), 2)
        factor = Fraction(rng.randint(-4, 4), rng.choice([1, 2, 3, 10]))
        a[i] = [x + factor * y for x, y in zip(a[i], a[j], strict=True)]
        for row in a:
            row[j] -= factor * row[i]
    return a


def repeated_root(rng, n):
    root = Fraction(rng.choice([10, 10, -10, 9, 11]), 10)
    return similar(rng, square(n, lambda i, j: root * (i == j) + (j == i + 1)))


def disguised_chain(rng, n):
    return similar(rng, mixing(rng, n))


def scaled_chain(rng, n):
    """It neither grows nor leaks, yet no row or column adds up to 1."""
    a, sizes = mixing(rng, n), [rng.randint(1, 99) for _ in range(n)]
    return square(n, lambda i, j: a[i][j] * sizes[i] / sizes[j])


def growing(rng, n):
    factor = 1 + Fraction(1, 10 ** rng.randint(0, 12))
    return [[factor * x for x in row] for row in mixing(rng, n)]


OTHERS = [leaking, signed, repeated_root, disguised_chain, scaled_chain, growing]
