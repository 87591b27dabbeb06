# Library Checker: Pow of Matrix
# https://judge.yosupo.jp/problem/pow_of_matrix
# Generated from solutions/src/pow_of_matrix.py: edit that file, not this one.
# cpkit 1 8824a9e39514 bf12ec38587e

"""Print the K-th power of an N x N matrix, modulo 998244353."""

import struct
import sys
from math import gcd
from operator import index, mul
from os import urandom

# ---- snippets._algebra.arguments ----

# Checks of the arguments of the matrix, recurrence and walk functions.


def _at_least(least, number, name):
    """`number` as a plain int. A float such as 1e9 + 7 is a TypeError."""
    if index(number) < least:
        raise ValueError(f"{name} must be at least {least}")
    return int(number)


def _checked_mod(mod):
    return None if mod is None else _at_least(1, mod, "mod")


def _numbers(row, name, mod):
    """A new list of the row's numbers, reduced if there is a modulus."""
    try:
        if mod:
            return [index(x) % mod for x in row]
        # int() keeps NumPy's integers from overflowing; x - 0 fails on a non-number.
        return [int(x) if hasattr(x, "__index__") else x - 0 for x in row]
    except TypeError as error:
        raise TypeError(f"cannot use {name}: {error}") from None


def _checked_square(a, mod):
    rows = [_numbers(row, "a row of matrix a", mod) for row in a]
    if any(len(row) != len(rows) for row in rows):
        raise ValueError(f"matrix a must be square: each row needs length {len(rows)}")
    return rows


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


def _packing(count, largest, mod):
    """pack and unpack for `count` slots, lowest first, each with room for 0..largest.

    pack takes values below `mod`, and unpack reduces each slot by `mod`. Also returned
    are the width of a slot in bits, and the number that has a 1 in every slot.
    """
    size = (largest.bit_length() + 7) // 8
    size = {3: 4, 5: 8, 6: 8, 7: 8}.get(size, size)  # a word has 1, 2, 4 or 8 bytes
    # struct is fastest on words. It can also read a wider slot as one word, provided
    # that taking multiples of mod from the slot brings it below 2^64.
    in_words = size <= 8 or mod << 8 * size <= 1 << 126
    word = {1: "B", 2: "H", 4: "I"}.get(size, "Q" + "x" * (size - 8))
    code = word if in_words else f"{size}s"
    ones = int.from_bytes((1).to_bytes(size, "little") * count, "little")
    high_bits, multiple = ones * ((256**size - 1) >> 63), 2**63 // mod * mod

    def pack(values):
        if not in_words:
            values = [x.to_bytes(size, "little") for x in values]
        return int.from_bytes(struct.pack("<" + code * len(values), *values), "little")

    def unpack(number):
        if in_words and size > 8:
            number -= (number >> 63 & high_bits) * multiple
        raw = struct.unpack("<" + code * count, number.to_bytes(size * count, "little"))
        if in_words:
            return [x % mod for x in raw]
        return [int.from_bytes(x, "little") % mod for x in raw]

    return pack, unpack, 8 * size, ones


class _Slots:
    """A packing as one object, to pass around."""

    def __init__(self, count, largest, mod):
        self.pack, self.unpack, self.bits, _ = _packing(count, largest, mod)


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
    pack, unpack, _, _ = _packing(len(b[0]), len(b) * mod * mod, mod)
    packed = [pack(row) for row in b]
    return lambda row: unpack(sum(map(mul, row, packed)))


def _matrix_product(a, b, mod):
    return list(map(_times(b, mod), a))


def _power_by_squaring(a, k, product):
    """a^k for k >= 1."""
    power = a
    for bit in bin(k)[3:]:
        power = product(power, power)
        if bit == "1":  # the sparser factor goes first, where zeros are cheap
            power = product(a, power)
    return power


def _horner(r, steps, leap, mod):
    """v r(A), where steps = [v, vA, ..., vA^(s-1)] and leap multiplies by A^s."""
    s, mix, total = len(steps), _times(steps, mod), [0] * len(steps[0])
    for i in reversed(range(0, len(r), s)):
        total = [(x + y) % mod for x, y in zip(leap(total), mix(r[i : i + s]))]
    return total


