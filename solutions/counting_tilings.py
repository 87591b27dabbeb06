# CSES 2181: Counting Tilings
# https://cses.fi/problemset/task/2181
# Generated from solutions/src/counting_tilings.py: edit that file, not this one.
# cpkit 1 a8afccb795f5 07c40a6987e5

"""In how many ways can an n x m grid be filled with 1 x 2 and 2 x 1 tiles?

Fill it a column at a time. The state is the set of rows in which a tile sticks out
into the next column. A tiling is then a walk of m moves between such sets, which
starts and ends at the empty one.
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


def _explore(start, moves, k, mod):
    """The states within k moves, and for each its moves as (state's index, weight)."""
    states, indices, depths, onward = [start], {start: 0}, [0], []
    for state, depth in zip(states, depths):
        weights = {}
        for move in moves(state) if depth < k else []:
            if not isinstance(move, (tuple, list)) or len(move) != 2:
                raise ValueError(f"moves must give (state, weight) pairs, not {move!r}")
            target, weight = move
            if target not in indices:
                indices[target] = len(states)
                states.append(target)
                depths.append(depth + 1)
            if len(states) > 250_000:
                raise ValueError("too many states: over 250,000")
            weights[indices[target]] = weights.get(indices[target], 0) + weight
        onward.append(list(zip(weights, _reduced(weights.values(), mod))))
    return states, onward


def count_walks(start, moves, accept, k, mod=None):
    """The total weight of the walks of k moves from `start` to an accepted state.

    moves(state) gives pairs (next state, weight). The weights along a walk multiply.
    """
    if index(k) < 0:
        raise ValueError("k must be at least 0")
    states, onward = _explore(start, moves, k, mod)
    n, counts = len(states), [1] + [0] * (len(states) - 1)
    stepping, squaring = k * (n + sum(map(len, onward))), n**3 * len(bin(k)) // 4
    if min(stepping, squaring) > 10**9:
        raise ValueError(f"too many states for so many moves: {n}; try snippets.walks")
    if squaring < stepping:  # until k is small, make two moves into one
        matrix = [[row.get(j, 0) for j in range(n)] for row in map(dict, onward)]
        while k > n:
            counts = mat_mul([counts], matrix, mod)[0] if k % 2 else counts
            matrix, k = mat_mul(matrix, matrix, mod), k // 2
        onward = [list(enumerate(row)) for row in matrix]
    for _ in range(k):
        after = [0] * n
        for count, pairs in zip(counts, onward):
            for target, weight in pairs if count else []:
                after[target] += count * weight
        counts = _reduced(after, mod)
    accepted = [count for count, state in zip(counts, states) if accept(state)]
    return _reduced([sum(accepted)], mod)[0]


# ---- solution ----

MOD = 10**9 + 7


def fillings(free):
    """For each way to cover a column's free rows, the rows that stick out of it."""
    if not free:
        yield 0
        return
    row = free & -free
    for rest in fillings(free - row):
        yield rest | row
    if free & 2 * row:  # an upright tile covers this row and the next
        yield from fillings(free - 3 * row)


def main():
    n, m = map(int, input().split())

    def moves(covered):
        for sticking_out in fillings(2**n - 1 - covered):
            yield sticking_out, 1

    print(count_walks(0, moves, lambda covered: covered == 0, m, MOD))


if __name__ == "__main__":
    main()
