"""Finding an accepted number by its rank.

Time: O(digits * states * base) once, then O(digits * base) for each query.
"""

from typing import List

from snippets._digits.arguments import _Bound, _half_open
from snippets._digits.counts import _counts
from snippets._digits.graph import _BLANK, _Graph, _graph_for_query
from snippets._digits.levels import _levels
from snippets._digits.table import DigitTable


def _capped(
    graph: _Graph, below: List[int], level: List[int], stop: int, cap: int
) -> List[int]:
    # _counts would go on from the level's last entry, which the cap may have changed.
    counts = _counts(graph, below, [0], stop, None)[len(level) - 1 :]
    return [count if count < cap else cap for count in counts]


def _number(digits: List[int], base: int) -> int:
    """The int with these digits. Joining two halves is faster if there are many."""
    if len(digits) > 100:
        half = len(digits) // 2
        upper, lower = _number(digits[:-half], base), _number(digits[-half:], base)
        return int(upper * base**half + lower)
    number = 0
    for digit in digits:
        number = number * base + digit
    return number


def kth_between(table: DigitTable, lo: _Bound, hi: _Bound, k: int) -> int:
    """The k-th smallest accepted number from lo to hi, where k = 1 is the first."""
    if not isinstance(k, int) or k < 1:
        raise ValueError("k must be an int of at least 1")
    graph = _graph_for_query(table)
    digits, end = _half_open(lo, hi, graph.base, graph.width)
    graph.explore(len(digits))
    path = [graph.successors[_BLANK]]  # for each digit, the row that reads it
    for digit in digits[:-1]:
        path.append(graph.successors[path[-1][digit]])
    # A count above k need not be exact. A round cap lets queries share their levels.
    cap = 2 ** (k.bit_length() // 60 * 60 + 60)
    kept = graph.cache.setdefault(("capped", cap), {0: graph.accepts})
    higher_levels = _levels(graph, len(digits), kept, _capped, cap)
    levels: List[List[int]] = []
    place = last = len(digits) - 1
    # Count up from lo like an odometer. Skip all numbers with the present prefix if
    # fewer than k are accepted, and otherwise go on to the prefix's next digit.
    while 0 <= place <= last:
        if last - place == len(levels):
            levels.append(next(higher_levels))
        if digits[place] == graph.base:
            place -= 1
            digits[place] += 1
            continue
        state = path[place][digits[place]]
        if k > levels[last - place][state]:
            k -= levels[last - place][state]
            digits[place] += 1
        else:
            place += 1
            if place <= last:
                path[place], digits[place] = graph.successors[state], 0
    if place < 0 or digits >= end:
        raise ValueError("the table accepts fewer than k numbers from lo to hi")
    return _number(digits, graph.base)
