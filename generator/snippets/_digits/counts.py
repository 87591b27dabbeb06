"""Counting the accepted numbers of a range, each as 1 or as its last state's value.

Time: O(digits * states * base) once, then O(digits * base) for each range.
"""

from itertools import accumulate
from operator import itemgetter
from typing import Any, Callable, List, Optional

from snippets._digits.arguments import _Bound, _check_modulus, _half_open
from snippets._digits.levels import _branches, _levels
from snippets._digits.table import _BLANK, DigitTable
from snippets.interpreter import ON_PYPY


def _counts(
    table: DigitTable, below: List[int], states: range, mod: Optional[int]
) -> List[int]:
    """Each state's sum over its successors, or at first whether it accepts."""
    if not below:
        return [int(table.accepts[state]) for state in states]
    if ON_PYPY:  # the JIT likes long plain loops
        rows = table.successors[states.start : states.stop]
        totals = [0] * len(rows)
        for digit in range(table.base):
            for index in range(len(rows)):
                totals[index] += below[rows[index][digit]]
    else:
        # Windows: digit sums and remainders lead to consecutive states, which prefix
        # sums add up with one subtraction. For other states, itemgetter loops in C.
        plans = table.cache.setdefault("plans", [])
        for row in table.successors[len(plans) : states.stop]:
            is_window = row == list(range(row[0], row[0] + table.base))
            plans.append((row[0], row[-1] + 1, None if is_window else itemgetter(*row)))
        before = [0, *accumulate(below)]
        totals = [
            sum(pick(below)) if pick else before[end] - before[first]
            for first, end, pick in plans[states.start : states.stop]
        ]
    return [total % mod for total in totals] if mod else totals


def count_between(
    table: DigitTable, lo: _Bound, hi: _Bound, mod: Optional[int] = None
) -> int:
    """How many numbers from lo to hi, both included, the table accepts."""
    _check_modulus(mod)
    low, end = (_branches(table, digits) for digits in _half_open(lo, hi, table.base))
    count = 0
    for level, too_low, fits in zip(_levels(table, len(end), _counts, mod), low, end):
        for state in fits:
            count += level[state]
        for state in too_low:
            count -= level[state]
    return count % mod if mod else count


def total_between(
    table: DigitTable,
    lo: _Bound,
    hi: _Bound,
    value: Callable[[Any], int],
    mod: Optional[int] = None,
) -> int:
    """The sum of value(last state) over the accepted numbers from lo to hi."""
    _check_modulus(mod)
    low, end = (_branches(table, digits) for digits in _half_open(lo, hi, table.base))
    last_states = table.states[: table.reach[len(end)]]
    last_states[_BLANK] = table.zero  # only the number 0 ends there
    values = [value(s) if yes else 0 for s, yes in zip(last_states, table.accepts)]
    if not all(isinstance(number, int) for number in values):
        raise ValueError("value(state) must be an int")
    values = [number % mod if mod else int(number) for number in values]
    # Kept levels are known by their values: one function may give others next time.
    kept = table.cache.get(("total", mod))
    if kept and kept[0][: len(values)] != values[: len(kept[0])]:
        kept.clear()

    def advance(table: DigitTable, below: List[int], states: range, mod: Any) -> Any:
        return _counts(table, below, states, mod) if below else values[states.start :]

    levels = _levels(table, len(end), advance, mod, "total")
    total = sum(
        sum(level[state] for state in fits) - sum(level[state] for state in too_low)
        for level, too_low, fits in zip(levels, low, end)
    )
    return total % mod if mod else total
