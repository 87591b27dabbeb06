# CSES 2181: Counting Tilings
# https://cses.fi/problemset/task/2181
# Generated from solutions/src/counting_tilings.py: edit that file, not this one.
# cpkit 1 4d45080d56e2 d5ca132c5a8c

"""In how many ways can an n x m grid be filled with 1 x 2 and 2 x 1 tiles?

Fill it a column at a time. All that one column passes on is the set of rows in which
a tile sticks out into the next, so a tiling is a walk of m moves between such sets,
from the empty one back to it.
"""

import struct
import sys
from itertools import islice, zip_longest
from math import gcd
from operator import index, mul
from os import urandom

# ---- snippets._algebra.arguments ----

# The checks at the door of every matrix and recurrence function.


def _at_least(least, number, name):
    """`number` as a plain int. A float such as 1e9 + 7 is a TypeError."""
    if index(number) < least:
        raise ValueError(f"{name} must be at least {least}")
    return int(number)


def _checked_mod(mod):
    return None if mod is None else _at_least(1, mod, "mod")


def _check_width(row, width):
    if len(row) != width:
        raise ValueError(f"expected a row of {width}, not {len(row)}: {row!r:.40}")


def _checked_row(row, width, mod):
    """A new list of residues or, with no modulus, of numbers that cannot wrap."""
    _check_width(row, width)
    if mod:
        return [index(x) % mod for x in row]
    # The plus refuses what is not a number.
    return [int(x) if hasattr(x, "__index__") else +x for x in row]


# ---- snippets._algebra.modular ----

# Arithmetic under any modulus, prime or not.


def _reduced(numbers, mod):
    return [x % mod for x in numbers] if mod else numbers


def _shared_part(number, mod):
    """The product of the prime powers in mod whose primes divide `number`."""
    return gcd(pow(number, mod.bit_length(), mod), mod)


def _inverse(number, mod):
    """1 / number modulo each prime power in mod where that exists, and 0 elsewhere."""
    shared = _shared_part(number, mod)
    a, b, x, y = number * shared, mod // shared, shared, 0
    while b:
        a, b, x, y = b, a % b, y, x - a // b * y
    return x % mod if shared < mod else 0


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

# ---- snippets._algebra.products ----

# Matrix products, and powers by repeated squaring.


def _dot_product(u, v, mod):
    if ON_PYPY and mod and mod * mod < 2**63:
        total = 0
        for i in range(len(u)):
            total = (total + u[i] * v[i]) % mod
        return total
    return sum(map(mul, u, v)) % mod if mod else sum(map(mul, u, v))


def _looped_row(row, b, mod):
    """row * b, in loops that PyPy compiles to machine code."""
    total = [0] * len(b[0])
    # Division is slow, and a word holds eight 30-bit products before it needs one.
    lazy = 0 if mod and mod > 2**30 else 7
    for t in range(len(row)):
        x, other = row[t], b[t]
        if mod and ((t & lazy) == lazy or t == len(row) - 1):
            for j in range(len(total)):
                total[j] = (total[j] + x * other[j]) % mod
        elif x:
            for j in range(len(total)):
                total[j] += x * other[j]
    return total


def _times(b, mod):
    """The function that multiplies a row vector by b."""
    if ON_PYPY:
        if mod is None or mod * mod < 2**63:
            return lambda row: _looped_row(row, b, mod)
    elif mod is None or len(b[0]) < 4:
        columns = list(zip(*b))
        if mod:
            return lambda row: [sum(map(mul, row, c)) % mod for c in columns]
        return lambda row: [sum(map(mul, row, c)) for c in columns]
    slots = _Slots(len(b[0]), len(b) * mod * mod, mod)
    packed = [slots.pack(row) for row in b]
    return lambda row: slots.unpack(sum(map(mul, row, packed)))


def _squared_up(row, a, k, mod):
    """row * a^k."""
    # A squaring costs as much as n steps of the vector, so the top bits are stepped.
    squarings, times = max(0, k.bit_length() - len(a).bit_length()), _times(a, mod)
    for bit in bin(k)[::-1][:squarings]:
        if bit == "1":
            row = times(row)
        a = [times(other) for other in a]
        times = _times(a, mod)
    for _ in range(k >> squarings):
        row = times(row)
    return row


