"""Digit DP: questions about the numbers whose digits an automaton accepts.

>>> def step(last, digit):  # no two neighbouring digits are equal
...     return None if digit == last else digit
>>> table = DigitTable(start=None, step=step, accept=lambda last: True)
>>> count_between(table, 0, 123), sum_between(table, 10, 12)
(103, 22)
>>> kth_between(table, 98, 10**18, k=3)
102
>>> fold_below(table, [3, 13], "".join, accepted="+", rejected="-")
['+++', '+++++++++++-+']

Time: O(digits * states * base) once, then O(digits * base) a query.
"""

import sys
from itertools import accumulate
from operator import itemgetter
from typing import Any, Callable, Iterator, List, Optional, Sequence, TypeVar, Union

__all__ = ["DigitTable", "count_between", "fold_below", "kth_between", "sum_between"]

_Bound = Union[int, str, bytes]
_Run = TypeVar("_Run")
_Pair = Sequence[int]
_Advance = Callable[["DigitTable", List[Any], range, Any], List[Any]]

_ALPHABET = b"0123456789abcdefghijklmnopqrstuvwxyz"
_DIGIT_VALUES = bytes.maketrans(_ALPHABET, bytes(range(len(_ALPHABET))))
_BLANK = 1  # the state that has read only leading zeros; state 0 has rejected
_CACHE_BYTES = 2**27


class DigitTable:
    """The numbers whose digits lead from start, by step, to a state to accept.

    step(state, digit) gives the next state, or None to reject. It reads a number
    as it is written: from the left, with no leading zeros, and 0 as one digit.
    """

    def __init__(
        self,
        start: object,
        step: Callable[[Any, int], object],
        accept: Callable[[Any], object],
        base: int = 10,
        max_states: int = 10**6,
    ) -> None:
        if not 2 <= base <= 10**6:
            raise ValueError("base must be from 2 to 10**6")
        self._step, self._accept = step, accept
        self._base, self._max_states = base, max_states
        zero = step(start, 0)
        self._states = [None, start]
        self._index_of: Any = {None: 0}
        self._accepts = [False, zero is not None and bool(accept(zero))]
        self._successors = [[0] * base]
        self._reach = [2]  # n digits lead only to the first _reach[n] states
        self._cache: Any = {}


def _explore(table: DigitTable, length: int) -> None:
    """Index, breadth first, the states that so many digits can reach."""
    states, successors, reach = table._states, table._successors, table._reach
    # Longer bounds and bigger bases make each state dearer, so fewer are allowed.
    limit = table._max_states * 1000 // (max(length, 100) * max(table._base, 10))
    while len(reach) <= length:
        if len(states) > limit:
            raise ValueError(f"too many states (over {limit}): see max_states")
        if len(successors) == reach[-1]:
            reach.append(len(states))
            continue
        state = states[len(successors)]
        row = [_BLANK] if len(successors) == _BLANK else []
        for digit in range(len(row), table._base):
            after = table._step(state, digit)
            index = table._index_of.get(after)
            if index is None:
                table._accepts.append(bool(table._accept(after)))
                index = table._index_of[after] = len(states)
                states.append(after)
            row.append(index)
        successors.append(row)


