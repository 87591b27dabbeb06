# AtCoder dp_s: Digit Sum
# https://atcoder.jp/contests/dp/tasks/dp_s
# Generated from solutions/src/digit_sum.py: edit that file, not this one.
# cpkit 1 2f1c14d9399d 0dfce6f25ab6

"""How many of 1..K have a digit sum divisible by D, modulo 10^9 + 7?

The state is the digit sum so far, modulo D. K stays text: it has 10,000 digits.
"""

import sys
from itertools import accumulate
from operator import itemgetter

# ---- snippets._digits.arguments ----

# Reading and checking the arguments of a query.

_ALPHABET = b"0123456789abcdefghijklmnopqrstuvwxyz"
_DIGIT_VALUES = bytes.maketrans(_ALPHABET, bytes(range(len(_ALPHABET))))


def _digits(bound, base):
    """The digits of an int, or of text written in the base, however long."""
    if isinstance(bound, int) and bound >= 0:
        # Splitting digits of base**2 in two spares a long division for each digit.
        pairs = _digits(bound, base**2) if bound >= base**2 else [bound]
        digits = [digit for pair in pairs for digit in divmod(pair, base)]
        return digits if digits[0] else digits[1:]
    text = bound.encode() if isinstance(bound, str) else bound
    if isinstance(text, bytes) and base <= len(_ALPHABET):
        text = text.strip().lower()
        if text and not text.translate(None, _ALPHABET[:base]):
            return text.lstrip(b"0").translate(_DIGIT_VALUES)
    raise ValueError(f"not a bound in base {base}: {bound!r:.40}")


def _half_open(lo, hi, base):
    """The digits of lo and hi + 1 at hi's length, or two zeros for an empty range.

    The 1 is not carried, so the very last digit may equal the base.
    """
    first = _digits(lo, base)
    last = [-1] if isinstance(hi, int) and hi < 0 else _digits(hi, base)
    length = max(1, len(first), len(last))
    low, end = ([0] * (length - len(digits)) + list(digits) for digits in (first, last))
    end[-1] += 1
    return (low, end) if low < end else ([0], [0])


def _check_modulus(mod):
    if mod is not None and not (isinstance(mod, int) and mod >= 1):
        raise ValueError("mod must be None or an int of at least 1")


# ---- snippets._digits.table ----

# An automaton over digits, whose states are indexed as they come within reach.

_BLANK = 1  # the state that has read only leading zeros; state 0 has rejected


class DigitTable:
    """The numbers whose digits lead from start, by step, to a state to accept.

    step(state, digit) gives the next state, or None to reject. It reads a number
    as it is written: from the left, with no leading zeros, and 0 as one digit.
    """

    def __init__(self, start, step, accept, base=10, max_states=10**6):
        if not 2 <= base <= 10**6:
            raise ValueError("base must be from 2 to 10**6")
        self._step, self._accept = step, accept
        self.base, self._max_states = base, max_states
        self.states, self.zero = [None, start], step(start, 0)
        self.accepts = [False, self.zero is not None and bool(accept(self.zero))]
        self._index_of = {None: 0}
        self.successors = [[0] * base]  # by index of state and by digit, an index
        self.reach = [2]  # n digits lead only to the first reach[n] states
        self.cache = {}  # what queries leave for later ones

    def explore(self, length):
        """Index, breadth first, the states that so many digits can reach."""
        # Longer bounds and bigger bases make each state dearer, so fewer are allowed.
        limit = self._max_states * 1000 // (max(length, 100) * max(self.base, 10))
        while len(self.reach) <= length:
            for state in self.states[len(self.successors) : self.reach[-1]]:
                if len(self.states) > limit:
                    raise ValueError(f"too many states (over {limit}): see max_states")
                row = [_BLANK] if len(self.successors) == _BLANK else []
                for digit in range(len(row), self.base):
                    after = self._step(state, digit)
                    if after not in self._index_of:
                        self.accepts.append(bool(self._accept(after)))
                        self._index_of[after] = len(self.states)
                        self.states.append(after)
                    row.append(self._index_of[after])
                self.successors.append(row)
            self.reach.append(len(self.states))


# ---- snippets._digits.levels ----

# What queries about a range share. The numbers below a bound leave its digits at
# some place, for a smaller digit, and may then finish in any way.

_CACHE_BYTES = 2**27


def _branches(table, digits):
    """From the last digit up, the states that the smaller digits lead to."""
    table.explore(len(digits))
    rows = [table.successors[_BLANK]]
    for digit in digits[:-1]:
        rows.append(table.successors[rows[-1][digit]])
    return [row[:digit] for row, digit in zip(rows, digits)][::-1]


def _levels(table, length, advance, mod, kind="count", size=1):
    """For 0, 1, ... digits to go, each state's total over its ways to finish.

    Later queries of this kind get the levels that fit in _CACHE_BYTES, if a total
    is as big as `size` counts. A first query keeps few: it is often the only one.
    """
    kept = table.cache.setdefault((kind, mod), [])
    bits = mod.bit_length() if mod else length * table.base.bit_length()
    fitting = _CACHE_BYTES // (len(table.states) * size * (40 + bits // 8))
    room = fitting if kept else min(fitting, 100)
    level = []
    for to_go in range(length):
        below, level = level, kept[to_go] if to_go < len(kept) else []
        missing = range(len(level), table.reach[length - to_go])
        if missing:
            level += advance(table, below, missing, mod)
        if to_go == len(kept) < room:
            kept.append(level)
        yield level


# ---- snippets.interpreter ----

# Which Python runs this file, for code that has a faster way on one of them.

ON_PYPY = sys.implementation.name == "pypy"

# ---- snippets._digits.counts ----

# Counting the accepted numbers of a range, each as 1 or as its last state's value.
#
# Time: O(digits * states * base) once, then O(digits * base) for each range.


def _counts(table, below, states, mod):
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


def count_between(table, lo, hi, mod=None):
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


# ---- solution ----


def main():
    limit, divisor_text = sys.stdin.read().split()
    divisor = int(divisor_text)
    table = DigitTable(
        start=0,
        step=lambda remainder, digit: (remainder + digit) % divisor,
        accept=lambda remainder: remainder == 0,
    )
    print(count_between(table, 1, limit, mod=10**9 + 7))


if __name__ == "__main__":
    main()
