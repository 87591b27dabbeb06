# AtCoder dp_r: Walk
# https://atcoder.jp/contests/dp/tasks/dp_r
# Generated from solutions/src/walk.py: edit that file, not this one.
# cpkit 1 4ab4e773cb17 b1dd4db32df4

"""How many directed walks of K edges does a graph have?

Entry (i, j) of the adjacency matrix to the power K counts the walks from i to j, so
the answer is the sum of all its entries.
"""

import sys
from operator import index, lshift, mul

# ---- snippets.short ----


def _reduced(row, mod):
    if mod is not None and index(mod) < 1:
        raise ValueError("mod must be at least 1")
    return [index(x) % mod if mod else x for x in row]


def mat_mul(a, b, mod=None):
    a, b = [_reduced(row, mod) for row in a], [_reduced(row, mod) for row in b]
    if any(len(row) != len(b) for row in a) or any(len(row) != len(b[0]) for row in b):
        raise ValueError("a must be an n x m matrix, and b an m x p one")
    if mod and b and (sys.implementation.name != "pypy" or mod > 2**30):
        bits = (len(b) * mod * mod).bit_length()
        shifts, mask = range(0, len(b[0]) * bits, bits), 2**bits - 1
        packed = [sum(map(lshift, row, shifts)) for row in b]  # one int for each row,
        totals = [sum(map(mul, row, packed)) for row in a]  # so that C does the loop
        return [[(total >> at & mask) % mod for at in shifts] for total in totals]
    product = [[0] * len(b[0]) if b else [] for _ in a]
    for row, total in zip(a, product):
        for t, (x, other) in enumerate(zip(row, b)):
            for j in range(len(total)):
                total[j] += x * other[j]
            if mod and (t % 8 == 7 or t == len(b) - 1):  # 8 products fit in a word
                total[:] = [y % mod for y in total]
    return product


def mat_pow(a, k, mod=None):
    if k < 0 or any(len(row) != len(a) for row in a):
        raise ValueError("k must be at least 0" if k < 0 else "a must be square")
    power = [[int(i == j) for j in range(len(a))] for i in range(len(a))]
    for bit in bin(k)[2:]:
        square = mat_mul(power, power, mod)
        power = mat_mul(a, square, mod) if bit == "1" else square
    return power


# ---- solution ----

MOD = 10**9 + 7


def main():
    n, k = map(int, input().split())
    adjacency = [list(map(int, input().split())) for _ in range(n)]
    print(sum(map(sum, mat_pow(adjacency, k, MOD))) % MOD)


if __name__ == "__main__":
    main()
