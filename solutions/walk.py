# AtCoder dp_r: Walk
# https://atcoder.jp/contests/dp/tasks/dp_r
# Generated from solutions/src/walk.py: edit that file, not this one.
# cpkit 1 2d888b8a4709 f6957905cede

"""How many directed walks of K edges does a graph have?

Entry (i, j) of the adjacency matrix to the power K counts the walks from i to j. A
row of ones times that power sums over every start.
"""

import struct
import sys
from math import gcd
from operator import index, mul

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


def _checked_rows(rows, width, mod):
    return [_checked_row(row, width, mod) for row in rows]


# ---- snippets._algebra.modular ----

# Arithmetic under any modulus, prime or not.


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


def _combined(weights, packed, slots):
    """A weighted sum of packed rows."""
    return slots.unpack(sum(map(mul, weights, packed)))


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


# ---- snippets._algebra.krylov ----

# A vector times a far power of a matrix, through its Krylov chain.
#
# The chain v, vA, vA^2, ... soon meets a combination of its own vectors: v f(A) = 0
# for a monic polynomial f. Then vA^k = v r(A), where r = x^k mod f. Every step is an
# exact identity, under any modulus. Polynomials are lists, lowest coefficient first.


class _Basis:
    """Chains of vectors, each the one before times A, under Gaussian elimination."""

    def __init__(self, n, times_a, mod):
        self.n, self.times_a, self.mod = n, times_a, mod
        # A vector has at most one pivot for each prime in mod.
        largest = (n + 1) * (2 + mod.bit_length() // 3) * mod * mod
        self.slots = _Slots(n, largest, mod)
        self.wide_slots = _Slots(2 * n + 1, largest, mod)
        self.vectors = []  # packed
        # (pivot, its slot's mask, content, packed row). A row is a vector with
        # -content at the pivot, then the weights that make it out of self.vectors.
        self.echelon = []

    def add_chain(self, v, stop):
        """Add v, vA, ... and return (content, rest, weights) of the first left out.

        The weights sum the basis and that vector to `rest`, which is clear at every
        pivot. Its content is its gcd with the modulus. The chain ends at a content of
        `stop` or more: at 2 the vectors stay independent modulo every prime, and at
        the modulus the chain goes on until nothing is left.
        """
        n, mod, bits = self.n, self.mod, self.slots.bits
        while True:
            count, packed = len(self.vectors), self.slots.pack(v)
            row = packed | 1 << bits * (n + count)
            for pivot, mask, content, other in self.echelon:
                row += ((row & mask) >> bits * pivot) % mod // content * other
            entries, content = self.wide_slots.unpack(row)[: n + count + 1], mod
            for x in entries[:n]:
                content = gcd(content, x) if x % content else content
            if content >= stop:
                return content, entries[:n], entries[n:]
            self._add_pivots(entries, content)
            self.vectors.append(packed)
            v = self.times_a(v)

    def _add_pivots(self, entries, content):
        """An entry is the pivot for those primes of the modulus that let it be
        inverted, and its row is zero modulo the others. One entry mostly serves all.
        """
        n, mod, bits = self.n, self.mod, self.slots.bits
        best = (j for j in range(n) if entries[j] and gcd(entries[j], mod) == content)
        unserved = 1  # modulo the primes that still need a pivot, and 0 for the others
        for pivot in [next(best, 0), *range(n)]:
            x = entries[pivot] // content * unserved
            scale = x and _inverse(x, mod // content)
            if scale:
                row = self.slots.pack([(mod - scale) * y % mod for y in entries])
                mask = ((1 << bits) - 1) << bits * pivot
                self.echelon.append((pivot, mask, content, row))
                unserved = (unserved - x * scale) % (mod // content)
                if not unserved:
                    return


def _remainders(monic, mod):
    """Slots for polynomials, and the function that reduces a packed product by one."""
    degree = len(monic) - 1
    slots = _Slots(degree, 2 * degree * mod * mod, mod)
    width = slots.bits * degree
    overflow = [slots.pack([-c % mod for c in monic[:-1]])]  # x^degree and onward

    def remainder(packed):
        high, low = slots.unpack(packed >> width), packed & ((1 << width) - 1)
        return slots.unpack(sum(map(mul, high, overflow), low))

    while len(overflow) < degree:
        overflow.append(slots.pack(remainder(overflow[-1] << slots.bits)))
    return slots, remainder


def _x_power(k, monic, mod):
    """x^k modulo a polynomial."""
    (slots, remainder), power = _remainders(monic, mod), [1]
    for bit in bin(k)[2:]:
        packed = slots.pack(power)
        power = remainder(packed * packed << slots.bits * int(bit))
    return power


def _chains_pay(n, k, mod):
    """Whether chains beat squaring. The bounds are measured."""
    if ON_PYPY and mod * mod < 2**63:
        return n >= 16 and k.bit_length() >= 20
    return n >= 3 and k.bit_length() >= 6 + 40 // n


def _krylov_vector_power(v, times_a, k, mod):
    """v A^k, for a vector that is not zero.

    Along one chain each content divides the next, so a pivot with no inverse still
    divides all that it has to clear, and by Cayley-Hamilton n vectors are enough.
    """
    basis = _Basis(len(v), times_a, mod)
    _, _, polynomial = basis.add_chain(v, mod)
    return _combined(_x_power(k, polynomial, mod), basis.vectors, basis.slots)


# ---- snippets.matrix ----

# Matrix products and powers: under any modulus, with none, or in a semiring.
#
# A power takes O(n^3 + n^2 log k) under a large prime, at worst O(n^3.5 + n^2 log k)
# under any other modulus, and otherwise O(n^3 log k).


def _vector_power(row, a, k, mod):
    n = len(a)
    if not any(row):
        return row
    is_far = k > 2 * n  # or else plain steps cost less than the chain
    if mod and is_far and _chains_pay(n, k, mod):
        return _krylov_vector_power(row, _times(a, mod), k, mod)
    return _squared_up(row, a, k, mod)


def vec_mat_pow(v, a, k, mod=None):
    """The row vector v times the square matrix a to the power k."""
    n, k, mod = len(a), _at_least(0, k, "k"), _checked_mod(mod)
    return _vector_power(_checked_row(v, n, mod), _checked_rows(a, n, mod), k, mod)


# ---- solution ----

MOD = 10**9 + 7


def main():
    n, k = map(int, input().split())
    adjacency = [list(map(int, input().split())) for _ in range(n)]
    print(sum(vec_mat_pow([1] * n, adjacency, k, MOD)) % MOD)


if __name__ == "__main__":
    main()
