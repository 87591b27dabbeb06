# CodeAbbey 483: Sixes and Sevens
# https://www.codeabbey.com/index/task_view/sixes-and-sevens
# Generated from solutions/src/sixes_and_sevens.py: edit that file, not this one.
# cpkit 1 d8c64407051c 51a80c2f3781

"""C children in a circle count aloud, and the direction reverses after a number
that has a digit 6 or is divisible by 7. Which child gets the target?

A run of consecutive numbers moves the count some steps and may reverse it. The
run of all numbers with one prefix depends only on how many digits follow and on
the prefix's state (its remainder, or that it has a 6), so a digit DP finds it.
"""

import sys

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


# ---- snippets._digits.fold ----

# Joining all numbers below a bound in order, a block of them at a time.
#
# Time: O(digits * states * base) joins once, then one join for each bound.


def fold_below(table, bounds, join, accepted, rejected):
    """For each bound n, the numbers 0, 1, ..., n - 1 joined in order into one run.

    A single number's run is `accepted` or `rejected`, as the table decides.
    join(runs) makes one run of several, or of none, and must be associative.
    """
    if isinstance(bounds, (str, bytes)):
        raise ValueError("bounds must be a list of bounds")
    queries = [_digits(bound, table.base, "an item of bounds") for bound in bounds]
    length = max(map(len, queries), default=0)
    table.explore(length)
    # With n digits to go, levels[n][state] is a row (before, next_rows). before[digit]
    # is the run of the endings that begin with a smaller digit, and before[-1] is that
    # of all endings. next_rows[digit] is the row that reads the digit after this one.
    levels = [[([accepted if yes else rejected], []) for yes in table.accepts]]
    for width in reversed(table.reach[:length]):
        links = [[levels[-1][s] for s in row] for row in table.successors[:width]]
        levels.append([([join(())], next_rows) for next_rows in links])
        for before, next_rows in levels[-1]:
            for next_runs, _ in next_rows:
                before.append(join((before[-1], next_runs[-1])))
    folds = []
    for digits in queries:
        before, next_rows = levels[len(digits)][_BLANK]
        runs = []
        for digit in digits:
            runs.append(before[digit])
            before, next_rows = next_rows[digit]
        folds.append(join(runs))
    return folds


# ---- solution ----

# A run is one integer, which joins faster than a pair: twice its steps onward, plus
# 1 if it reverses the count. These are the runs of a single number.
ONWARD = 2 * 1 + 0
REVERSE = 2 * -1 + 1


def step(remainder, digit):
    """A prefix's remainder modulo 7, or None once it has a 6."""
    return None if digit == 6 else (10 * remainder + digit) % 7


def read_game():
    # A saved paste may start with a byte order mark and end with a Ctrl-Z.
    words = sys.stdin.buffer.read().strip(b"\xef\xbb\xbf\x1a \t\r\n").split()
    for word in words:
        if not word.isdigit() or not word.strip(b"0"):
            sys.exit(f"not a positive integer: {repr(word[:40])[1:]}")
    if len(words) < 2:
        sys.exit("the input is cut short: expected C and N, then N targets")
    children, count, targets = int(words[0]), int(words[1]), words[2:]
    if len(targets) != count:
        sys.exit(f"expected {count} targets, found {len(targets)}")
    return children, targets


def main():
    children, targets = read_game()

    def join(runs):
        """Runs one after another: those after an odd total go the other way."""
        total = 0
        for run in runs:
            total = total - run if total & 1 else total + run
        return total % (2 * children)

    plain = DigitTable(start=0, step=step, accept=lambda remainder: remainder != 0)
    runs = fold_below(plain, targets, join, accepted=ONWARD, rejected=REVERSE)
    # The runs begin at 0: as if child C had it, with the count going down.
    print(" ".join(str(children - run // 2) for run in runs))


if __name__ == "__main__":
    main()
