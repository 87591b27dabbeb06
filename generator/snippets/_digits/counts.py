"""Counting the accepted numbers of a range.

Time: O(digits * states * base) once, then at most O(digits * base) for each range.
"""

from itertools import accumulate
from operator import itemgetter
from typing import Any, Callable, Dict, List, Optional

from snippets._digits.arguments import _Bound, _check_modulus, _half_open
from snippets._digits.graph import _BLANK, _Graph, _graph_for_query
from snippets._digits.levels import _branches, _levels
from snippets._digits.table import DigitTable
from snippets.interpreter import ON_PYPY


def _counts(
    graph: _Graph,
    below: List[int],
    level: List[int],
    stop: int,
    mod: Optional[int],
) -> List[int]:
    """For each state that `level` lacks, the sum of its successors' entries below."""
    if ON_PYPY:  # the JIT is fastest on long plain loops
        rows = graph.successors[len(level) : stop]
        sums = [0] * len(rows)
        for digit in range(graph.base):
            for index in range(len(rows)):
                sums[index] += below[rows[index][digit]]
        return [n % mod for n in sums] if mod else sums
    else:
        # With a digit sum, each row is the last row slid on by one state, so its sum
        # follows from the last sum. For any other row, itemgetter picks the entries.
        plans, sums, total = graph.cache.setdefault("plans", [None]), [], level[-1]
        while len(plans) < stop:
            last, row = graph.successors[len(plans) - 1 : len(plans) + 1]
            plans.append((row[:-1] != last[1:] and itemgetter(*row), row[-1], last[0]))
        for pick, enters, leaves in plans[len(level) : stop]:
            total = sum(pick(below)) if pick else total + below[enters] - below[leaves]
            sums.append(total)
        # Reducing takes a pass of its own, so it waits until the counts are large.
        return [n % mod for n in sums] if mod and below[_BLANK] > mod << 24 else sums


def _count_up_to(rows: List[List[int]], places: List[Any], bound: int) -> int:
    """How many numbers from 0 to bound are accepted. A place keeps the prefix sums of
    each row that it has met, so that one look-up counts all smaller digits."""
    count, state, rest = 0, _BLANK, bound
    for power, level, sums in reversed(places):
        digit, rest = divmod(rest, power)
        sums[state] = sums[state] or [0, *accumulate([level[s] for s in rows[state]])]
        count, state = count + sums[state][digit], rows[state][digit]
    return count + level[state] if bound >= 0 else 0


def _prepare_places(
    graph: _Graph, levels: Dict[int, List[int]], mod: Optional[int]
) -> None:
    """Let later int bounds of this length use _count_up_to, if its sums fit in memory.

    That pads a bound with zeros. Under a width, it must pad to exactly the width.
    """
    rows, size, length, k = graph.successors, len(graph.states), len(levels), 1
    fits = length <= 64 and length * size * (graph.base + 4) < 3 * 10**6
    if not fits or graph.width not in (None, length):
        return
    # A small table gets longer rows, which read k digits as one. The % and the added
    # zeros fill in for states that no bound of this length can reach.
    while len(rows[0]) <= 20 and size * len(rows[0]) ** 2 < 200_000:
        if graph.width and graph.width % (2 * k):
            break
        rows, k = [[t for s in r for t in rows[s % len(rows)]] for r in rows], 2 * k
    places = [(graph.base**n, levels[n] + [0] * size, [0] * size) for n in levels]
    graph.cache["places", mod] = length, rows, places[::k]


def count_between(
    table: DigitTable, lo: _Bound, hi: _Bound, mod: Optional[int] = None
) -> int:
    """How many numbers from lo to hi, both included, the table accepts."""
    _check_modulus(mod)
    graph = _graph_for_query(table)
    length, rows, places = graph.cache.get(("places", mod), (0, [], []))
    if length and type(lo) is type(hi) is int and 0 <= lo <= hi < graph.base**length:
        count = _count_up_to(rows, places, hi) - _count_up_to(rows, places, lo - 1)
        return count % mod if mod else count
    bounds = _half_open(lo, hi, graph.base, graph.width)
    low, end = [_branches(graph, digits) for digits in bounds]
    kept = graph.cache.setdefault(("count", mod), {0: graph.accepts})
    count = 0
    for out, fits, ways in zip(low, end, _levels(graph, len(end), kept, _counts, mod)):
        if ON_PYPY:
            for state in fits:
                count += ways[state]
            for state in out:
                count -= ways[state]
        else:
            count += sum(map(ways.__getitem__, fits)) - sum(map(ways.__getitem__, out))
    if len(kept) > length:
        _prepare_places(graph, kept, mod)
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
    graph = _graph_for_query(table)
    bounds = _half_open(lo, hi, graph.base, graph.width)
    low, end = [_branches(graph, digits) for digits in bounds]
    last_states = graph.states[: graph.reach[len(end)]]
    last_states[_BLANK] = table.step(table.start, 0)  # only the number 0 ends there
    values = [value(s) if yes else 0 for s, yes in zip(last_states, graph.accepts)]
    if not all(isinstance(number, int) for number in values):
        raise ValueError("value(state) must be an int")
    values = [number % mod if mod else int(number) for number in values]
    # An earlier query's levels serve only if they were made from the same values.
    kept = graph.cache.setdefault(("total", mod), {0: []})
    if kept[0][: len(values)] != values[: len(kept[0])]:
        kept.clear()
    kept[0] = max(kept.get(0, []), values, key=len)
    total = 0
    for out, fits, level in zip(low, end, _levels(graph, len(end), kept, _counts, mod)):
        total += sum([level[s] for s in fits]) - sum([level[s] for s in out])
    return total % mod if mod else total
