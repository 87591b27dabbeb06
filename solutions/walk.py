# AtCoder dp_r: Walk
# https://atcoder.jp/contests/dp/tasks/dp_r
# Generated from solutions/src/walk.py: edit that file, not this one.
# cpkit 1 d9a0bdf2ac50 a8bc21023699

"""How many directed walks of K edges does a graph have?

Entry (i, j) of the adjacency matrix to the power K counts the walks from i to j. A
row of ones times that power sums over every start.
"""

import struct
import sys
from operator import index, mul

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


def _checked_mod(mod):
    return None if mod is None else _at_least(1, mod, "mod")


def _inverse(number, mod):
    """1 / number, or None if it shares a factor with mod."""
    a, b, x, y = number, mod, 1, 0
    while b:
        quotient = a // b
        a, b, x, y = b, a - quotient * b, y, x - quotient * y
    return x % mod if a == 1 else None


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


def _product_slots(count, products, mod):
    """Slots with room for a sum of so many products of two residues."""
    return _Slots(count, products * (mod - 1) ** 2, mod)


# ---- snippets._products ----

# Matrix products, and powers by repeated squaring.


def _loops_win(entries, mod):
    """Whether plain loops beat packing a matrix of so many entries."""
    return entries < 25 or _jit_wins(mod * mod)


def _looped_product(a, b, mod):
    inner, width = len(b), len(b[0])
    # Lazy reduction: division is slow, and a word holds eight 30-bit products.
    lazy = 0 if mod and mod > 2**30 else 7
    product = a[:]
    for i in range(len(a)):
        row, total = a[i], [0] * width
        for t in range(inner):
            x, other = row[t], b[t]
            if mod and ((t & lazy) == lazy or t == inner - 1):
                for j in range(width):
                    total[j] = (total[j] + x * other[j]) % mod
            elif x:
                for j in range(width):
                    total[j] += x * other[j]
        product[i] = total
    return product


def _times(b, mod):
    """The function that multiplies a row vector by b."""
    if mod is None or _loops_win(len(b) * len(b[0]), mod):
        return lambda row: _looped_product([row], b, mod)[0]
    slots = _product_slots(len(b[0]), len(b), mod)
    packed = [slots.pack(row) for row in b]
    return lambda row: slots.unpack(sum(map(mul, row, packed)))


def _matrix_product(a, b, mod):
    if mod is None or _loops_win(len(b) * len(b[0]), mod):
        return _looped_product(a, b, mod)
    return list(map(_times(b, mod), a))


# ---- snippets._krylov ----

# Modular matrix powers at the cost of a few products, through Krylov chains.
#
# The chain v, vA, vA^2, ... soon meets a combination of its own vectors: v f(A) = 0
# for a polynomial f. Then vA^k = v r(A), where r = x^k mod f. Chains that together
# form a basis (A's Frobenius form) thus give all of A^k.
#
# Every step is an exact identity for any modulus. Where a step cannot be taken, the
# answer is None and the caller squares instead: chance affects only the time.


class _KrylovBasis:
    """Independent vectors, added chain by chain under Gaussian elimination."""

    def __init__(self, a, mod):
        n = len(a)
        self.n, self.mod, self.times_a = n, mod, _times(a, mod)
        self.slots = _product_slots(n, n + 1, mod)
        self.wide_slots = _product_slots(2 * n + 1, n + 1, mod)
        self.vectors = []  # packed
        # (pivot, its slot's mask, packed row). A row is a vector with -1 at the
        # pivot, followed by the weights that make it out of self.vectors.
        self.echelon = []

    def add_chain(self, vector):
        """Add v, vA, ... while they are independent, and return the weights that
        sum the basis and the next vector to zero. None if no pivot has an inverse.
        """
        n, mod, bits = self.n, self.mod, self.slots.bits
        while True:
            count, packed = len(self.vectors), self.slots.pack(vector)
            row = packed | 1 << bits * (n + count)
            for pivot, mask, other in self.echelon:
                row += ((row & mask) >> bits * pivot) % mod * other
            entries = self.wide_slots.unpack(row)[: n + count + 1]
            if not any(entries[:n]):
                return entries[n:]
            for pivot in range(n):
                scale = entries[pivot] and _inverse(mod - entries[pivot], mod)
                if scale:
                    break
            else:
                return None
            row = self.slots.pack([x * scale % mod for x in entries])
            self.echelon.append((pivot, ((1 << bits) - 1) << bits * pivot, row))
            self.vectors.append(packed)
            vector = self.times_a(vector)

    def combine(self, weights, start=0):
        """A weighted sum of the basis vectors from `start` on."""
        return self.slots.unpack(sum(map(mul, weights, self.vectors[start:])))


