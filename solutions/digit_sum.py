# AtCoder dp_s: Digit Sum
# https://atcoder.jp/contests/dp/tasks/dp_s
# Generated from solutions/src/digit_sum.py: edit that file, not this one.
# cpkit 1 beb5d5454419 d08cecc046b9

"""How many of 1..K have a digit sum divisible by D, modulo 10^9 + 7?

The state is the digit sum so far, modulo D. K stays text: it has 10,000 digits.
"""

import sys
from itertools import accumulate
from operator import itemgetter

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


def _padded(digits, width, name):
    """The digits, with zeros before them if there is a width to fill."""
    if width is not None and len(digits) > width:
        raise ValueError(f"{name} has more digits than the table's width, {width}")
    return [0] * (width - len(digits) if width else 0) + list(digits)


def _half_open(lo, hi, base, width=None):
    """The digits of lo and of hi + 1, at one length. An empty range gives 0 and 0.

    The 1 is added without a carry, so the very last digit may equal the base.
    """
    first = _digits(lo, base, "lo")
    end = [-1] if isinstance(hi, int) and hi < 0 else list(_digits(hi, base, "hi"))
    end[-1] += 1
    low = [0] * (len(end) - len(first)) + list(first)
    if len(low) > len(end) or low >= end:
        low, end = [0], [0]
    return _padded(low, width, "hi"), _padded(end, width, "hi")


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


# ---- snippets._digits.levels ----

# A number below a bound copies the bound's first digits, branches off with a smaller
# digit, and may then end in any way. Level n lists, for each state, the total over all
# its endings of n digits. So a query adds up one entry for each branch.

_CACHE_BYTES = 2**27


def _branches(graph, digits):
    """For each place, last first, the states that a smaller digit there leads to."""
    graph.explore(len(digits))
    path = accumulate([_BLANK, *digits], lambda state, d: graph.successors[state][d])
    return [graph.successors[state][:d] for d, state in zip(digits, path)][::-1]


def _levels(graph, length, kept, advance, mod, size=1):
    """Levels 0 to length - 1, given kept[0]. An entry is as big as `size` counts.

    Levels stay in `kept` for later queries, as far as _CACHE_BYTES allows. The first
    query keeps only 100 of them, since it is often the only query.
    """
    cost = size * (40 + (mod or graph.base**length).bit_length() // 8)  # in bytes
    room = min(length, 100 * len(kept), _CACHE_BYTES // (cost * len(graph.states)))
    level = kept[0]
    for n, stop in enumerate(reversed(graph.reach[:length]), 1):
        yield level
        below, level = level, kept.setdefault(n, level[:1]) if n < room else level[:1]
        if len(level) < stop:
            level += advance(graph, below, level, stop, mod)


# ---- snippets.interpreter ----

ON_PYPY = sys.implementation.name == "pypy"

# ---- snippets._digits.counts ----

# Counting the accepted numbers of a range.
#
# Time: O(digits * states * base) once, then at most O(digits * base) for each range.


def _counts(graph, below, level, stop, mod):
    """For each state that `level` lacks, the sum of its successors' entries below."""
    if ON_PYPY:  # the JIT is fastest on long plain loops
        rows = graph.successors[len(level) : stop]
        sums = [0] * len(rows)
        for digit in range(graph.base):
            for index in range(len(rows)):
                sums[index] += below[rows[index][digit]]
        return [n % mod for n in sums] if mod else sums
    else:
        # With a digit sum, each row is the last row slid on by one state, so its sum
        # follows from the last sum. For any other row, itemgetter picks the entries.
        plans, sums, total = graph.cache.setdefault("plans", [None]), [], level[-1]
        while len(plans) < stop:
            last, row = graph.successors[len(plans) - 1 : len(plans) + 1]
            plans.append((row[:-1] != last[1:] and itemgetter(*row), row[-1], last[0]))
        for pick, enters, leaves in plans[len(level) : stop]:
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


def _prepare_places(graph, levels, mod):
    """Let later int bounds of this length use _count_up_to, if its sums fit in memory.

    That pads a bound with zeros. Under a width, it must pad to exactly the width.
    """
    rows, size, length, k = graph.successors, len(graph.states), len(levels), 1
    fits = length <= 64 and length * size * (graph.base + 4) < 3 * 10**6
    if not fits or graph.width not in (None, length):
        return
    # A small table gets longer rows, which read k digits as one. The % and the added
    # zeros fill in for states that no bound of this length can reach.
    while len(rows[0]) <= 20 and size * len(rows[0]) ** 2 < 200_000:
        if graph.width and graph.width % (2 * k):
            break
        rows, k = [[t for s in r for t in rows[s % len(rows)]] for r in rows], 2 * k
    places = [(graph.base**n, levels[n] + [0] * size, [0] * size) for n in levels]
    graph.cache["places", mod] = length, rows, places[::k]


def count_between(table, lo, hi, mod=None):
    """How many numbers from lo to hi, both included, the table accepts."""
    _check_modulus(mod)
    graph = _graph_for_query(table)
    length, rows, places = graph.cache.get(("places", mod), (0, [], []))
    if length and type(lo) is type(hi) is int and 0 <= lo <= hi < graph.base**length:
        count = _count_up_to(rows, places, hi) - _count_up_to(rows, places, lo - 1)
        return count % mod if mod else count
    bounds = _half_open(lo, hi, graph.base, graph.width)
    low, end = [_branches(graph, digits) for digits in bounds]
    kept = graph.cache.setdefault(("count", mod), {0: graph.accepts})
    count = 0
    for out, fits, ways in zip(low, end, _levels(graph, len(end), kept, _counts, mod)):
        if ON_PYPY:
            for state in fits:
                count += ways[state]
            for state in out:
                count -= ways[state]
        else:
            count += sum(map(ways.__getitem__, fits)) - sum(map(ways.__getitem__, out))
    if len(kept) > length:
        _prepare_places(graph, kept, mod)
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
