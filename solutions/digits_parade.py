# AtCoder abc135_d: Digits Parade
# https://atcoder.jp/contests/abc135/tasks/abc135_d
# Generated from solutions/src/digits_parade.py: edit that file, not this one.
# cpkit 1 211fd70834e5 7ef7a4bcc5cc

"""In how many ways can each ? of a string become a digit, so that the number leaves
remainder 5 modulo 13? Leading zeros are allowed. Answer modulo 10^9 + 7.

The state is the remainder so far. Leading zeros would leave it at 0, so it does not
matter that the table skips them.
"""

import sys
from collections import Counter
from operator import itemgetter, lshift, mul

# ---- snippets._digits.arguments ----

_ALPHABET = b"0123456789abcdefghijklmnopqrstuvwxyz"
_DIGIT_VALUES = bytes.maketrans(_ALPHABET, bytes(range(len(_ALPHABET))))


def _padded(digits, width, name):
    """The digits, with zeros before them if there is a width to fill."""
    if width is not None and len(digits) > width:
        raise ValueError(f"{name} has more digits than the table's width, {width}")
    return [0] * (width - len(digits) if width else 0) + list(digits)


def _check_modulus(mod):
    if mod is not None and not (isinstance(mod, int) and mod >= 1):
        raise ValueError("mod must be None or an int of at least 1")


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


# ---- snippets._digits.graph ----

# A table's states, numbered as queries reach them, so that lists can replace dicts.

_BLANK = 1  # the index of table.blank; index 0 has rejected


