"""A vector times a far power of a matrix, through its Krylov chain.

The chain v, vA, vA^2, ... soon meets a combination of its own vectors: v f(A) = 0
for a monic polynomial f. Then vA^k = v r(A), where r = x^k mod f. Every step is an
exact identity, under any modulus. Polynomials are lists, lowest coefficient first.
"""

from math import gcd
from operator import mul
from typing import Callable, List, Tuple

from snippets._algebra.arguments import _Row
from snippets._algebra.modular import _inverse
from snippets._algebra.products import _combined, _Times
from snippets._algebra.slots import _Slots
from snippets.interpreter import ON_PYPY


class _Basis:
    """Chains of vectors, each the one before times A, under Gaussian elimination."""

    def __init__(self, n: int, times_a: _Times, mod: int) -> None:
        self.n, self.times_a, self.mod = n, times_a, mod
        # A vector has at most one pivot for each prime in mod.
        largest = (n + 1) * (2 + mod.bit_length() // 3) * mod * mod
        self.slots = _Slots(n, largest, mod)
        self.wide_slots = _Slots(2 * n + 1, largest, mod)
        self.vectors: List[int] = []  # packed
        # (pivot, its slot's mask, content, packed row). A row is a vector with
        # -content at the pivot, then the weights that make it out of self.vectors.
        self.echelon: List[Tuple[int, int, int, int]] = []

    def add_chain(self, v: _Row, stop: int) -> Tuple[int, _Row, _Row]:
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

    def _add_pivots(self, entries: _Row, content: int) -> None:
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


def _remainders(monic: _Row, mod: int) -> Tuple[_Slots, Callable[[int], _Row]]:
    """Slots for polynomials, and a function for a packed product modulo `monic`."""
    degree = len(monic) - 1
    slots = _Slots(degree, 2 * degree * mod * mod, mod)
    width = slots.bits * degree
    overflow = [slots.pack([-c % mod for c in monic[:-1]])]  # x^degree and onward

    def remainder(packed: int) -> _Row:
        high, low = slots.unpack(packed >> width), packed & ((1 << width) - 1)
        return slots.unpack(sum(map(mul, high, overflow), low))

    while len(overflow) < degree:
        overflow.append(slots.pack(remainder(overflow[-1] << slots.bits)))
    return slots, remainder


def _x_power(k: int, monic: _Row, mod: int) -> _Row:
    """x^k modulo a polynomial."""
    (slots, remainder), power = _remainders(monic, mod), [1]
    for bit in bin(k)[2:]:
        packed = slots.pack(power)
        power = remainder(packed * packed << slots.bits * int(bit))
    return power


def _chains_pay(n: int, k: int, mod: int) -> bool:
    """Whether chains beat squaring. The bounds are measured."""
    if ON_PYPY and mod * mod < 2**63:
        return n >= 16 and k.bit_length() >= 20
    return n >= 3 and k.bit_length() >= 6 + 40 // n


def _krylov_vector_power(v: _Row, times_a: _Times, k: int, mod: int) -> _Row:
    """v A^k, for a vector that is not zero.

    Along one chain each content divides the next, so a pivot with no inverse still
    divides all that it has to clear, and by Cayley-Hamilton n vectors are enough.
    """
    basis = _Basis(len(v), times_a, mod)
    _, _, polynomial = basis.add_chain(v, mod)
    return _combined(_x_power(k, polynomial, mod), basis.vectors, basis.slots)
