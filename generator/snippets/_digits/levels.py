"""What queries about a range share. The numbers below a bound leave its digits at
some place, for a smaller digit, and may then finish in any way."""

from typing import Any, Callable, Iterator, List, Optional

from snippets._digits.table import _BLANK, DigitTable

# Some states' entries in a level, from the level below, which is empty at first.
_Advance = Callable[[DigitTable, List[Any], range, Any], List[Any]]

_CACHE_BYTES = 2**27


def _branches(table: DigitTable, digits: List[int]) -> List[List[int]]:
    """From the last digit up, the states that the smaller digits lead to."""
    table.explore(len(digits))
    rows = [table.successors[_BLANK]]
    for digit in digits[:-1]:
        rows.append(table.successors[rows[-1][digit]])
    return [row[:digit] for row, digit in zip(rows, digits)][::-1]


def _levels(
    table: DigitTable,
    length: int,
    advance: _Advance,
    mod: Optional[int],
    kind: object = "count",
    size: int = 1,
) -> Iterator[List[Any]]:
    """For 0, 1, ... digits to go, each state's total over its ways to finish.

    Later queries of this kind get the levels that fit in _CACHE_BYTES, if a total
    is as big as `size` counts. A first query keeps few: it is often the only one.
    """
    kept = table.cache.setdefault((kind, mod), [])
    bits = mod.bit_length() if mod else length * table.base.bit_length()
    fitting = _CACHE_BYTES // (len(table.states) * size * (40 + bits // 8))
    room = fitting if kept else min(fitting, 100)
    level: List[Any] = []
    for to_go in range(length):
        below, level = level, kept[to_go] if to_go < len(kept) else []
        missing = range(len(level), table.reach[length - to_go])
        if missing:
            level += advance(table, below, missing, mod)
        if to_go == len(kept) < room:
            kept.append(level)
        yield level
