"""Time: O(digits * states * base) joins, then one for each bound."""

from typing import Any, Callable, List, Sequence, Tuple, TypeVar

from snippets._digits.arguments import _Bound, _digits
from snippets._digits.table import DigitTable

_Run = TypeVar("_Run")


def _at_width(digits: Sequence[int], width: int) -> List[int]:
    """The digits padded with zeros. base**width, past every number, has none."""
    if len(digits) <= width:
        return [0] * (width - len(digits)) + list(digits)
    if width < 1 or list(digits) != [1] + [0] * width:
        raise ValueError(f"a bound is too large for width {width}")
    return []


def _explore(table: DigitTable, length: int) -> Tuple[List[Any], List[Any], List[int]]:
    """The states, their rows of indices, and how many each length reaches."""
    most = table.max_states * 1000 // (max(length, 100) * max(table.base, 10))
    index_of, rows, reach = {None: 0, table.blank: 1}, [[0] * table.base], [2]
    for _ in range(length):
        for state in list(index_of)[len(rows) :]:
            row = table.row(state)
            rows.append([index_of.setdefault(after, len(index_of)) for after in row])
            if len(index_of) > most:
                raise ValueError(f"too many states (over {most}): see max_states")
        reach.append(len(index_of))
    return list(index_of), rows, reach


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
    if table.width is not None:
        queries = [_at_width(digits, table.width) for digits in queries]
    length = table.width or max(map(len, queries), default=0)
    states, rows, reach = _explore(table, length)
    # A state with some digits to go is a node (before, children). before[digit] is the
    # run of the endings that begin with a smaller digit, and before[-1] is that of all.
    nodes: List[Any]
    nodes = [([accepted if table.accepts(s) else rejected], []) for s in states]
    roots, no_run = [nodes[1]], join(())  # state 1 is blank
    for size in reversed(reach[:-1]):
        nodes = [([no_run], [nodes[after] for after in row]) for row in rows[:size]]
        for before, children in nodes:
            for runs, _ in children:
                before.append(join((before[-1], runs[-1])))
        roots.append(nodes[1])
    folds = []
    for digits in queries:
        before, children = roots[table.width or len(digits)]
        runs = [] if digits else [before[-1]]
        for digit in digits:
            runs.append(before[digit])
            before, children = children[digit]
        folds.append(join(runs))
    return folds
