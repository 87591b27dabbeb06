# Codeforces 1073E: Segment Sum
# https://codeforces.com/problemset/problem/1073/E
# Generated from solutions/src/segment_sum.py: edit that file, not this one.
# cpkit 1 be375350d7f2 0f9e8b884331

"""The sum of the numbers in l..r with at most k distinct digits, mod 998244353.

The state is the set of digits seen so far, as a bit mask.
"""

import sys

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


# ---- snippets._digits.sums ----

# Sums of the accepted numbers of a range, and of their powers.
#
# Time: that of a count, times (power + 1)**2.


def _sum_of_powers(table, lo, hi, power, prepend, mod):
    """Moment j of some endings x is the sum of x**j * place**(power - j), where
    place is that of the digit before them. Scaled so, they combine alike at every
    place: prepend gives the moments of the digits 0, 1, ... each with its endings.
    """
    low, end = (_branches(table, digits) for digits in _half_open(lo, hi, table.base))
    nothing = (0,) * (power + 1)
    ended = (1, *nothing[1:])

    def advance(table, below, states, _):
        if not below:
            return [ended if table.accepts[state] else nothing for state in states]
        rows = table.successors[states.start : states.stop]
        return [prepend([below[state] for state in row]) for row in rows]

    size = power + 1 if mod else (power + 1) ** 2
    levels = _levels(table, len(end), advance, mod, ("power", power), size)
    under_low = under_end = nothing  # the endings below each bound's own
    for level, too_low, fits in zip(levels, low, end):
        under_low = prepend([level[state] for state in too_low] + [under_low])
        under_end = prepend([level[state] for state in fits] + [under_end])
    total = under_end[power] - under_low[power]
    return total % mod if mod else total


def sum_between(table, lo, hi, mod=None):
    """The sum of the numbers from lo to hi, both included, that the table accepts."""
    _check_modulus(mod)
    base = table.base

    def prepend(endings):
        weights = total = 0
        for digit, (weight, subtotal) in enumerate(endings):
            weights += weight
            total += digit * weight + subtotal
        return (weights * base % mod, total % mod) if mod else (weights * base, total)

    return _sum_of_powers(table, lo, hi, 1, prepend, mod)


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
