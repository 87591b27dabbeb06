# Library Checker: Pow of Matrix
# https://judge.yosupo.jp/problem/pow_of_matrix
# Generated from solutions/src/pow_of_matrix.py: edit that file, not this one.
# cpkit 1 7260d9def309 0d141f439717

"""Print the K-th power of an N x N matrix, modulo 998244353."""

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


def _residues(numbers, mod):
    """A new list of plain ints, reduced if there is a modulus."""
    if mod is None:
        return [int(index(x)) for x in numbers]
    return [index(x) % mod for x in numbers]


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


def _power_by_squaring(a, k, product):
    """a^k for k >= 1."""
    # A sliding window: two set bits in a row cost one product, with a^3.
    digits = bin(k)[3:].replace("11", "03")
    power = cube = a
    for place, digit in enumerate(digits):
        power = product(power, power)
        if place == 0 and "3" in digits:
            cube = product(a, power)
        if digit != "0":  # the sparser factor goes first, where zeros are cheap
            power = product(a if digit == "1" else cube, power)
    return power


def _power_2x2(matrix, k, mod):
    """By Cayley-Hamilton each power is p * matrix + q * I, so two numbers do."""
    (a, b), (c, d) = matrix
    trace, determinant = _residues([a + d, a * d - b * c], mod)
    p, q = 0, 1
    for bit in bin(k)[2:]:
        square = p * p % mod if mod else p * p
        p, q = square * trace + 2 * p * q, q * q - square * determinant
        if mod:
            p, q = p % mod, q % mod
        if bit == "1":
            p, q = p * trace + q, -p * determinant
            if mod:
                p, q = p % mod, q % mod
    return [_residues([p * a + q, p * b], mod), _residues([p * c, p * d + q], mod)]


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


def _add_closed_chain(basis, vector):
    """Add a chain that depends on no earlier one, and return its polynomial."""
    start = len(basis.vectors)
    relation = basis.add_chain(vector)
    if relation and any(relation[:start]):
        # If the earlier chains are as long as can be, this chain's polynomial
        # divides the whole relation, and the quotient starts a closed chain.
        vector = basis.combine(_monic_quotient(relation, relation[start:], basis.mod))
        del basis.vectors[start:], basis.echelon[start:]
        relation = basis.add_chain(vector)
    if relation is None or any(relation[:start]) or len(basis.vectors) == start:
        return None
    return relation[start:]


def _matrix_from_images(basis, images):
    """The matrix that takes each basis vector to its image, by back substitution."""
    n, mod, slots = basis.n, basis.mod, basis.slots
    matrix = [[]] * n
    known = [0] * n + [slots.pack([-x % mod for x in image]) for image in images]
    for pivot, _, row in reversed(basis.echelon):
        weights = basis.wide_slots.unpack(row)
        matrix[pivot] = slots.unpack(sum(map(mul, weights, known)))
        known[pivot] = slots.pack(matrix[pivot])
    return matrix


def _monic_quotient(dividend, monic, mod):
    """Polynomial division, lowest coefficient first."""
    degree = len(monic) - 1
    quotient = dividend[degree:]
    falling = monic[-2::-1]
    for i in reversed(range(len(quotient))):
        above = quotient[i + 1 : i + 1 + degree]
        quotient[i] = (quotient[i] - sum(map(mul, falling, above))) % mod
    return quotient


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


def _scrambled_vectors(n, mod):
    """Random enough to start long chains, and cheaper than importing random."""
    state = 1
    while True:
        vector = []
        for _ in range(n):
            state = (state * 6364136223846793005 + 1) % 2**64
            vector.append((state >> 24) % mod)
        yield vector


def _krylov_pays(n, k, mod):
    """Whether this beats squaring. The bounds are measured."""
    if _jit_wins(mod * mod):
        return n >= 16 and k.bit_length() >= 20
    return n >= 3 and k.bit_length() >= 6 + 40 // n


def _krylov_power(a, k, mod):
    basis = _KrylovBasis(a, mod)
    starts = _scrambled_vectors(len(a), mod)
    remainders = {}  # many short chains share a few
    images = []  # of the basis, under a^k
    while len(images) < len(a):
        polynomial = _add_closed_chain(basis, next(starts))
        if polynomial is None:
            return None
        key = tuple(polynomial)
        if key not in remainders:
            remainders[key] = _x_power(k, polynomial, mod)
        images.append(basis.combine(remainders[key], len(images)))
        while len(images) < len(basis.vectors):
            images.append(basis.times_a(images[-1]))
    return _matrix_from_images(basis, images)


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


def mat_pow(a, k, mod=None):
    """A square matrix to the power k."""
    n, k, mod = len(a), _at_least(0, k, "k"), _checked_mod(mod)
    base = _checked_rows(a, n, mod)
    if n == 0 or k == 0:
        return [_residues([i == j for j in range(n)], mod) for i in range(n)]
    if n == 2:
        return _power_2x2(base, k, mod)
    if mod and _krylov_pays(n, k, mod):
        power = _krylov_power(base, k, mod)
        if power:
            return power
    return _power_by_squaring(base, k, lambda x, y: _matrix_product(x, y, mod))


# ---- solution ----

MOD = 998244353


def main():
    n, k = map(int, input().split())
    matrix = [list(map(int, input().split())) for _ in range(n)]
    for row in mat_pow(matrix, k, MOD):
        print(" ".join(map(str, row)))


if __name__ == "__main__":
    main()
