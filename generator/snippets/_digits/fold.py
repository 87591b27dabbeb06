"""Joining all numbers below a bound in order, a block of them at a time.

Time: O(digits * states * base) joins once, then one join for each bound.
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

    A single number's run is `accepted` or `rejected`, as the table decides.
    join(runs) makes one run of several, or of none, and must be associative.
    """
    if isinstance(bounds, (str, bytes)):
        raise ValueError("bounds must be a list of bounds")
    queries = [_digits(bound, table.base, "an item of bounds") for bound in bounds]
    length = max(map(len, queries), default=0)
    table.explore(length)
    # With n digits to go, levels[n][state] is a row (before, next_rows). before[digit]
    # is the run of the endings that begin with a smaller digit, and before[-1] is that
    # of all endings. next_rows[digit] is the row that reads the digit after this one.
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
