"""Sums of the accepted numbers of a range, and of their powers.

Time: that of a count, times (power + 1)**2.
"""

from itertools import chain
from operator import add, mul
from typing import Any, Callable, List, Optional, Sequence

from snippets._digits.arguments import _Bound, _check_modulus, _half_open
from snippets._digits.levels import _branches, _levels
from snippets._digits.table import DigitTable

_Moments = Sequence[int]
_Prepend = Callable[[List[_Moments]], _Moments]


def _sum_of_powers(
    table: DigitTable,
    lo: _Bound,
    hi: _Bound,
    power: int,
    prepend: _Prepend,
    mod: Optional[int],
) -> int:
    """Moment j of some endings x is the sum of x**j * place**(power - j), where
    place is that of the digit before them. Scaled so, they combine alike at every
    place: prepend gives the moments of the digits 0, 1, ... each with its endings.
    """
    low, end = (_branches(table, digits) for digits in _half_open(lo, hi, table.base))
    nothing: _Moments = (0,) * (power + 1)
    ended = (1, *nothing[1:])

    def advance(table: DigitTable, below: List[Any], states: range, _: Any) -> Any:
        if not below:
            return [ended if table.accepts[state] else nothing for state in states]
        rows = table.successors[states.start : states.stop]
        return [prepend([below[state] for state in row]) for row in rows]

    size = power + 1 if mod else (power + 1) ** 2
    levels = _levels(table, len(end), advance, mod, ("power", power), size)
    under_low = under_end = nothing  # the endings below each bound's own
    for level, too_low, fits in zip(levels, low, end):
        under_low = prepend([level[state] for state in too_low] + [under_low])
        under_end = prepend([level[state] for state in fits] + [under_end])
    total = under_end[power] - under_low[power]
    return total % mod if mod else total


def sum_between(
    table: DigitTable, lo: _Bound, hi: _Bound, mod: Optional[int] = None
) -> int:
    """The sum of the numbers from lo to hi, both included, that the table accepts."""
    _check_modulus(mod)
    base = table.base

    def prepend(endings: List[_Moments]) -> _Moments:
        weights = total = 0
        for digit, (weight, subtotal) in enumerate(endings):
            weights += weight
            total += digit * weight + subtotal
        return (weights * base % mod, total % mod) if mod else (weights * base, total)

    return _sum_of_powers(table, lo, hi, 1, prepend, mod)


def _binomial_factors(power: int, base: int, mod: Optional[int]) -> List[List[int]]:
    """Row j has what moment i after each digit adds to moment j, for i up to j."""
    rows, binomials = [], [1]
    for j in range(power + 1):
        scale = pow(base, power - j, mod)
        row = [
            scale * binomial * pow(digit, j - i, mod)
            for i, binomial in enumerate(binomials)
            for digit in range(base)
        ]
        rows.append([factor % mod for factor in row] if mod else row)
        binomials = list(map(add, [0, *binomials], [*binomials, 0]))
    return rows


def power_sum_between(
    table: DigitTable, lo: _Bound, hi: _Bound, power: int, mod: Optional[int] = None
) -> int:
    """The sum of x**power over the accepted x from lo to hi, where 0**0 is 1."""
    _check_modulus(mod)
    if not isinstance(power, int) or power < 0:
        raise ValueError("power must be an int of at least 0")
    base, key = table.base, ("factors", power, mod)
    if key not in table.cache:
        table.cache[key] = _binomial_factors(power, base, mod)
    factors, padding = table.cache[key], [(0,) * (power + 1)] * base

    def prepend(endings: List[_Moments]) -> _Moments:
        # Moment 0 after each digit, then moment 1, ...: a row stops where it ends.
        moments = list(chain(*zip(*(endings + padding)[:base])))
        totals = [sum(map(mul, row, moments)) for row in factors]
        return [total % mod for total in totals] if mod else totals

    return _sum_of_powers(table, lo, hi, power, prepend, mod)
