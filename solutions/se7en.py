# CodeChef F4: Se7en
# https://www.codechef.com/problems/F4
# Generated from solutions/src/se7en.py: edit that file, not this one.
# cpkit 1 1a1db6ea4c86 971d84decdf4

"""1337 people in a circle count aloud, and the direction reverses after a number
that is divisible by 7 or has a digit 7. Who says n?

A run of consecutive numbers moves the count some steps and may reverse it. The
run of all numbers with one prefix depends only on how many digits follow and on
the prefix's state (its remainder, or that it has a 7), so a digit DP finds it."""

import sys

# ---- snippets._digits.arguments ----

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


class DigitTable:
    """Accepts a number if step(state, digit), from start, ends in an accepted state.
    A step to None rejects. Leading zeros are read only to fill a given width."""

    def __init__(self, start, step, accept, base=10, max_states=10**6, width=None):
        if not isinstance(base, int) or not 2 <= base <= 10**6:
            raise ValueError("base must be an int from 2 to 10**6")
        self.start, self.step, self.accept = start, step, accept
        self.base, self.max_states, self.width = base, max_states, width
        self.blank = object()  # the state after only leading zeros
        self.kinds = set()  # the types that step has returned

    def checked_step(self, state, digit):
        """step, but it refuses slips that would give a wrong count."""
        is_marker = state is None or type(state) is object  # these cannot change
        by_identity = type(state).__hash__ is object.__hash__ and not is_marker
        old_hash = hash(state)
        after = self.step(state, digit)
        if by_identity or hash(state) != old_hash:
            raise ValueError("start and states must be fixed values, such as tuples")
        self.kinds.add(type(after))
        if bool in self.kinds and not self.kinds <= {bool, type(None)}:
            raise ValueError("step mixes bools with other states; only None rejects")
        return after

    def row(self, state):
        """The state that each digit leads to. A skipped zero stays blank."""
        source = self.start if state is self.blank else state
        row = [self.checked_step(source, digit) for digit in range(self.base)]
        return [state, *row[1:]] if state is self.blank and not self.width else row

    def accepts(self, state):
        """Whether a number that ends in this state counts. Blank is the number 0."""
        last = self.checked_step(self.start, 0) if state is self.blank else state
        return last is not None and bool(self.accept(last))


# ---- snippets._digits.fold ----

# Time: O(digits * states * base) joins, then one for each bound.


def _at_width(digits, width):
    """The digits padded with zeros. base**width, past every number, has none."""
    if len(digits) <= width:
        return [0] * (width - len(digits)) + list(digits)
    if width < 1 or list(digits) != [1] + [0] * width:
        raise ValueError(f"a bound is too large for width {width}")
    return []


def _explore(table, length):
    """The states, their rows of indices, and how many each length reaches."""
    most = table.max_states * 1000 // (max(length, 100) * max(table.base, 10))
    index_of, rows, reach = {None: 0, table.blank: 1}, [[0] * table.base], [2]
    for _ in range(length):
        for state in list(index_of)[len(rows) :]:
            row = table.row(state)
            rows.append([index_of.setdefault(after, len(index_of)) for after in row])
            if len(index_of) > most:
                raise ValueError(f"too many states (over {most}): see max_states")
        reach.append(len(index_of))
    return list(index_of), rows, reach


def fold_below(table, bounds, join, accepted, rejected):
    """For each bound n, the numbers 0, 1, ..., n - 1 joined in order into one run.

    A single number's run is `accepted` or `rejected`, as the table decides.
    join(runs) makes one run of several, or of none, and must be associative.
    """
    if isinstance(bounds, (str, bytes)):
        raise ValueError("bounds must be a list of bounds")
    queries = [_digits(bound, table.base, "an item of bounds") for bound in bounds]
    if table.width is not None:
        queries = [_at_width(digits, table.width) for digits in queries]
    length = table.width or max(map(len, queries), default=0)
    states, rows, reach = _explore(table, length)
    # A state with some digits to go is a node (before, children). before[digit] is the
    # run of the endings that begin with a smaller digit, and before[-1] is that of all.
    nodes = [([accepted if table.accepts(s) else rejected], []) for s in states]
    roots, no_run = [nodes[1]], join(())  # state 1 is blank
    for size in reversed(reach[:-1]):
        nodes = [([no_run], [nodes[after] for after in row]) for row in rows[:size]]
        for before, children in nodes:
            for runs, _ in children:
                before.append(join((before[-1], runs[-1])))
        roots.append(nodes[1])
    folds = []
    for digits in queries:
        before, children = roots[table.width or len(digits)]
        runs = [] if digits else [before[-1]]
        for digit in digits:
            runs.append(before[digit])
            before, children = children[digit]
        folds.append(join(runs))
    return folds


# ---- solution ----

PEOPLE = 1337

# A run is one integer, which joins faster than a pair: twice its steps onward, plus
# 1 if it reverses the count. These are the runs of a single number.
ONWARD = 2 * 1 + 0
REVERSE = 2 * -1 + 1


def step(remainder, digit):
    """A prefix's remainder modulo 7, or None once it has a 7."""
    return None if digit == 7 else (10 * remainder + digit) % 7


def join(runs):
    """Runs one after another: those after an odd total go the other way."""
    total = 0
    for run in runs:
        total = total - run if total & 1 else total + run
    return total % (2 * PEOPLE)


# cpkit input: t=1..1000; t{1..1e100-1}
def read_numbers():
    # Old test files may start with a byte order mark and end with a Ctrl-Z.
    words = sys.stdin.buffer.read().strip(b"\xef\xbb\xbf\x1a \t\r\n").split()
    for word in words:
        if not word.isdigit() or not word.strip(b"0"):
            sys.exit(f"not a positive integer: {repr(word[:40])[1:]}")
    if not words or len(words) <= int(words[0]):
        sys.exit("the input is cut short: expected t, then t numbers")
    return words[1 : 1 + int(words[0])]


def main():
    plain = DigitTable(start=0, step=step, accept=lambda remainder: remainder != 0)
    runs = fold_below(plain, read_numbers(), join, accepted=ONWARD, rejected=REVERSE)
    # The runs begin at 0: as if person 1337 said it, with the count going down.
    print("\n".join(str(PEOPLE - run // 2) for run in runs))


if __name__ == "__main__":
    main()