def _power_2x2(matrix, k, mod):
    """Each power is p * matrix + q * I (Cayley-Hamilton), so we track p and q."""
    (a, b), (c, d) = matrix
    trace, determinant = _reduced([a + d, a * d - b * c], mod)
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
    return [_reduced([p * a + q, p * b], mod), _reduced([p * c, p * d + q], mod)]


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

        `rest` is what elimination leaves of that vector, and `weights` make it out of
        the basis and that vector. `content` is the gcd of the modulus and all of rest.
        The chain ends at a content of `stop` or more. With stop = 2 the vectors stay
        independent modulo every prime; with stop = mod the chain goes on until rest is
        zero.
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
        """Give a new vector a pivot modulo each prime in the modulus.

        An entry serves the primes modulo which it has an inverse, and its row is zero
        modulo the others. Usually one entry serves them all.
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
    """Slots for polynomials, and a function for a packed product modulo `monic`."""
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


# ---- snippets._algebra.frobenius ----

# A whole matrix power at the cost of a few products, under any modulus.
#
# A Krylov chain is v, vA, vA^2, ... Chains from random vectors form a basis, and A^k is
# known once we know what it does to the first vector of each. A chain is closed if the
# vector after its last is a combination of that chain alone, which makes this cheap.
# Under a large prime all chains can be closed (A's Frobenius form). An open chain needs
# r(A), where r is x^k modulo A's characteristic polynomial.
#
# Chance decides how many chains stay open, and so the time, but never the answer.


def _quotient(dividend, monic, mod):
    """The quotient of two polynomials, without the remainder."""
    quotient = dividend[len(monic) - 1 :]
    for i in reversed(range(len(quotient))):
        for j in range(1, min(len(monic), i + 1)):
            quotient[i - j] = (quotient[i - j] - quotient[i] * monic[-1 - j]) % mod
    return quotient


def _fill(basis):
    """Add chains until they span everything. Return them, and how many are closed
    before the first open one.
    """
    n, mod, slots = basis.n, basis.mod, basis.slots
    chains = []
    closed, content, rest = 0, mod, [0] * n
    while len(basis.vectors) < n:
        start, rows = len(basis.vectors), len(basis.echelon)
        # Start at a random v with content * v = the last chain's rest. That keeps A in
        # Hessenberg form, and nobody can build a matrix against the choice.
        noise = slots.unpack(int.from_bytes(urandom(n * slots.bits // 8), "little"))
        v = [(x + mod * y) // content % mod for x, y in zip(rest, noise)]
        end = basis.add_chain(v, 2)
        if len(basis.vectors) == start:
            continue
        content, rest, weights = end
        if closed == len(chains) and content == mod:
            if any(weights[:start]):
                # If the earlier chains are as long as can be, this one's polynomial
                # divides the whole relation, and the quotient starts a closed chain.
                quotient = _quotient(weights, weights[start:], mod)
                v = _combined(quotient, basis.vectors, slots)
                del basis.vectors[start:], basis.echelon[rows:]
                content, rest, weights = basis.add_chain(v, 2)
            if not any(weights[:start]):
                closed += 1
        chains.append((start, content, weights))
    return chains, closed


def _characteristic_polynomial(chains, slots, mod):
    """A's characteristic polynomial, from the leading minors of its Hessenberg form."""
    minors = []
    scales = []  # for each minor, the product of the contents since
    polynomial = [1]
    for start, content, weights in chains:
        packed = slots.pack(polynomial)
        minors[start:] = [packed << slots.bits * i for i in range(len(weights) - start)]
        scales[start:] = [1] * (len(weights) - start)
        scaled = [x * y % mod for x, y in zip(weights, scales)]
        polynomial = _combined(scaled, minors, slots)[: len(weights)]
        scales = [x * content % mod for x in scales]
    return polynomial


def _polynomial_at(r, a, mod):
    """r(A) in 2 sqrt(n) products, by Paterson and Stockmeyer's method."""
    n, times_a = len(a), _times(a, mod)
    powers = [[[int(i == j) for j in range(n)] for i in range(n)], a]
    while len(powers) ** 2 <= n:
        powers.append([times_a(row) for row in powers[-1]])
    leap = _times(powers.pop(), mod)
    return [_horner(r, list(steps), leap, mod) for steps in zip(*powers)]


def _matrix_from_images(basis, images):
    """The matrix that takes each basis vector to its image, by back substitution."""
    n, mod, slots = basis.n, basis.mod, basis.slots
    matrix = [[]] * n
    known = [0] * n + [slots.pack([-x % mod for x in image]) for image in images]
    for pivot, _, _, row in reversed(basis.echelon):
        # The 1 keeps what this pivot already has, modulo other primes.
        weights = basis.wide_slots.unpack(row + (1 << slots.bits * pivot))
        matrix[pivot] = _combined(weights, known, slots)
        known[pivot] = slots.pack(matrix[pivot])
    return matrix


def _krylov_power(a, k, mod):
    """a^k, for mod > 1."""
    basis = _Basis(len(a), _times(a, mod), mod)
    slots, (chains, closed) = basis.slots, _fill(basis)
    if closed < len(chains):
        r = _x_power(k, _characteristic_polynomial(chains, basis.wide_slots, mod), mod)
        if (len(chains) - closed) ** 2 > 3 * len(a):  # each would cost a product
            return _polynomial_at(r, a, mod)
    # Short chains often share a polynomial, so each remainder is kept.
    remainders = {}
    images = []  # of the basis, under A^k
    for number, (start, _, weights) in enumerate(chains):
        if number < closed:
            key = tuple(weights[start:])
            if key not in remainders:
                remainders[key] = _x_power(k, weights[start:], mod)
            images.append(_combined(remainders[key], basis.vectors[start:], slots))
        else:
            v = slots.unpack(basis.vectors[start])
            images.append(_horner(r, [v], basis.times_a, mod))
        while len(images) < len(weights) - 1:
            images.append(basis.times_a(images[-1]))
    return _matrix_from_images(basis, images)


# ---- snippets.matrix ----

# Matrix products and powers: under any modulus, with none, or in a semiring.


def mat_pow(a, k, mod=None):
    """A square matrix to the power k.

    It takes O(n^3 + n^2 log k) under a large prime, at worst O(n^3.5 + n^2 log k)
    under any other modulus, and O(n^3 log k) with none.
    """
    n, k, mod = len(a), _at_least(0, k, "k"), _checked_mod(mod)
    base = _checked_square(a, mod)
    if n == 0 or k == 0 or mod == 1:
        return [_reduced([int(i == j) for j in range(n)], mod) for i in range(n)]
    if n == 2 and isinstance(sum(base[0] + base[1]), int):  # floats would lose digits
        return _power_2x2(base, k, mod)
    if mod and _chains_pay(n, k, mod):
        return _krylov_power(base, k, mod)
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
