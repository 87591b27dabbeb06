# CodeAbbey 483: Sixes and Sevens
# https://www.codeabbey.com/index/task_view/sixes-and-sevens
# Generated from solutions/src/sixes_and_sevens.py: edit that file, not this one.
# cpkit 1 ec19f11ca556 6d43e636f475

"""C children in a circle count aloud, and the direction reverses after a number
that has a digit 6 or is divisible by 7. Which child gets the target?

A run of consecutive numbers moves the count some steps and may reverse it. The
run of all numbers with one prefix depends only on how many digits follow and on
the prefix's state (its remainder, or that it has a 6), so a digit DP finds it.
"""

import sys

# ---- snippets.digit_dp ----

# Digit DP: questions about the numbers whose digits an automaton accepts.
#
# Time: O(digits * states * base) once, then O(digits * base) a query.

_ALPHABET = b"0123456789abcdefghijklmnopqrstuvwxyz"
_DIGIT_VALUES = bytes.maketrans(_ALPHABET, bytes(range(len(_ALPHABET))))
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


def fold_below(table, bounds, join, accepted, rejected):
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
    rows = [((), ())] * len(blocks)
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
