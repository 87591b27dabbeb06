"""Sums of powers over long bounds on CPython, a block of digits at a step.

Each coefficient in a level is a weighted sum of those in any lower level. So one
block's levels are worked out once, as packed vectors of weights on the level under
the block, and they serve for every block.
"""

from operator import mul
from typing import Any, List, Tuple

from snippets._digits.packing import _pack, _unpack
from snippets._digits.table import _BLANK, DigitTable

_BLOCK = 32  # digits
_BLOCK_BYTES = 2**26


def _shifts(table: DigitTable, power: int, mod: int) -> range:
    """Where the slots begin. A slot holds the most that one block can add up to."""
    slots = len(table.states) * (power + 1)
    most = _BLOCK * (2 * table.base * mod) ** (power + 1) + slots * mod**2
    return range(0, slots * most.bit_length(), most.bit_length())


def _blocks_pay(table: DigitTable, length: int, power: int, mod: int) -> bool:
    """Whether the bound is long enough to repay _block, and that fits in memory."""
    if len(table.states) > min(64, length // 100):
        return False
    shifts = _shifts(table, power, mod)
    return _BLOCK * table.base * len(shifts) * shifts.stop // 8 < _BLOCK_BYTES


def _block(
    table: DigitTable, factors: List[List[int]], shifts: range, mod: int
) -> Tuple[List[int], List[Any]]:
    """A block's top level, with its coefficients in the order of the slots, and its
    places. places[i][state][digit] adds up the polynomials of all smaller digits."""
    states, base = len(table.states), table.base
    level = [[1 << shift for shift in shifts[s::states]] for s in range(states)]
    by_digit = [[row[digit::base] for row in factors] for digit in range(base)]
    places = []
    for _ in range(_BLOCK):
        place = [[[0] * len(factors)] for _ in level]
        for sums, row in zip(place, table.successors):
            for after, digit_factors in zip(row, by_digit):
                pairs = zip(sums[-1], digit_factors)
                sums.append([n + sum(map(mul, f, level[after])) for n, f in pairs])
        level = [
            [_pack(_unpack(n, shifts, mod), shifts) for n in sums[-1]] for sums in place
        ]
        places.append(place)
    return [n for column in zip(*level) for n in column], places[::-1]


def _sum_by_blocks(
    table: DigitTable, digits: List[int], factors: List[List[int]], mod: int
) -> int:
    """The sum of the powers of the accepted numbers that are below these digits."""
    shifts, key = _shifts(table, len(factors) - 1, mod), ("block", len(factors), mod)
    if key not in table.cache:
        table.cache[key] = _block(table, factors, shifts, mod)
    top, places = table.cache[key]
    digits = [0] * (-len(digits) % _BLOCK) + digits
    base, rows, state, prefix = table.base, table.successors, _BLANK, 0
    weights: List[int] = []  # the answer so far, as weights on the next block's top
    for first in range(0, len(digits), _BLOCK):
        packed = sum(map(mul, weights, top))
        for place, digit in zip(places, digits[first : first + _BLOCK]):
            value = 0  # the polynomial's value at the prefix, by Horner's rule
            for coefficient in place[state][digit]:
                value = value * prefix + coefficient
            packed += value
            state, prefix = rows[state][digit % base], (prefix * base + digit) % mod
        weights = _unpack(packed, shifts, mod) if packed else []
    return sum(map(mul, weights, table.accepts))