def _horner(r, steps, leap, mod):
    """v r(A), from the steps v, vA, ..., vA^(s-1) and the product by A^s."""
    s, mix, total = len(steps), _times(steps, mod), [0] * len(steps[0])
    for i in reversed(range(0, len(r), s)):
        total = [(x + y) % mod for x, y in zip(leap(total), mix(r[i : i + s]))]
    return total


# ---- snippets._algebra.berlekamp_massey ----

# A shortest recurrence under any modulus.
#
# A recurrence is a list p with p[0] * a[i] + p[1] * a[i-1] + ... = 0. When it misses a
# term, Berlekamp and Massey cancel the miss with a recurrence that missed before. Under
# a prime power that takes a miss that divides this one. So, as in Reeds and Sloane's
# method, recurrences whose p[0] is not 1 are kept too, as long as they are shorter.


def _unbeaten(entries):
    """Each (cost, divisor, ...) whose divisor no cheaper one's divides, by cost."""
    kept = []
    for entry in sorted(entries, key=lambda entry: entry[:2]):
        if all(entry[1] % other[1] for other in kept):
            kept.append(entry)
    return kept


def _joined(terms, part, other):
    """A recurrence modulo part * other, which are coprime, from one for each."""
    one = other * _inverse(other, part)  # 1 modulo part, and 0 modulo other
    p, q = _shortest_recurrence(terms, part), _shortest_recurrence(terms, other)
    pairs = zip_longest(p, q, fillvalue=0)
    return [(y + (x - y) * one) % (part * other) for x, y in pairs]


