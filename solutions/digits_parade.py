# AtCoder abc135_d: Digits Parade
# https://atcoder.jp/contests/abc135/tasks/abc135_d
# Generated from solutions/src/digits_parade.py: edit that file, not this one.
# cpkit 1 db33d668110c 995568732d5d

"""In how many ways can each ? of a string become a digit, so that the number leaves
remainder 5 modulo 13? Leading zeros are allowed. Answer modulo 10^9 + 7.

The state is the remainder so far. Leading zeros would leave it at 0, so it does not
matter that the table skips them.
"""

import sys
from operator import itemgetter

# ---- snippets._digits.arguments ----

# Reading and checking the arguments of a query.

_ALPHABET = b"0123456789abcdefghijklmnopqrstuvwxyz"
_DIGIT_VALUES = bytes.maketrans(_ALPHABET, bytes(range(len(_ALPHABET))))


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


# ---- snippets.interpreter ----

# Which Python runs this file, for code that has a faster way on one of them.

ON_PYPY = sys.implementation.name == "pypy"

# ---- snippets._digits.patterns ----

# Counting the accepted numbers that fit a pattern of digits and question marks.
#
# Time: O(states * base) for each question mark, and O(states) for each digit.

_ANY_DIGIT = 63  # the byte of "?"


def _symbols(pattern, base):
    """For each place of the pattern, its digit or _ANY_DIGIT."""
    text = pattern.encode() if isinstance(pattern, str) else pattern
    if isinstance(text, bytes) and base <= len(_ALPHABET):
        text = text.strip().lower()
        if text and not text.translate(None, _ALPHABET[:base] + b"?"):
            return text.translate(_DIGIT_VALUES)
    raise ValueError(f"not a pattern of ? and digits in base {base}: {pattern!r:.40}")


def _ways_by_loops(rows, ways, symbols, mod):
    """Each state's ways to read the symbols, in the plain loops that a JIT likes."""
    columns = [list(column) for column in zip(*rows)]
    for symbol in reversed(symbols):
        totals = [0] * len(rows)
        for column in columns if symbol == _ANY_DIGIT else [columns[symbol]]:
            for state in range(len(rows)):
                totals[state] += ways[column[state]]
        ways = [total % mod for total in totals] if mod else totals
    return ways


def _ways_by_getters(rows, ways, symbols, mod):
    """Each state's ways to read the symbols, with the inner loops left to C."""
    by_state = [itemgetter(*row) for row in rows]
    by_digit = [itemgetter(*column) for column in zip(*rows)]
    for symbol in reversed(symbols):
        if symbol != _ANY_DIGIT:
            ways = by_digit[symbol](ways)
        elif mod:
            ways = [sum(pick(ways)) % mod for pick in by_state]
        else:
            ways = [sum(pick(ways)) for pick in by_state]
    return ways


def count_matching(table, pattern, mod=None):
    """How many accepted numbers, padded with zeros, fit a pattern such as "?2?5"."""
    _check_modulus(mod)
    symbols = _symbols(pattern, table.base)
    table.explore(len(symbols))
    ways = [int(accepts) for accepts in table.accepts[: table.reach[len(symbols)]]]
    # States that only the last digit reaches never read one, so any row will do.
    rows = table.successors[: table.reach[len(symbols) - 1]]
    rows += [rows[0]] * (len(ways) - len(rows))
    read = _ways_by_loops if ON_PYPY else _ways_by_getters
    count = read(rows, ways, symbols, mod)[_BLANK]
    return count % mod if mod else count


# ---- solution ----


def main():
    table = DigitTable(
        start=0,
        step=lambda remainder, digit: (10 * remainder + digit) % 13,
        accept=lambda remainder: remainder == 5,
    )
    print(count_matching(table, input(), mod=10**9 + 7))


if __name__ == "__main__":
    main()
