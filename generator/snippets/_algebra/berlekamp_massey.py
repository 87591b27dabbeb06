"""A shortest recurrence under any modulus.

A recurrence is a list p with p[0] * a[i] + p[1] * a[i-1] + ... = 0. When it misses a
term, Berlekamp and Massey cancel the miss with a recurrence that missed before. Under
a prime power that takes a miss that divides this one. So, as in Reeds and Sloane's
method, recurrences whose p[0] is not 1 are kept too, as long as they are shorter.
"""

from itertools import zip_longest
from math import gcd
from typing import Any, List, Tuple

from snippets._algebra.arguments import _Row
from snippets._algebra.modular import _inverse, _shared_part
from snippets._algebra.products import _dot_product

# (the recurrence's length less the place, gcd(miss, mod), miss, place, recurrence)
_Miss = Tuple[int, int, int, int, _Row]


def _unbeaten(entries: List[Any]) -> List[Any]:
    """Each (cost, divisor, ...) whose divisor no cheaper one's divides, by cost."""
    kept: List[Any] = []
    for entry in sorted(entries, key=lambda entry: entry[:2]):
        if all(entry[1] % other[1] for other in kept):
            kept.append(entry)
    return kept


def _joined(terms: _Row, part: int, other: int) -> _Row:
    """A recurrence modulo part * other, which are coprime, from one for each."""
    one = other * _inverse(other, part)  # 1 modulo part, and 0 modulo other
    p, q = _shortest_recurrence(terms, part), _shortest_recurrence(terms, other)
    pairs = zip_longest(p, q, fillvalue=0)
    return [(y + (x - y) * one) % (part * other) for x, y in pairs]


def _repaired(p: _Row, miss: int, earlier: _Miss, place: int, mod: int) -> _Row:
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


def _shortest_recurrence(terms: _Row, mod: int) -> _Row:
    """A shortest p with p[0] = 1 that fits the terms, for mod > 1."""
    backwards = [x % mod for x in reversed(terms)]
    fitting = [[1]]
    # With the first, p grows past every term so far; with the second, it is scaled.
    misses: List[_Miss] = [(2, 1, 1, -1, [1]), (-len(terms), mod, mod, 0, [])]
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
