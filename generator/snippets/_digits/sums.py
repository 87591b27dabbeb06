"""Sums of the accepted numbers of a range, and of their powers.

The powers of all numbers that begin with a prefix add up to a polynomial in that
prefix. A level holds each state's polynomial: its coefficients, the highest first.

Time: that of a count, times (power + 1)**2.
"""

from itertools import chain
from operator import add, mul
from typing import Any, Callable, List, Optional, Sequence

from snippets._digits.arguments import _Bound, _check_modulus, _half_open
from snippets._digits.blocks import _blocks_pay, _sum_by_blocks
from snippets._digits.forward import _forward_pays, _sum_forward
from snippets._digits.graph import _Graph, _graph_for_query
from snippets._digits.levels import _branches, _levels
from snippets._digits.table import DigitTable
from snippets.interpreter import ON_PYPY

_Polynomial = Sequence[int]
_Prepend = Callable[[List[_Polynomial]], _Polynomial]


def _factors(graph: _Graph, power: int, mod: Optional[int]) -> List[List[int]]:
    """A digit turns the prefix into base * prefix + digit. Row j has the factor by
    which old coefficient i then adds to new coefficient j, for i <= j and each digit.
    """
    rows: List[List[int]] = graph.cache.setdefault(("factors", power, mod), [])
    if not rows:
        pascal = [[1]]
        for _ in range(power):
            pascal.append(list(map(add, [0, *pascal[-1]], [*pascal[-1], 0])))
        for j in range(power + 1):
            scale = pow(graph.base, power - j, mod)
            row = [
                scale * pascal[power - i][j - i] * pow(digit, j - i, mod)
                for i in range(j + 1)
                for digit in range(graph.base)
            ]
            rows.append([factor % mod for factor in row] if mod else row)
    return rows


def _sum_of_powers(
    graph: _Graph,
    lo: _Bound,
    hi: _Bound,
    power: int,
    prepend: _Prepend,
    mod: Optional[int],
) -> int:
    """The sum of x**power over the accepted x. prepend gives a state's polynomial,
    from the polynomials of the states that the digits 0, 1, ... lead to."""
    low, end = _half_open(lo, hi, graph.base, graph.width)
    graph.explore(len(end))
    is_repeat = ("power", power, mod) in graph.cache
    kept = graph.cache.setdefault(("power", power, mod), {0: []})
    if ON_PYPY:
        if mod and power in (1, 2) and _forward_pays(graph, len(end), is_repeat):
            return _sum_forward(graph, low, end, power, mod)
    elif mod and _blocks_pay(graph, len(end), power, mod):
        factors = _factors(graph, power, mod)
        below_low = _sum_by_blocks(graph, low, factors, mod)
        return (_sum_by_blocks(graph, end, factors, mod) - below_low) % mod
    nothing: _Polynomial = (0,) * (power + 1)
    ended = (1, *nothing[1:])  # with no digits to go, the number is the prefix
    kept[0] += [ended if yes else nothing for yes in graph.accepts[len(kept[0]) :]]

    def advance(graph: _Graph, below: Any, level: Any, stop: int, _: Any) -> Any:
        rows = graph.successors[len(level) : stop]
        return [prepend([below[state] for state in row]) for row in rows]

    size = power + 1 if mod else (power + 1) ** 2
    levels = _levels(graph, len(end), kept, advance, mod, size)
    under_low = under_end = nothing  # over the endings below each bound's own ending
    for out, fits, level in zip(_branches(graph, low), _branches(graph, end), levels):
        under_low = prepend([level[s] for s in out] + [under_low])
        under_end = prepend([level[s] for s in fits] + [under_end])
    total = under_end[power] - under_low[power]
    return total % mod if mod else total


def sum_between(
    table: DigitTable, lo: _Bound, hi: _Bound, mod: Optional[int] = None
) -> int:
    """The sum of the numbers from lo to hi, both included, that the table accepts."""
    _check_modulus(mod)
    graph = _graph_for_query(table)
    base = graph.base

    def prepend(polynomials: List[_Polynomial]) -> _Polynomial:
        slopes = total = 0
        for digit, (slope, constant) in enumerate(polynomials):
            slopes += slope
            total += digit * slope + constant
        return (slopes * base % mod, total % mod) if mod else (slopes * base, total)

    return _sum_of_powers(graph, lo, hi, 1, prepend, mod)


def power_sum_between(
    table: DigitTable, lo: _Bound, hi: _Bound, power: int, mod: Optional[int] = None
) -> int:
    """The sum of x**power over the accepted x from lo to hi, where 0**0 is 1."""
    _check_modulus(mod)
    if not isinstance(power, int) or power < 0:
        raise ValueError("power must be an int of at least 0")
    graph = _graph_for_query(table)
    factors, padding = _factors(graph, power, mod), [(0,) * (power + 1)] * graph.base

    def prepend(polynomials: List[_Polynomial]) -> _Polynomial:
        # Line the coefficients up like a row of factors: map stops where that ends.
        coefficients = list(chain(*zip(*(polynomials + padding)[: graph.base])))
        totals = [sum(map(mul, factor_row, coefficients)) for factor_row in factors]
        return [total % mod for total in totals] if mod else totals

    return _sum_of_powers(graph, lo, hi, power, prepend, mod)
