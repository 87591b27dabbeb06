# CSES 2181: Counting Tilings
# https://cses.fi/problemset/task/2181
# Generated from solutions/src/counting_tilings.py: edit that file, not this one.
# cpkit 1 c13ae1836922 9af6604395b7

"""In how many ways can an n x m grid be filled with 1 x 2 and 2 x 1 tiles?

Fill it a column at a time. The state is the set of rows in which a tile sticks out
into the next column. A tiling is then a walk of m moves between such sets, which
starts and ends at the empty one.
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


def _check_moves(start, kinds, weights, k):
    """Refuse what could make the total wrong. kinds has each move's type of state."""
    if type(None) in kinds or 0 < kinds.count(bool) < len(kinds):
        raise ValueError("a next state is None or a stray bool: leave that move out")
    if any(kind.__hash__ is object.__hash__ for kind in set(kinds) - {object}):
        raise ValueError("a state hashes by identity: use a number, string or tuple")
    if type(start) is tuple and len(start) == 2 and kinds and tuple not in kinds:
        raise ValueError("moves must give a weight too, as in ((x, y), 1)")
    if isinstance(sum(weights), float) and (k > 1e9 / len(kinds) or min(weights) < 0):
        raise ValueError("these floats need: from snippets.walks import count_walks")


def _explore(start, moves, k, mod):
    """Index the states within k moves. weights[i, j] adds up the moves from i to j."""
    index_of, weights, kinds, queue = {start: 0}, {}, [], [(start, 0)]
    for source, (state, depth) in enumerate(queue):  # the queue grows as it is read
        for move in moves(state) if depth < k and len(queue) <= 250_000 else []:
            if not isinstance(move, (tuple, list)) or len(move) != 2:
                raise ValueError(f"moves must give (state, weight) pairs, not {move!r}")
            target, weight = move
            kinds.append(type(target))
            if target not in index_of:
                queue.append((target, depth + 1))
            edge = source, index_of.setdefault(target, len(index_of))
            weights[edge] = weights.get(edge, 0) + _numbers([weight], mod)[0]
    _check_moves(start, kinds, list(weights.values()), k)
    return index_of, weights


def _by_stepping(counts, weights, k, mod):
    """The counts after k moves, which are made one at a time."""
    for _ in range(k):
        after = [0] * len(counts)
        for (source, target), weight in weights.items():
            after[target] += counts[source] * weight
        counts = _numbers(after, mod)
    return counts


def _by_squaring(counts, weights, k, mod):
    """The counts after k moves, which are made 1, 2, 4, ... at a time."""
    indices = range(len(counts))
    matrix = [[weights.get((i, j), 0) for j in indices] for i in indices]
    while k > 1:
        counts = mat_mul([counts], matrix, mod)[0] if k % 2 else counts
        matrix, k = mat_mul(matrix, matrix, mod), k // 2
    return mat_mul([counts], matrix, mod)[0]


def count_walks(start, moves, accept, k, mod=None):
    """The total weight of the walks of k moves from start to an accepted state."""
    if index(k) < 0:
        raise ValueError("k must be at least 0")
    index_of, weights = _explore(start, moves, index(k), mod)
    n, k = len(index_of), index(k)
    stepping_time, squaring_time = k * (n + len(weights)), n**3 * k.bit_length() // 4
    if n > 250_000 or min(stepping_time, squaring_time) > 10**9:
        raise ValueError("too many states for so many moves, or over 250,000")
    method = _by_stepping if stepping_time <= squaring_time else _by_squaring
    counts = method([1] + [0] * (n - 1), weights, k, mod)  # start has the index 0
    total = sum(counts[i] for state, i in index_of.items() if accept(state))
    return _numbers([total], mod)[0]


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
    n, m = map(int, input().split())  # cpkit input: 1..10 1..1000

    def moves(covered):
        for sticking_out in fillings(2**n - 1 - covered):
            yield sticking_out, 1

    print(count_walks(0, moves, lambda covered: covered == 0, m, MOD))


if __name__ == "__main__":
    main()
