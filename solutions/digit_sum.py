# AtCoder dp_s: Digit Sum
# https://atcoder.jp/contests/dp/tasks/dp_s
# Generated from solutions/src/digit_sum.py: edit that file, not this one.
# cpkit 1 ce69712e6076 c071f572e088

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


def _digits(bound, base, name):
    """The digits of an int, or of text that is written in the base."""
    if isinstance(bound, int) and bound >= 0:
        # Dividing a long int is slow, so find its digits in base**2 and split those.
        pairs = _digits(bound, base**2, name) if bound >= base**2 else [bound]
        digits = [digit for pair in pairs for digit in divmod(pair, base)]
        return digits if digits[0] else digits[1:]
    text = bound.encode() if isinstance(bound, str) else bound
    text = text.strip().lower() if isinstance(text, bytes) else b""
    if text and base <= len(_ALPHABET) and not text.translate(None, _ALPHABET[:base]):
        return (text.lstrip(b"0") or b"0").translate(_DIGIT_VALUES)
    raise ValueError(f"{name} is not a bound in base {base}: {bound!r:.40}")


def _half_open(lo, hi, base):
    """The digits of lo and of hi + 1, at one length. An empty range gives 0 and 0.

    The 1 is added without a carry, so the very last digit may equal the base.
    """
    first = _digits(lo, base, "lo")
    end = [-1] if isinstance(hi, int) and hi < 0 else list(_digits(hi, base, "hi"))
    end[-1] += 1
    low = [0] * (len(end) - len(first)) + list(first)
    return (low, end) if len(low) == len(end) and low < end else ([0], [0])


def _check_modulus(mod):
    if mod is not None and not (isinstance(mod, int) and mod >= 1):
        raise ValueError("mod must be None or an int of at least 1")


# ---- snippets._digits.table ----

# An automaton over digits. Its states get their indices as queries reach them.

_BLANK = 1  # the state that has read only leading zeros; state 0 has rejected


class DigitTable:
    """The numbers whose digits lead from start, by step, to an accepted state.

    step(state, digit) gives the next state, or None to reject. It reads a number
    as it is written: from the left, with no leading zeros, and 0 as one digit.
    """

    def __init__(self, start, step, accept, base=10, max_states=10**6):
        if not isinstance(base, int) or not 2 <= base <= 10**6:
            raise ValueError("base must be an int from 2 to 10**6")
        self._step, self._accept, self._max_states = step, accept, max_states
        self.base, self.zero = base, step(start, 0)  # zero: where the number 0 ends
        self.states, self._index_of = [None, start], {None: 0}
        self.accepts = [0, 1 if self.zero is not None and accept(self.zero) else 0]
        # successors[index][digit] is the next state's index, and n digits lead only to
        # the first reach[n] states.
        self.successors, self.reach = [[0] * base], [2]
        self.cache = {}  # what queries keep for later ones

    def explore(self, length):
        """Index every state that `length` digits can reach, breadth first."""
        # A state costs more with longer bounds or a bigger base, so fewer are allowed.
        limit = self._max_states * 1000 // (max(length, 100) * max(self.base, 10))
        while len(self.reach) <= length:
            for state in self.states[len(self.successors) : self.reach[-1]]:
                if len(self.states) > limit:
                    raise ValueError(f"too many states (over {limit}): see max_states")
                row = [_BLANK] if len(self.successors) == _BLANK else []
                for digit in range(len(row), self.base):
                    after = self._step(state, digit)
                    if after not in self._index_of:
                        self.accepts.append(1 if self._accept(after) else 0)
                        self._index_of[after] = len(self.states)
                        self.states.append(after)
                    row.append(self._index_of[after])
                self.successors.append(row)
            self.reach.append(len(self.states))


# ---- snippets._digits.levels ----

# A number below a bound copies the bound's first digits, branches off with a smaller
# digit, and may then end in any way. Level n lists, for each state, the total over all
# its endings of n digits. So a query adds up one entry for each branch.

_CACHE_BYTES = 2**27


