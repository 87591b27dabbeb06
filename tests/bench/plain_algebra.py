"""Inputs and baselines: matrix powers and recurrences as contestants write them.

MOD is a global, as in a contest, which lets PyPy divide by a constant.
"""

# ruff: noqa: B905 (PyPy 3.9 has no zip(strict=...))

from operator import add

MOD = 998244353
FAR = 2 * 10**18  # no edge; two of them still fit a machine word


def random_row(rng, n):
    return [rng.randrange(MOD) for _ in range(n)]


def random_matrix(rng, n):
    return [random_row(rng, n) for _ in range(n)]


def rank_two(rng, n):
    columns = random_row(rng, n), random_row(rng, n)
    rows = list(zip(random_row(rng, n), random_row(rng, n)))
    return [[(u * x + v * y) % MOD for x, y in rows] for u, v in zip(*columns)]


def light_ring(rng, n):
    """Weights under which no middle vertex can be ruled out early."""
    weights = [[rng.randint(MOD // 2, MOD) for _ in range(n)] for _ in range(n)]
    for i in range(n):
        weights[i - 1][i] = 1
    return weights


def sum_product(a, b, mod=MOD):
    columns = list(zip(*b))
    return [
        [sum(x * y for x, y in zip(row, col)) % mod for col in columns] for row in a
    ]


def loop_product(a, b):
    n = len(a)
    product = [[0] * n for _ in range(n)]
    for i in range(n):
        row, total = a[i], product[i]
        for t in range(n):
            x, other = row[t], b[t]
            for j in range(n):
                total[j] = (total[j] + x * other[j]) % MOD
    return product


def map_min_plus(a, b):
    columns = list(zip(*b))
    return [[min(map(add, row, col)) for col in columns] for row in a]


def loop_min_plus(a, b):
    n = len(a)
    product = [[FAR] * n for _ in range(n)]
    for i in range(n):
        row, best = a[i], product[i]
        for t in range(n):
            x, other = row[t], b[t]
            for j in range(n):
                if x + other[j] < best[j]:
                    best[j] = x + other[j]
    return product


def power(a, k, product):
    """Square and multiply, for k >= 1, with no product to spare."""
    result = a
    for bit in bin(k)[3:]:
        result = product(result, result)
        if bit == "1":
            result = product(result, a)
    return result


def vector_power(v, a, k, product):
    n = len(a)
    while k:
        if k & 1:
            total = [0] * n
            for t in range(n):
                for j in range(n):
                    total[j] = (total[j] + v[t] * a[t][j]) % MOD
            v = total
        k >>= 1
        if k:
            a = product(a, a)
    return v


def schoolbook_term(coefficients, initial, k):
    """x^k modulo the characteristic polynomial, in O(d^2 log k)."""
    d = len(coefficients)
    remainder = [1] + [0] * (d - 1)
    for bit in bin(k)[2:]:
        square = [0] * (2 * d)
        for i, x in enumerate(remainder, int(bit)):
            for j in range(d):
                square[i + j] = (square[i + j] + x * remainder[j]) % MOD
        for i in range(2 * d - 1, d - 1, -1):
            x = square[i]
            for j in range(d):
                square[i - 1 - j] = (square[i - 1 - j] + x * coefficients[j]) % MOD
        remainder = square[:d]
    return sum(x * y for x, y in zip(remainder, initial)) % MOD
