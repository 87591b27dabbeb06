# CSES 1724: Graph Paths II
# https://cses.fi/problemset/task/1724
# Generated from solutions/src/graph_paths_2.py: edit that file, not this one.
# cpkit 1 2c35471ebd88 e728d3635ee6

"""What is the least weight of a walk of exactly k edges from node 1 to node n?

Joining two walks adds their weights and picks the best middle node: a matrix product
with min for + and + for *. So the answer is in the k-th min-plus power.
"""

import struct
import sys
from operator import index

# ---- snippets._modular ----

# Arguments and arithmetic that matrices and recurrences share.

_ON_PYPY = sys.implementation.name == "pypy"


def _jit_wins(largest):
    """Whether plain loops on numbers up to `largest` compile to machine code."""
    return _ON_PYPY and largest <= 2**63 - 1


def _at_least(least, number, name):
    """`number` as a plain int. A float such as 1e9 + 7 is a TypeError."""
    number = index(number)
    if number < least:
        raise ValueError(f"{name} must be at least {least}")
    return number


# ---- snippets._slots ----

# Lists packed into big integers, so that one operation in C does a loop's work.


class _Slots:
    """A layout of `count` slots, lowest first, each with room for 0..largest.

    Values go in below `mod`, and come out reduced by it.
    """

    def __init__(self, count, largest, mod):
        size = (max(largest, mod).bit_length() + 7) // 8
        if size <= 8:
            size = 1 << (size - 1).bit_length()
            self.word = {1: "B", 2: "H", 4: "I", 8: "Q"}[size]
        elif mod << 8 * size <= 1 << 126:  # folds into a word: see unpack
            self.word = "Q" + "x" * (size - 8)
        else:
            self.word = ""
        self.mod, self.size, self.bits = mod, size, 8 * size
        self.reader = struct.Struct("<" + (self.word or f"{size}s") * count)
        self.ones = ((1 << self.bits * count) - 1) // ((1 << self.bits) - 1)
        self.low_bits = self.ones * (2**63 - 1) if size > 8 else 0

    def pack(self, values):
        if self.word:
            data = struct.pack("<" + self.word * len(values), *values)
        else:
            data = b"".join([x.to_bytes(self.size, "little") for x in values])
        return int.from_bytes(data, "little")

    def unpack(self, number):
        mod = self.mod
        if self.word and self.size > 8:
            # Folding: shrink all slots to 64 bits at once, which struct reads in C.
            low = number & self.low_bits
            number = low + ((number ^ low) >> 63) * (2**63 % mod)
        slots = self.reader.unpack(number.to_bytes(self.reader.size, "little"))
        if self.word:
            return [x % mod for x in slots]
        return [int.from_bytes(x, "little") % mod for x in slots]


# ---- snippets._min_plus ----

# Min-plus products of matrices with entries in 0..far, where far means no walk.


def _weight_range(edges):
    """The least weight, and how far above it the greatest is."""
    weights = [x for row in edges for x in row if x is not None] or [0]
    return min(weights), max(weights) - min(weights)


def _shifted(edges, least, far):
    """Every walk has k edges, so shifting the weights to start at 0 keeps the order."""
    return [[far if x is None else x - least for x in row] for row in edges]


def _min_plus_product(a, b, far):
    if len(a) < 12 or _jit_wins(2 * far):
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

# Matrix products and powers: exact, under any modulus, or min-plus.
#
# A power takes O(n^3 + n^2 log k) under a large prime, and O(n^3 log k) at worst.


def _check_width(row, width):
    if len(row) != width:
        raise ValueError(f"expected a row of {width} entries, not {len(row)}")


def _checked_edges(row, width):
    _check_width(row, width)
    inf = float("inf")
    return [None if weight == inf else index(weight) for weight in row]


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