def _digits(bound: _Bound, base: int) -> Sequence[int]:
    """The digits of an int, or of text written in the base, however long."""
    if isinstance(bound, int) and bound >= 0:
        digits = []
        while bound:
            bound, digit = divmod(bound, base)
            digits.append(digit)
        return digits[::-1]
    text = bound.encode() if isinstance(bound, str) else bound
    if isinstance(text, bytes) and base <= len(_ALPHABET):
        text = text.strip().lower()
        if text and not text.translate(None, _ALPHABET[:base]):
            return text.lstrip(b"0").translate(_DIGIT_VALUES)
    raise ValueError(f"not a bound in base {base}: {bound!r:.40}")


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
    queries = [_digits(bound, table._base) for bound in bounds]
    length = max(map(len, queries), default=0)
    _explore(table, length)
    # With so many digits to go, blocks[state] is the run of all ways to finish.
    blocks = [accepted if accepts else rejected for accepts in table._accepts]
    # Linked rows: for each digit, a row holds the run of the smaller digits' blocks
    # and the row that reads the next digit, so a query never looks at a state.
    rows: List[Any] = [((), ())] * len(blocks)
    first_rows, empty = [rows[_BLANK]], join(())
    for width in reversed(table._reach[:length]):
        longer_blocks, longer_rows = [], []
        for successors in table._successors[:width]:
            run, before = empty, []
            for state in successors:
                before.append(run)
                run = join((run, blocks[state]))
            longer_blocks.append(run)
            longer_rows.append((before, [rows[state] for state in successors]))
        blocks, rows = longer_blocks, longer_rows
        first_rows.append(rows[_BLANK])
    folds = []
    for digits in queries:
        before, next_rows = first_rows[len(digits)]
        runs = []
        for digit in digits:
            runs.append(before[digit])
            before, next_rows = next_rows[digit]
        folds.append(join(runs))
    return folds


def _padded(table: DigitTable, lo: _Bound, hi: _Bound) -> List[List[int]]:
    """The digits of both bounds at one length, which the table is grown to."""
    bounds = [list(_digits(lo, table._base))]
    if isinstance(hi, int) and hi < 0:  # an empty range, as 0..n - 1 is for n = 0
        bounds, hi = [[1]], 0
    bounds.append(list(_digits(hi, table._base)))
    length = max(1, *map(len, bounds))
    _explore(table, length)
    return [[0] * (length - len(digits)) + digits for digits in bounds]


def _path(table: DigitTable, digits: List[int]) -> List[List[int]]:
    """For each digit, the successors of the state that reads it."""
    rows = [table._successors[_BLANK]]
    for digit in digits[:-1]:
        rows.append(table._successors[rows[-1][digit]])
    return rows


def _branches(table: DigitTable, lo: _Bound, hi: _Bound) -> List[List[List[int]]]:
    """From the last digit up, the states where numbers drop below lo and hi + 1."""
    low, high = _padded(table, lo, hi)
    if low > high:
        return [[], []]
    high[-1] += 1
    return [
        [row[:digit] for row, digit in zip(_path(table, digits), digits)][::-1]
        for digits in (low, high)
    ]


def _levels(
    table: DigitTable, length: int, advance: _Advance, mod: Optional[int]
) -> Iterator[List[Any]]:
    """For 0, 1, ... digits to go, each state's total over its ways to finish.

    Levels are kept for later queries as far as they fit in _CACHE_BYTES.
    """
    kept = table._cache.setdefault((advance, mod), [])
    bits = mod.bit_length() if mod else length * table._base.bit_length()
    room = _CACHE_BYTES // (len(table._states) * (40 + bits // 8))
    if not kept:  # a first query with long bounds is usually the only one
        room = min(room, 100)
    level: List[Any] = []
    for to_go in range(length):
        below, level = level, kept[to_go] if to_go < len(kept) else []
        missing = range(len(level), table._reach[length - to_go])
        if missing:
            level += advance(table, below, missing, mod)
        if to_go == len(kept) < room:
            kept.append(level)
        yield level


def _check_modulus(mod: Optional[int]) -> None:
    if mod is not None and not (isinstance(mod, int) and mod >= 1):
        raise ValueError("mod must be None or an int of at least 1")


def _add_by_digit(table: DigitTable, below: List[int], states: range) -> List[int]:
    """Each state's sum over its successors, in the long plain loops a JIT likes."""
    rows = table._successors[states.start : states.stop]
    totals = [0] * len(rows)
    for digit in range(table._base):
        for index in range(len(rows)):
            totals[index] += below[rows[index][digit]]
    return totals


