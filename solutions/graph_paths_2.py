# CSES 1724: Graph Paths II
# https://cses.fi/problemset/task/1724
# Generated from solutions/src/graph_paths_2.py: edit that file, not this one.
# cpkit 1 b392afb7b7e5 a10638cd29fb

"""What is the least weight of a walk of exactly k edges from node 1 to node n?

Joining two walks adds their weights and picks the best middle node: a matrix product
with min for + and + for *. So the answer is in the k-th min-plus power.
"""

import struct
import sys
from operator import index

# ---- snippets._algebra.arguments ----

# The checks at the door of every matrix and recurrence function.


def _at_least(least, number, name):
    """`number` as a plain int. A float such as 1e9 + 7 is a TypeError."""
    if index(number) < least:
        raise ValueError(f"{name} must be at least {least}")
    return int(number)


def _check_width(row, width):
    if len(row) != width:
        raise ValueError(f"expected a row of {width}, not {len(row)}: {row!r:.40}")


# ---- snippets._algebra.slots ----

# Lists packed into big integers, so that one operation in C does a loop's work.


class _Slots:
    """A layout of `count` slots, lowest first, each with room for 0..largest.

    Values go in below `mod`, and come out reduced by it.
    """

    def __init__(self, count, largest, mod):
        size = (largest.bit_length() + 7) // 8
        if size <= 8:
            size = 1 << (size - 1).bit_length()
        # struct moves words in C. A wider slot is folded into one, if it can be.
        self.in_words = size <= 8 or mod << 8 * size <= 1 << 126
        word = {1: "B", 2: "H", 4: "I"}.get(size, "Q" + "x" * (size - 8))
        self.code = word if self.in_words else f"{size}s"
        self.mod, self.size, self.bits = mod, size, 8 * size
        self.reader = struct.Struct("<" + self.code * count)
        self.ones = int.from_bytes((1).to_bytes(size, "little") * count, "little")
        self.low_bits = self.ones * (2**63 - 1)

    def pack(self, values):
        if not self.in_words:
            values = [x.to_bytes(self.size, "little") for x in values]
        data = struct.pack("<" + self.code * len(values), *values)
        return int.from_bytes(data, "little")

    def unpack(self, number):
        mod = self.mod
        if self.in_words and self.size > 8:  # fold all slots to 64 bits at once
            low = number & self.low_bits
            number = low + ((number ^ low) >> 63) * (2**63 % mod)
        slots = self.reader.unpack(number.to_bytes(self.reader.size, "little"))
        if self.in_words:
            return [x % mod for x in slots]
        return [int.from_bytes(x, "little") % mod for x in slots]


# ---- snippets.interpreter ----

# Which Python runs this file, for code that has a faster way on one of them.

ON_PYPY = sys.implementation.name == "pypy"

# ---- snippets._algebra.min_plus ----

# Min-plus products of matrices with entries in 0..far, where far means no walk.


def _checked_edges(row, width):
    _check_width(row, width)
    inf = float("inf")
    return [None if weight == inf else index(weight) for weight in row]


def _weight_range(edges):
    """The least weight, and how far above it the greatest is."""
    weights = [x for row in edges for x in row if x is not None] or [0]
    return min(weights), max(weights) - min(weights)


def _shifted(edges, least, far):
    """Every walk has k edges, so shifting the weights to start at 0 keeps the order."""
    return [[far if x is None else x - least for x in row] for row in edges]


def _min_plus_product(a, b, far):
    if len(a) < 12 or (ON_PYPY and 2 * far < 2**63):
        return _looped_min_plus(a, b, far)
    return _packed_min_plus(a, b, far)


def _looped_min_plus(a, b, far):
    n = len(b)
    product = []
    for row in a:
        best = [far] * n
        for t in range(n):
            first, onward = row[t], b[t]
            if first < far:
                for j in range(n):
                    if first + onward[j] < best[j]:
                        best[j] = first + onward[j]
        product.append(best)
    return product


def _packed_min_plus(a, b, far):
    """Tries a middle vertex t on a whole packed row at once.

    Write b[t][j] as row floor + column floor + a rest >= 0. Taking t in order of
    cost, a[i][t] + row floor, often soon leaves no room for any rest to be a gain.
    """
    row_floors = [(t, floor) for t, floor in enumerate(map(min, b)) if floor < far]
    if not row_floors:
        return b
    lowered = [[x - floor for x in b[t]] for t, floor in row_floors]
    # A slot's top bit is its guard: it survives a subtraction that stays >= 0.
    top = (2 * far).bit_length()
    slots = _Slots(len(b), 1 << top, 1 << top)  # so unpack drops the guards
    ones, guards = slots.ones, slots.ones << top
    column_floors = slots.pack(list(map(min, [far] * len(b), *lowered)))
    rests = [slots.pack(row) - column_floors for row in lowered]
    unbeaten = guards + (far - 1) * ones - column_floors
    product = []
    for row in a:
        costs = [row[t] + floor for t, floor in row_floors]
        # Each slot of `room` holds its guard + the largest rest that would be a gain.
        room, paid = unbeaten, 0
        for t in sorted(range(len(costs)), key=costs.__getitem__):
            if costs[t] >= far:
                break
            room -= (costs[t] - paid) * ones
            paid = costs[t]
            spare = room - rests[t]
            gains = spare & guards
            if gains:
                marks = gains >> top
                room -= (spare & (gains - marks)) + marks
            elif not room & guards:
                break
        product.append(slots.unpack(room + (paid + 1) * ones + column_floors))
    return product


# ---- snippets.matrix ----

# Matrix products and powers: under any modulus, with none, or in a semiring.
#
# A power takes O(n^3 + n^2 log k) under a large prime, at worst O(n^3.5 + n^2 log k)
# under any other modulus, and otherwise O(n^3 log k).


def vec_min_plus_pow(v, a, k):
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


# ---- solution ----

INF = float("inf")


def main():
    n, m, k = map(int, sys.stdin.readline().split())
    weights = [[INF] * n for _ in range(n)]
    for _ in range(m):
        a, b, c = map(int, sys.stdin.readline().split())
        weights[a - 1][b - 1] = min(weights[a - 1][b - 1], c)
    least = vec_min_plus_pow([0] + [INF] * (n - 1), weights, k)[-1]
    print(-1 if least == INF else least)


if __name__ == "__main__":
    main()