class _Graph:
    """What the queries on one table share."""

    def __init__(self, table):
        self.table, self.base, self.width = table, table.base, table.width
        self.states = [None, table.blank]
        self.index_of = {None: 0, table.blank: _BLANK}
        self.accepts = [0, int(table.accepts(table.blank))]
        # successors[index][digit] is the next state's index, and n digits lead only to
        # the first reach[n] states.
        self.successors, self.reach = [[0] * self.base], [2]
        self.cache = {}  # what queries keep for later ones
        self.queries, self.next_check = 0, 2

    def explore(self, length):
        """Index every state that `length` digits can reach, breadth first."""
        # A state costs more with longer bounds or a bigger base, so fewer are allowed.
        limit = self.table.max_states * 1000 // (max(length, 100) * max(self.base, 10))
        while len(self.reach) <= length:
            for state in self.states[len(self.successors) : self.reach[-1]]:
                if len(self.states) > limit:
                    raise ValueError(f"too many states (over {limit}): see max_states")
                row = self.table.row(state)
                for after in row:
                    if after not in self.index_of:
                        self.accepts.append(int(self.table.accepts(after)))
                        self.index_of[after] = len(self.states)
                        self.states.append(after)
                self.successors.append([self.index_of[after] for after in row])
            self.reach.append(len(self.states))

    def has_changed(self):
        """Whether accept, or step on a sample of its moves, gives a new answer."""
        table, states, rows = self.table, self.states, self.successors
        for index in range(_BLANK + 1, len(rows), len(rows) // 100 + 1):
            digit = (index + self.queries) % self.base
            if table.step(states[index], digit) != states[rows[index][digit]]:
                return True
        return list(map(table.accepts, states)) != self.accepts


def _graph_for_query(table):
    """The table's graph, which the first query attaches to it.

    Later queries check that it still holds, since accept or step may read a variable
    that changes. The first ones all do, and then each time that their number doubles.
    """
    if not hasattr(table, "graph"):
        table.graph = _Graph(table)
    graph = table.graph
    graph.queries += 1
    if graph.queries >= graph.next_check:
        if graph.has_changed():
            raise ValueError("accept or step has changed: make a new DigitTable")
        is_cheap = graph.queries < min(32, 10**5 // len(graph.states))
        graph.next_check += 1 if is_cheap else graph.queries
    return graph


# ---- snippets.interpreter ----

ON_PYPY = sys.implementation.name == "pypy"

# ---- snippets._digits.packing ----

# A vector packed into one big int, so that CPython adds or scales it in one step.


def _pack(numbers, shifts):
    """One int that has these numbers in slots, which begin at these bits."""
    return sum(map(lshift, numbers, shifts))


def _unpack(packed, shifts, mod):
    """The numbers in those slots, each modulo mod."""
    mask = (1 << shifts.step) - 1
    return [(packed >> shift & mask) % mod for shift in shifts]


# ---- snippets._digits.patterns ----

# Counting the accepted numbers that fit a pattern of digits and question marks.
#
# Time: at most O(states * base) for each question mark, and O(states) for each digit.

_ANY_DIGIT = 63  # the byte of "?"
_CHUNK = 8  # symbols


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


def _ways_by_chunks(rows, ways, symbols, mod):
    """Each state's ways to read the symbols, in as few Python steps as possible."""
    size, by_digit = len(rows), [itemgetter(*column) for column in zip(*rows)]
    # In sorted order, a remainder's row is the last row slid on by one state, so its
    # sum follows from the last sum. For any other row, itemgetter picks the entries.
    plans, last = [], rows[0]
    for row, state in sorted(zip(rows[1:], range(1, size))):
        pick = None if row[:-1] == last[1:] else itemgetter(*row)
        plans.append((state, pick, row[-1], last[0]))
        last = row

    def read(chunk, ways):
        for symbol in reversed(chunk):
            if symbol == _ANY_DIGIT:
                sums, total = [0] * size, 0
                for state, pick, new, old in plans:
                    total = sum(pick(ways)) if pick else total + ways[new] - ways[old]
                    sums[state] = total
                ways = sums
            else:
                ways = by_digit[symbol](ways)
        return ways

    # Reading a chunk is a product with a matrix. If a chunk is frequent and has many
    # question marks, it pays to work out that matrix, and to pack each of its columns.
    chunks = [symbols[i : i + _CHUNK] for i in range(0, len(symbols), _CHUNK)]
    bits = (size * (mod or 1) * len(by_digit) ** _CHUNK).bit_length()
    shifts, matrices = range(0, size * bits, bits), {}
    for chunk, times in Counter(chunks).items():
        if mod and min(times, chunk.count(b"?") * len(by_digit)) > 2 * size:
            units = ([0] * s + [1] + [0] * (size - s - 1) for s in range(size))
            matrices[chunk] = [_pack(read(chunk, unit), shifts) for unit in units]
    for chunk in reversed(chunks):
        if not mod or _ANY_DIGIT not in chunk:
            ways = read(chunk, ways)
        elif chunk in matrices:
            ways = _unpack(sum(map(mul, ways, matrices[chunk])), shifts, mod)
        else:
            ways = [count % mod for count in read(chunk, ways)]
    return ways


def count_matching(table, pattern, mod=None):
    """How many accepted numbers, padded with zeros, fit a pattern such as "?2?5"."""
    _check_modulus(mod)
    graph = _graph_for_query(table)
    symbols = _symbols(pattern, graph.base)
    if graph.width is not None:
        symbols = bytes(_padded(symbols.lstrip(b"\0") or b"\0", graph.width, "pattern"))
    graph.explore(len(symbols))
    ways = graph.accepts[: graph.reach[len(symbols)]]
    # A state that only the last digit reaches has no row and needs none: any will do.
    rows = graph.successors[: graph.reach[len(symbols) - 1]]
    rows += [rows[0]] * (len(ways) - len(rows))
    read = _ways_by_loops if ON_PYPY else _ways_by_chunks
    count = read(rows, ways, symbols, mod)[_BLANK]
    return count % mod if mod else count


# ---- solution ----

# cpkit input: [1..1e5]"0-9?"


def main():
    table = DigitTable(
        start=0,
        step=lambda remainder, digit: (10 * remainder + digit) % 13,
        accept=lambda remainder: remainder == 5,
    )
    print(count_matching(table, input(), mod=10**9 + 7))


if __name__ == "__main__":
    main()