def _add_by_state(table: DigitTable, below: List[int], states: range) -> List[int]:
    """Each state's sum over its successors, with the inner loop left to C."""
    # Windows: digit sums and remainders lead to consecutive states, which prefix
    # sums add up with one subtraction. Any other state gets an itemgetter.
    base, plans = table._base, table._cache.setdefault("plans", [])
    for row in table._successors[len(plans) : states.stop]:
        first, end = row[0], row[0] + base
        is_window = row[-1] == end - 1 and row == list(range(first, end))
        plans.append((first, end, None if is_window else itemgetter(*row)))
    before = [0, *accumulate(below)]
    return [
        sum(pick(below)) if pick else before[end] - before[first]
        for first, end, pick in plans[states.start : states.stop]
    ]


def _counts(
    table: DigitTable, below: List[int], states: range, mod: Optional[int]
) -> List[int]:
    """The level of counts after below, or the first level."""
    if not below:
        return [int(table._accepts[state]) for state in states]
    add = _add_by_digit if sys.implementation.name == "pypy" else _add_by_state
    totals = add(table, below, states)
    return [total % mod for total in totals] if mod else totals


def count_between(
    table: DigitTable, lo: _Bound, hi: _Bound, mod: Optional[int] = None
) -> int:
    """How many numbers from lo to hi, both included, the table accepts."""
    _check_modulus(mod)
    low, high = _branches(table, lo, hi)
    count = 0
    for level, too_low, fits in zip(_levels(table, len(low), _counts, mod), low, high):
        for state in fits:
            count += level[state]
        for state in too_low:
            count -= level[state]
    return count % mod if mod else count


def _prepend_digit(pairs: List[_Pair], base: int, mod: Optional[int]) -> _Pair:
    """One (weight, sum) from those that follow the digits 0, 1, ...

    A weight is a count times the place value of the digit that comes before.
    """
    weights = total = 0
    for digit, (weight, subtotal) in enumerate(pairs):
        weights += weight
        total += digit * weight + subtotal
    return (weights * base % mod, total % mod) if mod else (weights * base, total)


def _sums(
    table: DigitTable, below: List[_Pair], states: range, mod: Optional[int]
) -> List[_Pair]:
    """The level of (weight, sum) pairs after below, or the first level."""
    if not below:
        return [(int(table._accepts[state]), 0) for state in states]
    return [
        _prepend_digit([below[state] for state in row], table._base, mod)
        for row in table._successors[states.start : states.stop]
    ]


def sum_between(
    table: DigitTable, lo: _Bound, hi: _Bound, mod: Optional[int] = None
) -> int:
    """The sum of the numbers from lo to hi, both included, that the table accepts."""
    _check_modulus(mod)
    low, high = _branches(table, lo, hi)
    tight: List[_Pair] = [(0, 0)] * 2  # the numbers that share each bound's prefix
    for level, *branches in zip(_levels(table, len(low), _sums, mod), low, high):
        for side, states in enumerate(branches):
            pairs = [level[state] for state in states] + [tight[side]]
            tight[side] = _prepend_digit(pairs, table._base, mod)
    total = tight[1][1] - tight[0][1]
    return total % mod if mod else total


def _capped(table: DigitTable, below: List[int], states: range, cap: int) -> List[int]:
    counts = _counts(table, below, states, None)
    return [count if count < cap else cap for count in counts]


def kth_between(table: DigitTable, lo: _Bound, hi: _Bound, k: int) -> int:
    """The k-th smallest accepted number from lo to hi, where k = 1 is the first."""
    if not isinstance(k, int) or k < 1:
        raise ValueError("k must be an int of at least 1")
    digits, high = _padded(table, lo, hi)
    path = _path(table, digits)
    # Counts beyond k need not be exact. A round cap lets queries share levels.
    cap = 2 ** (k.bit_length() // 60 * 60 + 60)
    higher_levels = _levels(table, len(digits), _capped, cap)
    levels: List[List[int]] = []
    place = last = len(digits) - 1
    # An odometer from lo: skip whole blocks, and enter the one that holds the k-th.
    while 0 <= place <= last:
        if last - place == len(levels):
            levels.append(next(higher_levels))
        if digits[place] == table._base:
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
                path[place], digits[place] = table._successors[state], 0
    if place < 0 or digits > high:
        raise ValueError("the table accepts fewer than k numbers from lo to hi")
    number = 0
    for digit in digits:
        number = number * table._base + digit
    return number
