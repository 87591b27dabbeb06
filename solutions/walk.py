# AtCoder dp_r: Walk
# https://atcoder.jp/contests/dp/tasks/dp_r
# Generated from solutions/src/walk.py: edit that file, not this one.
# cpkit 1 de5222ad3913 96a8eb7359ab

"""How many directed walks of K edges does a graph have?

Entry (i, j) of the adjacency matrix to the power K counts the walks from i to j, so
the answer is the sum of all its entries.
"""

import sys
from operator import index, lshift, mul

# ---- snippets.interpreter ----

ON_PYPY = sys.implementation.name == "pypy"

# ---- snippets.short ----


def _numbers(row, mod):
    """A copy of the row, modulo mod if given. index() turns NumPy's ints into ints."""
    if isinstance(row, (bytes, bytearray, dict, set)) or (mod is not None and mod < 1):
        raise ValueError("rows must be lists of numbers, and mod must be at least 1")
    numbers = [index(x) if mod or hasattr(x, "__index__") else x for x in row]
    if not mod and any(isinstance(x, float) and not abs(x) < 1e308 for x in numbers):
        raise ValueError("overflow: import from snippets.matrix, .recurrence or .walks")
    return [x % index(mod) for x in numbers] if mod else numbers


def _packed_product(a, b, mod):
    """Pack each row of b into one long int, so that one * scales the whole row."""
    bits = (len(b) * mod * mod).bit_length()  # room for the largest sum of products
    shifts, mask = range(0, len(b[0]) * bits, bits), 2**bits - 1
    packed_b = [sum(map(lshift, row, shifts)) for row in b]
    packed_product = [sum(map(mul, row, packed_b)) for row in a]
    return [[(row >> shift & mask) % mod for shift in shifts] for row in packed_product]


def mat_mul(a, b, mod=None):
    """The product of two matrices, each of which is a list of rows."""
    a, b = [_numbers(row, mod) for row in a], [_numbers(row, mod) for row in b]
    if any(len(row) != len(b) for row in a) or any(len(row) != len(b[0]) for row in b):
        raise ValueError("a must be an n x m matrix, and b an m x p one")
    if mod and b and not ON_PYPY:  # PyPy is faster with the plain loops below
        return _packed_product(a, b, index(mod))
    product = [[0] * len(b[0]) if b else [] for _ in a]
    for a_row, sums in zip(a, product):
        for x, b_row in zip(a_row, b):
            for j, s in enumerate(sums):  # % is slow, so it waits until s fills a word
                sums[j] = x * b_row[j] + (s % index(mod) if mod and s > 2**62 else s)
    return [_numbers(sums, mod) for sums in product]


def mat_pow(a, k, mod=None):
    """The matrix a to the power k, by repeated squaring."""
    if k < 0 or any(len(row) != len(a) for row in a):
        raise ValueError("a must be square, and k must be at least 0")
    has_floats = any(isinstance(x, float) for row in a for x in row)
    if has_floats and (k > 1e9 / len(a) or min(map(min, a)) < 0):  # errors would grow
        raise ValueError("these floats need: from snippets.matrix import mat_pow")
    power = [[int(i == j) for j in range(len(a))] for i in range(len(a))]
    for bit in bin(k)[2:]:  # each bit of k doubles the exponent, and may add 1
        square = mat_mul(power, power, mod)
        power = mat_mul(a, square, mod) if bit == "1" else square
    return power


# ---- solution ----

# cpkit input: n=1..50 1..1e18; n{[i-1]0..1 0 [n-i]0..1}

MOD = 10**9 + 7


def main():
    n, k = map(int, input().split())
    adjacency = [list(map(int, input().split())) for _ in range(n)]
    print(sum(map(sum, mat_pow(adjacency, k, MOD))) % MOD)


if __name__ == "__main__":
    main()