def _repaired(p, miss, earlier, place, mod):
    """The least multiple of p whose miss the earlier one can cancel, so cancelled."""
    _, divisor, old_miss, old_place, old = earlier
    if not miss:
        return p
    scale, gap = divisor // gcd(divisor, miss), place - old_place
    repaired = [scale * c % mod for c in p] if scale > 1 else p[:]
    if old:
        repaired += [0] * (gap + len(old) - len(p))
        inverse = _inverse(old_miss // divisor, mod // divisor)
        factor = scale * miss // divisor * inverse % mod
        for j, c in enumerate(old, gap):
            repaired[j] = (repaired[j] - factor * c) % mod
    return repaired


def _shortest_recurrence(terms, mod):
    """A shortest p with p[0] = 1 that fits the terms, for mod > 1."""
    backwards = [x % mod for x in reversed(terms)]
    fitting = [[1]]
    # With the first, p grows past every term so far; with the second, it is scaled.
    misses = [(2, 1, 1, -1, [1]), (-len(terms), mod, mod, 0, [])]
    for place in range(len(terms)):
        first = len(terms) - 1 - place
        repairs, new_misses = [], []
        for p in fitting:
            miss = _dot_product(p, backwards[first : first + len(p)], mod)
            new_misses.append((len(p) - place, gcd(miss, mod), miss, place, p))
            for earlier in misses:
                cost, divisor = earlier[:2]
                scale = divisor // gcd(divisor, miss)
                part = _shared_part(scale, mod) if scale > 1 else mod
                if part < mod:  # the modulus has turned out to have several primes
                    return _joined(terms, part, mod // part)
                length, lead = max(len(p), cost + place), gcd(p[0] * scale, mod)
                if lead < mod:
                    repairs.append((length, lead, p, miss, earlier))
        fitting = [
            _repaired(p, miss, earlier, place, mod)
            for _, _, p, miss, earlier in _unbeaten(repairs)
        ]
        misses = _unbeaten(misses + new_misses)
    return fitting[-1]


# ---- snippets.recurrence ----

# Terms of a linear recurrence far ahead, and the recurrence behind a sequence.
#
# Time: O(M(d) log k) for order d, where M(d) is one big-integer product of d slots.


def _looped_term(rule, terms, k, mod):
    """Kitamasa: a[k] is a weighted sum of the first terms, and squaring doubles k."""
    weights = [0] * (len(rule) - 1) + [1]  # of the terms, last first
    for bit in bin(k)[2:]:
        square = [0] * (len(rule) + 1)
        # Horner's rule, reducing as it shifts, so that two products share a division.
        for x in weights + [0] if bit == "1" else weights:
            top = square[0]
            for j in range(len(rule)):
                total = square[j + 1] + top * rule[j] + x * weights[j]
                square[j] = total % mod if mod else total
        weights = square[:-1]
    total = sum(x * y for x, y in zip(weights, reversed(terms)))
    return total % mod if mod else total


def _packed_term(rule, terms, k, mod):
    """Bostan-Mori: a[k] is the coefficient of x^k in p(x) / q(x).

    Multiplying both by q(-x) leaves only even powers below, which halves k. Each
    product of polynomials is one product of packed integers.
    """
    q = [1] + [-c % mod for c in rule]
    half = (len(rule) // 2 + 1) * mod * mod  # bounds a product of even or odd halves
    slots = _Slots(len(q), 2 * half, mod)
    pack, unpack, bits = slots.pack, slots.unpack, slots.bits
    bias = half * slots.ones  # zero modulo mod; keeps every slot from borrowing
    p = unpack(pack(terms) * pack(q) & ((1 << bits * len(terms)) - 1))
    for left, bit in reversed(list(enumerate(bin(k)[2:], 1))):
        # With so many bits left, higher powers of x no longer matter.
        del p[2 ** min(left, 30) :], q[2 ** min(left, 30) :]
        p_even, p_odd = pack(p[::2]), pack(p[1::2])
        q_even, q_odd = pack(q[::2]), pack(q[1::2])
        if bit == "1":
            p = unpack(bias + p_odd * q_even - p_even * q_odd)
        else:
            p = unpack(bias + p_even * q_even - (p_odd * q_odd << bits))
        q = unpack(bias + q_even * q_even - (q_odd * q_odd << bits))
    return p[0]


def nth_term(coefficients, initial, k, mod=None):
    """a[k], where a[i] = coefficients[0] * a[i-1] + coefficients[1] * a[i-2] + ...

    `initial` is a[0], a[1], ..., one for each coefficient.
    """
    order, k, mod = len(coefficients), _at_least(0, k, "k"), _checked_mod(mod)
    rule, terms = (_checked_row(row, order, mod) for row in (coefficients, initial))
    if k < order:
        return terms[k]
    if mod is None or order < (96 if ON_PYPY and mod < 2**31 else 4):
        return _looped_term(rule, terms, k, mod)
    return _packed_term(rule, terms, k, mod)


def find_recurrence(terms, mod):
    """The coefficients of a shortest recurrence that fits the terms, under any modulus.

    It takes 2d terms to pin down order d, and O(n d) time for n terms.

    >>> find_recurrence([1, 2, 5, 12, 29, 70], 998244353)  # Pell
    [2, 1]
    """
    mod, terms = _at_least(1, mod, "mod"), list(terms)
    residues = _checked_row(terms, len(terms), mod)
    if not any(residues):
        return []
    return [-c % mod for c in _shortest_recurrence(residues, mod)[1:]]


# ---- snippets.walks ----

# A DP of very many equal steps, with no matrix to write.
#
# Time, for n states with m moves in all: O(min(k, n) (m + n) + M(n) log k) under any
# modulus, and far less if the counts obey a short recurrence. With no modulus,
# O(min(k m, n^3 log k)) operations on the numbers.

_MOST_STATES = 250_000
_MOST_MOVES = 3_000_000
_MOST_WORK = 10**9  # multiplications, which no time limit leaves room for


def _explore(start, moves, k, mod):
    """The states within k moves of the start, which comes first, and their moves."""
    states, numbers, depths = [start], {start: 0}, [0]
    sources, targets, weights = [], [], []
    for source, state in enumerate(states):
        if depths[source] == k:
            break
        for move in moves(state):
            if not isinstance(move, (tuple, list)) or len(move) != 2:
                raise ValueError(f"a move is a (next state, weight), not {move!r}")
            target, weight = move
            if target not in numbers:
                numbers[target] = len(states)
                states.append(target)
                depths.append(depths[source] + 1)
            sources.append(source)
            targets.append(numbers[target])
            weights.append(weight)
            if len(states) > _MOST_STATES or len(weights) > _MOST_MOVES:
                found = f"{len(states)} with {len(weights)} moves so far"
                raise ValueError(f"too many states: {found}")
    merged = {}  # many letters often lead to one state
    for pair, weight in zip(
        zip(sources, targets), _checked_row(weights, len(weights), mod)
    ):
        merged[pair] = merged.get(pair, 0) + weight
    totals = _reduced(list(merged.values()), mod)
    return states, [(*pair, total) for pair, total in zip(merged, totals)]


def _dense(edges, n, mod):
    matrix = [[0] * n for _ in range(n)]
    for source, target, weight in edges:
        matrix[source][target] += weight
    return [_reduced(row, mod) for row in matrix]


def _stepper(edges, n, mod):
    """The function that extends every walk by one move."""
    if mod and 6 * len(edges) > n * n:  # packed rows take six entries for a move's cost
        return _times(_dense(edges, n, mod), mod)
    onward = [[] for _ in range(n)]
    for source, target, weight in edges:
        onward[source].append((target, weight))

    def step(counts):
        after = [0] * n
        if ON_PYPY and mod:  # reducing at once keeps the sums in a word
            for source, target, weight in edges:
                after[target] = (after[target] + counts[source] * weight) % mod
            return after
        for count, pairs in zip(counts, onward):
            if count:
                for target, weight in pairs:
                    after[target] += count * weight
        return _reduced(after, mod)

    return step


def _orbit(counts, step):
    """The states' counts after 0, 1, 2, ... moves."""
    while True:
        yield counts
        counts = step(counts)


def _guessed_polynomial(orbit, most, mod):
    """What a random mix of the states' counts obeys for a few steps more than it must,
    lowest coefficient first; or [] if none shows within `most` steps.
    """
    first = next(orbit)
    mix = list(urandom(len(first)))
    terms, wanted = [_dot_product(mix, first, mod)], 16
    while wanted <= most:
        for counts in islice(orbit, wanted - len(terms)):
            terms.append(_dot_product(mix, counts, mod))
        polynomial = _shortest_recurrence(terms, mod)[::-1]
        if 2 * len(polynomial) + 4 <= len(terms):
            return polynomial
        wanted += wanted // 2
    return []


def _short_rule(orbit, start, step, most, mod):
    """A recurrence that every state's count obeys, or [] if no short one turns up.

    Wiedemann's method: apply a guessed polynomial to the start, and guess again for
    what is left. Only an exact zero ends it, so chance decides nothing but the time.
    """
    product, left = [1], start
    while any(left):
        factor = _guessed_polynomial(orbit, most, mod)
        if not factor:
            return []
        left = _horner(factor, [left], step, mod)
        orbit, most = _orbit(left, step), most - len(factor)
        longer = [0] * (len(product) + len(factor) - 1)
        for i, x in enumerate(product):
            for j, y in enumerate(factor, i):
                longer[j] = (longer[j] + x * y) % mod
        product = longer
    return [-c for c in product[-2::-1]]


def _check_work(work, n, hint=""):
    if work > _MOST_WORK:
        raise ValueError(f"too many states for so many moves{hint}: {n} can be reached")


def _exact_total(edges, n, ends, k):
    counts = [1] + [0] * (n - 1)
    stepping, squaring = k * (len(edges) + n), n**3 * k.bit_length()
    _check_work(min(stepping, squaring), n, " with no mod")
    if squaring < stepping:
        counts = _squared_up(counts, _dense(edges, n, None), k, None)
    else:
        counts = next(islice(_orbit(counts, _stepper(edges, n, None)), k, None))
    return sum([counts[i] for i in ends])


def _modular_total(edges, n, ends, k, mod):
    step, start = _stepper(edges, n, mod), [1] + [0] * (n - 1)
    totals = []  # after 0, 1, 2, ... moves

    def recorded():
        for counts in _orbit(start, step):
            totals.append(sum([counts[i] for i in ends]) % mod)
            yield counts

    orbit, step_cost = recorded(), len(edges) + n
    most = min(k // 3, n // 2, _MOST_WORK // 10 // step_cost)
    rule = _short_rule(orbit, start, step, most, mod)
    # Failing that, the totals obey a recurrence of order n at most (Cayley-Hamilton),
    # so the shortest that fits 2n of them fits them all.
    needed = min(k + 1, len(rule) or 2 * n)
    _check_work(needed * step_cost, n)
    while len(totals) < needed:
        next(orbit)
    if k < len(totals):
        return totals[k]
    rule = rule or find_recurrence(totals, mod)
    return nth_term(rule, totals[: len(rule)], k, mod)


def count_walks(start, moves, accept, k, mod=None):
    """The total weight of the walks of k moves from `start` to an accepted state.

    moves(state) yields (next state, weight), and a walk's weight is the product of its
    moves'. States are any hashable values; too many of them is a ValueError.
    """
    k, mod = _at_least(0, k, "k"), _checked_mod(mod)
    states, edges = _explore(start, moves, k, mod)
    n, ends = len(states), [i for i, state in enumerate(states) if accept(state)]
    if mod == 1 or not ends:
        return 0
    if mod is None:
        return _exact_total(edges, n, ends, k)
    return _modular_total(edges, n, ends, k, mod)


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