def _branches(table, digits):
    """For each place, last first, the states that a smaller digit there leads to."""
    table.explore(len(digits))
    path = accumulate([_BLANK, *digits], lambda state, d: table.successors[state][d])
    return [table.successors[state][:d] for d, state in zip(digits, path)][::-1]


def _levels(table, length, kept, advance, mod, size=1):
    """Levels 0 to length - 1, given kept[0]. An entry is as big as `size` counts.

    Levels stay in `kept` for later queries, as far as _CACHE_BYTES allows. The first
    query keeps only 100 of them, since it is often the only query.
    """
    cost = size * (40 + (mod or table.base**length).bit_length() // 8)  # in bytes
    room = min(length, 100 * len(kept), _CACHE_BYTES // (cost * len(table.states)))
    level = kept[0]
    for n, width in enumerate(reversed(table.reach[:length]), 1):
        yield level
        below, level = level, kept.setdefault(n, level[:1]) if n < room else level[:1]
        if len(level) < width:
            level += advance(table, below, level, width, mod)


# ---- snippets.interpreter ----

# Which Python runs this file, for code that has a faster way on one of them.

ON_PYPY = sys.implementation.name == "pypy"

# ---- snippets._digits.counts ----

# Counting the accepted numbers of a range.
#
# Time: O(digits * states * base) once, then at most O(digits * base) for each range.


def _counts(table, below, level, width, mod):
    """For each state that `level` lacks, the sum of its successors' entries below."""
    if ON_PYPY:  # the JIT is fastest on long plain loops
        rows = table.successors[len(level) : width]
        sums = [0] * len(rows)
        for digit in range(table.base):
            for index in range(len(rows)):
                sums[index] += below[rows[index][digit]]
        return [n % mod for n in sums] if mod else sums
    else:
        # With a digit sum, each row is the last row slid on by one state, so its sum
        # follows from the last sum. For any other row, itemgetter picks the entries.
        plans, sums, total = table.cache.setdefault("plans", [None]), [], level[-1]
        while len(plans) < width:
            last, row = table.successors[len(plans) - 1 : len(plans) + 1]
            plans.append((row[:-1] != last[1:] and itemgetter(*row), row[-1], last[0]))
        for pick, enters, leaves in plans[len(level) : width]:
            total = sum(pick(below)) if pick else total + below[enters] - below[leaves]
            sums.append(total)
        # Reducing takes a pass of its own, so it waits until the counts are large.
        return [n % mod for n in sums] if mod and below[_BLANK] > mod << 24 else sums


def _count_up_to(rows, places, bound):
    """How many numbers from 0 to bound are accepted. A place keeps the prefix sums of
    each row that it has met, so that one look-up counts all smaller digits."""
    count, state, rest = 0, _BLANK, bound
    for power, level, sums in reversed(places):
        digit, rest = divmod(rest, power)
        sums[state] = sums[state] or [0, *accumulate([level[s] for s in rows[state]])]
        count, state = count + sums[state][digit], rows[state][digit]
    return count + level[state] if bound >= 0 else 0


def count_between(table, lo, hi, mod=None):
    """How many numbers from lo to hi, both included, the table accepts."""
    _check_modulus(mod)
    length, rows, places = table.cache.get(("places", mod), (0, [], []))
    if length and type(lo) is type(hi) is int and 0 <= lo <= hi < table.base**length:
        count = _count_up_to(rows, places, hi) - _count_up_to(rows, places, lo - 1)
        return count % mod if mod else count
    low, end = [_branches(table, digits) for digits in _half_open(lo, hi, table.base)]
    kept = table.cache.setdefault(("count", mod), {0: table.accepts})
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
    rows, size, k = table.successors, len(table.states), 1
    if length < len(kept) <= 64 and len(kept) * size * (table.base + 4) < 3 * 10**6:
        # A small table gets longer rows, which read k digits as one. The % and the
        # added zeros fill in for states that no bound of this length can reach.
        while len(rows[0]) <= 20 and size * len(rows[0]) ** 2 < 200_000:
            rows, k = [[t for s in r for t in rows[s % len(rows)]] for r in rows], 2 * k
        places = [(table.base**n, kept[n] + [0] * size, [0] * size) for n in kept]
        table.cache["places", mod] = len(kept), rows, places[::k]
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
