"""Counting the accepted numbers of a range.

Time: O(digits * states * base) once, then at most O(digits * base) for each range.
"""

from itertools import accumulate
from operator import itemgetter
from typing import Any, Callable, List, Optional

from snippets._digits.arguments import _Bound, _check_modulus, _half_open
from snippets._digits.levels import _CACHE_BYTES, _branches, _levels
from snippets._digits.table import _BLANK, DigitTable
from snippets.interpreter import ON_PYPY


def _counts(
    table: DigitTable, below: List[int], states: slice, mod: Optional[int]
) -> List[int]:
    """For each of these states, the sum of its successors' entries in `below`."""
    if ON_PYPY:  # the JIT is fastest on long plain loops
        rows = table.successors[states]
        sums = [0] * len(rows)
        for digit in range(table.base):
            for index in range(len(rows)):
                sums[index] += below[rows[index][digit]]
        return [n % mod for n in sums] if mod else sums
    else:
        # With a digit sum, each row is the last row slid on by one state, so its sum
        # follows from the last sum. For any other row, itemgetter picks the entries.
        rows, plans = table.successors, table.cache.setdefault("plans", [None])
        while len(plans) < states.stop:
            last, row = rows[len(plans) - 1], rows[len(plans)]
            plans.append((row[:-1] != last[1:] and itemgetter(*row), row[-1], last[0]))
        sums, total = [], sum(map(below.__getitem__, rows[states.start - 1]))
        for pick, enters, leaves in plans[states]:
            total = sum(pick(below)) if pick else total + below[enters] - below[leaves]
            sums.append(total)
        # Reducing takes a pass of its own, so it waits until the counts are large.
        return [n % mod for n in sums] if mod and below[_BLANK] > mod << 20 else sums


def _count_up_to(table: DigitTable, places: List[Any], bound: int) -> int:
    """The count from 0 to bound. For each state that it meets, a place keeps prefix
    sums over the next digit, so that all smaller digits take one look-up."""
    count, state, rest, rows = 0, _BLANK, bound, table.successors
    for power, level, sums in reversed(places):
        digit, rest = divmod(rest, power)
        sums[state] = sums[state] or [0, *accumulate([level[s] for s in rows[state]])]
        count, state = count + sums[state][digit], rows[state][digit]
    return count + table.accepts[state] if bound >= 0 else 0


def count_between(
    table: DigitTable, lo: _Bound, hi: _Bound, mod: Optional[int] = None
) -> int:
    """How many numbers from lo to hi, both included, the table accepts."""
    _check_modulus(mod)
    kept, places = table.cache.setdefault(("count", mod), ({0: table.accepts}, []))
    if type(lo) is type(hi) is int and 0 <= lo <= hi < table.base ** len(places):
        count = _count_up_to(table, places, hi) - _count_up_to(table, places, lo - 1)
        return count % mod if mod else count
    low, end = (_branches(table, digits) for digits in _half_open(lo, hi, table.base))
    count = 0
    for out, fits, ways in zip(low, end, _levels(table, len(end), kept, _counts, mod)):
        if ON_PYPY:
            for state in fits:
                count += ways[state]
            for state in out:
                count -= ways[state]
        else:
            count += sum(map(ways.__getitem__, fits)) - sum(map(ways.__getitem__, out))
    # Let later int bounds of this length use _count_up_to, if its sums fit in memory.
    sums_bytes = len(kept) * len(table.states) * (table.base + 4) * 40
    if len(places) < len(kept) <= 64 and sums_bytes < _CACHE_BYTES:
        places[:] = [(table.base**n, kept[n], [None] * len(kept[n])) for n in kept]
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
    # An earlier query's levels serve only if they were made from the same values.
    kept = table.cache.setdefault(("total", mod), {0: []})
    if kept[0][: len(values)] != values[: len(kept[0])]:
        kept.clear()
    kept[0] = max(kept.get(0, []), values, key=len)
    total = 0
    for out, fits, level in zip(low, end, _levels(table, len(end), kept, _counts, mod)):
        total += sum([level[s] for s in fits]) - sum([level[s] for s in out])
    return total % mod if mod else total
