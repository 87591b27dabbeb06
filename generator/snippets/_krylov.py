"""Modular matrix powers at the cost of a few products, through Krylov chains.

The chain v, vA, vA^2, ... soon meets a combination of its own vectors: v f(A) = 0
for a polynomial f. Then vA^k = v r(A), where r = x^k mod f. Chains that together
form a basis (A's Frobenius form) thus give all of A^k.

Every step is an exact identity for any modulus. Where a step cannot be taken, the
answer is None and the caller squares instead: chance affects only the time.
"""

from operator import mul
from typing import Dict, Iterator, List, Optional, Tuple

from snippets._modular import _inverse, _jit_wins
from snippets._products import _Matrix, _Row, _times
from snippets._slots import _product_slots


class _KrylovBasis:
    """Independent vectors, added chain by chain under Gaussian elimination."""

    def __init__(self, a: _Matrix, mod: int) -> None:
        n = len(a)
        self.n, self.mod, self.times_a = n, mod, _times(a, mod)
        self.slots = _product_slots(n, n + 1, mod)
        self.wide_slots = _product_slots(2 * n + 1, n + 1, mod)
        self.vectors: List[int] = []  # packed
        # (pivot, its slot's mask, packed row). A row is a vector with -1 at the
        # pivot, followed by the weights that make it out of self.vectors.
        self.echelon: List[Tuple[int, int, int]] = []

    def add_chain(self, vector: _Row) -> Optional[_Row]:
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

    def combine(self, weights: _Row, start: int = 0) -> _Row:
        """A weighted sum of the basis vectors from `start` on."""
        return self.slots.unpack(sum(map(mul, weights, self.vectors[start:])))


def _add_closed_chain(basis: _KrylovBasis, vector: _Row) -> Optional[_Row]:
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


def _matrix_from_images(basis: _KrylovBasis, images: _Matrix) -> _Matrix:
    """The matrix that takes each basis vector to its image, by back substitution."""
    n, mod, slots = basis.n, basis.mod, basis.slots
    matrix: _Matrix = [[]] * n
    known = [0] * n + [slots.pack([-x % mod for x in image]) for image in images]
    for pivot, _, row in reversed(basis.echelon):
        weights = basis.wide_slots.unpack(row)
        matrix[pivot] = slots.unpack(sum(map(mul, weights, known)))
        known[pivot] = slots.pack(matrix[pivot])
    return matrix


def _monic_quotient(dividend: _Row, monic: _Row, mod: int) -> _Row:
    """Polynomial division, lowest coefficient first."""
    degree = len(monic) - 1
    quotient = dividend[degree:]
    falling = monic[-2::-1]
    for i in reversed(range(len(quotient))):
        above = quotient[i + 1 : i + 1 + degree]
        quotient[i] = (quotient[i] - sum(map(mul, falling, above))) % mod
    return quotient


def _x_power(k: int, monic: _Row, mod: int) -> _Row:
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


def _scrambled_vectors(n: int, mod: int) -> Iterator[_Row]:
    """Random enough to start long chains, and cheaper than importing random."""
    state = 1
    while True:
        vector = []
        for _ in range(n):
            state = (state * 6364136223846793005 + 1) % 2**64
            vector.append((state >> 24) % mod)
        yield vector


def _krylov_pays(n: int, k: int, mod: int) -> bool:
    """Whether this beats squaring. The bounds are measured."""
    if _jit_wins(mod * mod):
        return n >= 16 and k.bit_length() >= 20
    return n >= 3 and k.bit_length() >= 6 + 40 // n


def _krylov_vector_power(v: _Row, a: _Matrix, k: int, mod: int) -> Optional[_Row]:
    basis = _KrylovBasis(a, mod)
    polynomial = basis.add_chain(v)
    return polynomial and basis.combine(_x_power(k, polynomial, mod))


def _krylov_power(a: _Matrix, k: int, mod: int) -> Optional[_Matrix]:
    basis = _KrylovBasis(a, mod)
    starts = _scrambled_vectors(len(a), mod)
    remainders: Dict[Tuple[int, ...], _Row] = {}  # many short chains share a few
    images: _Matrix = []  # of the basis, under a^k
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
