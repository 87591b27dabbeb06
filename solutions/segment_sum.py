# Codeforces 1073E: Segment Sum
# https://codeforces.com/problemset/problem/1073/E
# Generated from solutions/src/segment_sum.py: edit that file, not this one.
# cpkit 1 72c77868e04b 709451dae370

"""The sum of the numbers in l..r with at most k distinct digits, mod 998244353.

The state is the set of digits seen so far, as a bit mask.
"""

import sys

# ---- snippets.digit_dp ----

# Digit DP: questions about the numbers whose digits an automaton accepts.
#
# Time: O(digits * states * base) once, then O(digits * base) a query.

_ALPHABET = b"0123456789abcdefghijklmnopqrstuvwxyz"
_DIGIT_VALUES = bytes.maketrans(_ALPHABET, bytes(range(len(_ALPHABET))))
_BLANK = 1  # the state that has read only leading zeros; state 0 has rejected
_CACHE_BYTES = 2**27


class DigitTable:
    """The numbers whose digits lead from start, by step, to a state to accept.

    step(state, digit) gives the next state, or None to reject. It reads a number
    as it is written: from the left, with no leading zeros, and 0 as one digit.
    """

    def __init__(self, start, step, accept, base=10, max_states=10**6):
        if not 2 <= base <= 10**6:
            raise ValueError("base must be from 2 to 10**6")
        self._step, self._accept = step, accept
        self._base, self._max_states = base, max_states
        zero = step(start, 0)
        self._states = [None, start]
        self._index_of = {None: 0}
        self._accepts = [False, zero is not None and bool(accept(zero))]
        self._successors = [[0] * base]
        self._reach = [2]  # n digits lead only to the first _reach[n] states
        self._cache = {}


def _explore(table, length):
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


def _digits(bound, base):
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


def _padded(table, lo, hi):
    """The digits of both bounds at one length, which the table is grown to."""
    bounds = [list(_digits(lo, table._base))]
    if isinstance(hi, int) and hi < 0:  # an empty range, as 0..n - 1 is for n = 0
        bounds, hi = [[1]], 0
    bounds.append(list(_digits(hi, table._base)))
    length = max(1, *map(len, bounds))
    _explore(table, length)
    return [[0] * (length - len(digits)) + digits for digits in bounds]


def _path(table, digits):
    """For each digit, the successors of the state that reads it."""
    rows = [table._successors[_BLANK]]
    for digit in digits[:-1]:
        rows.append(table._successors[rows[-1][digit]])
    return rows


def _branches(table, lo, hi):
    """From the last digit up, the states where numbers drop below lo and hi + 1."""
    low, high = _padded(table, lo, hi)
    if low > high:
        return [[], []]
    high[-1] += 1
    return [
        [row[:digit] for row, digit in zip(_path(table, digits), digits)][::-1]
        for digits in (low, high)
    ]


def _levels(table, length, advance, mod):
    """For 0, 1, ... digits to go, each state's total over its ways to finish.

    Levels are kept for later queries as far as they fit in _CACHE_BYTES.
    """
    kept = table._cache.setdefault((advance, mod), [])
    bits = mod.bit_length() if mod else length * table._base.bit_length()
    room = _CACHE_BYTES // (len(table._states) * (40 + bits // 8))
    if not kept:  # a first query with long bounds is usually the only one
        room = min(room, 100)
    level = []
    for to_go in range(length):
        below, level = level, kept[to_go] if to_go < len(kept) else []
        missing = range(len(level), table._reach[length - to_go])
        if missing:
            level += advance(table, below, missing, mod)
        if to_go == len(kept) < room:
            kept.append(level)
        yield level


def _check_modulus(mod):
    if mod is not None and not (isinstance(mod, int) and mod >= 1):
        raise ValueError("mod must be None or an int of at least 1")


def _prepend_digit(pairs, base, mod):
    """One (weight, sum) from those that follow the digits 0, 1, ...

    A weight is a count times the place value of the digit that comes before.
    """
    weights = total = 0
    for digit, (weight, subtotal) in enumerate(pairs):
        weights += weight
        total += digit * weight + subtotal
    return (weights * base % mod, total % mod) if mod else (weights * base, total)


def _sums(table, below, states, mod):
    """The level of (weight, sum) pairs after below, or the first level."""
    if not below:
        return [(int(table._accepts[state]), 0) for state in states]
    return [
        _prepend_digit([below[state] for state in row], table._base, mod)
        for row in table._successors[states.start : states.stop]
    ]


def sum_between(table, lo, hi, mod=None):
    """The sum of the numbers from lo to hi, both included, that the table accepts."""
    _check_modulus(mod)
    low, high = _branches(table, lo, hi)
    tight = [(0, 0)] * 2  # the numbers that share each bound's prefix
    for level, *branches in zip(_levels(table, len(low), _sums, mod), low, high):
        for side, states in enumerate(branches):
            pairs = [level[state] for state in states] + [tight[side]]
            tight[side] = _prepend_digit(pairs, table._base, mod)
    total = tight[1][1] - tight[0][1]
    return total % mod if mod else total


# ---- solution ----


def main():
    lo, hi, most = map(int, sys.stdin.read().split())
    table = DigitTable(
        start=0,
        step=lambda seen, digit: seen | 1 << digit,
        accept=lambda seen: bin(seen).count("1") <= most,
    )
    print(sum_between(table, lo, hi, mod=998244353))


if __name__ == "__main__":
    main()