def _x_power(k, monic, mod):
    """x^k modulo a polynomial, lowest coefficient first."""
    degree = len(monic) - 1
    slots = _product_slots(degree, 2 * degree, mod)
    width = slots.bits * degree
    low = (1 << width) - 1
    overflow = [slots.pack([-c % mod for c in monic[:-1]])]  # x^degree and onward
    for _ in range(degree - 1):
        row = overflow[-1] << slots.bits
        row = (row & low) + (row >> width) * overflow[0]
        overflow.append(slots.pack(slots.unpack(row)))
    power = [1]
    for bit in bin(k)[2:]:
        packed = slots.pack(power)
        square = packed * packed << slots.bits * int(bit)
        high = slots.unpack(square >> width)
        power = slots.unpack(sum(map(mul, high, overflow), square & low))
    return power


def _krylov_pays(n, k, mod):
    """Whether this beats squaring. The bounds are measured."""
    if _jit_wins(mod * mod):
        return n >= 16 and k.bit_length() >= 20
    return n >= 3 and k.bit_length() >= 6 + 40 // n


def _krylov_vector_power(v, a, k, mod):
    basis = _KrylovBasis(a, mod)
    polynomial = basis.add_chain(v)
    return polynomial and basis.combine(_x_power(k, polynomial, mod))


# ---- snippets.matrix ----

# Matrix products and powers: exact, under any modulus, or min-plus.
#
# A power takes O(n^3 + n^2 log k) under a large prime, and O(n^3 log k) at worst.


def _check_width(row, width):
    if len(row) != width:
        raise ValueError(f"expected a row of {width} entries, not {len(row)}")


def _checked_rows(rows, width, mod):
    """A copy in plain ints, reduced if there is a modulus."""
    copy = []
    for row in rows:
        _check_width(row, width)
        entries = [0] * width
        for j in range(width):
            x = int(index(row[j]))
            entries[j] = x % mod if mod and not 0 <= x < mod else x
        copy.append(entries)
    return copy


def vec_mat_pow(v, a, k, mod=None):
    """The row vector v times the square matrix a to the power k."""
    n, k, mod = len(a), _at_least(0, k, "k"), _checked_mod(mod)
    [row], power = _checked_rows([v], n, mod), _checked_rows(a, n, mod)
    if not any(row):
        return row
    if mod and k > 2 * n and _krylov_pays(n, k, mod):
        answer = _krylov_vector_power(row, power, k, mod)
        if answer:
            return answer
    while k > 2 * n:  # a squaring costs as much as n steps of the vector
        product = _matrix_product(power + [row] if k & 1 else power, power, mod)
        if k & 1:
            row = product.pop()
        power, k = product, k >> 1
    step = _times(power, mod)
    for _ in range(k):
        row = step(row)
    return row


# ---- solution ----

MOD = 10**9 + 7


def main():
    n, k = map(int, input().split())
    adjacency = [list(map(int, input().split())) for _ in range(n)]
    print(sum(vec_mat_pow([1] * n, adjacency, k, MOD)) % MOD)


if __name__ == "__main__":
    main()
