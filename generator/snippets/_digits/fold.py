"""Joining all numbers below a bound in order, a block of them at a time.

Time: O(digits * states * base) joins, then one of O(digits) runs for each bound.
"""

from typing import Any, Callable, List, Sequence, TypeVar

from snippets._digits.arguments import _Bound, _digits
from snippets._digits.table import _BLANK, DigitTable

_Run = TypeVar("_Run")


def fold_below(
    table: DigitTable,
    bounds: Sequence[_Bound],
    join: Callable[[Sequence[_Run]], _Run],
    accepted: _Run,
    rejected: _Run,
) -> List[_Run]:
    """For each bound n, the numbers 0, 1, ..., n - 1 joined in order into one run.

    One number is the run accepted or rejected. join(runs) must be associative.
    """
    if isinstance(bounds, (str, bytes)):
        raise ValueError("bounds must be a list of bounds")
    queries = [_digits(bound, table.base) for bound in bounds]
    length = max(map(len, queries), default=0)
    table.explore(length)
    # Linked rows, so that a query never looks at a state. With n digits to go,
    # levels[n][state] holds for each digit the run of the ways to finish that begin
    # with a smaller one, and the next row. One more run, the last, is of all ways.
    levels: Any = [[([accepted if yes else rejected], []) for yes in table.accepts]]
    for width in reversed(table.reach[:length]):
        links = [[levels[-1][s] for s in row] for row in table.successors[:width]]
        levels.append([([join(())], next_rows) for next_rows in links])
        for before, next_rows in levels[-1]:
            for next_runs, _ in next_rows:
                before.append(join((before[-1], next_runs[-1])))
    folds = []
    for digits in queries:
        before, next_rows = levels[len(digits)][_BLANK]
        runs = []
        for digit in digits:
            runs.append(before[digit])
            before, next_rows = next_rows[digit]
        folds.append(join(runs))
    return folds
