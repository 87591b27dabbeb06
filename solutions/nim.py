# AtCoder abc317_f: Nim
# https://atcoder.jp/contests/abc317/tasks/abc317_f
# Generated from solutions/src/nim.py: edit that file, not this one.
# cpkit 1 ec990cba4524 b54bfe074816

"""How many triples of numbers in 1..N, each a multiple of its A, have xor 0, modulo
998244353?

Read the three numbers side by side, a bit of each at a time. Bits whose xor is 1
end the triple, and the state is the three remainders so far.
"""

import sys
from collections import defaultdict
from functools import lru_cache
from itertools import chain, islice, product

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


# ---- snippets._digits.ties ----

# The digits that keep each number of a tuple within its range.
#
# A number is tied to a bound while its digits so far are that bound's. The limits of a
# place are its digits of the first number's lo and hi, then of the second's, and so on.

_AT_LO, _AT_HI = 1, 2  # a number is tied to its lo, to its hi, or to both
_MOST_AT_ONCE = 10**6  # states or moves at one place


def _spans(ties, limits, base):
    """For each number, the least and the greatest digit that may come next."""
    return tuple(
        (lo_digit if tie & _AT_LO else 0, hi_digit if tie & _AT_HI else base - 1)
        for tie, lo_digit, hi_digit in zip(ties, limits[::2], limits[1::2])
    )


def _moves(ties, spans):
    """Each tuple of digits within the spans, and the ties after it."""
    choices, next_ties = [], []
    for tie, (least, most) in zip(ties, spans):
        digits = range(least, most + 1)
        matches = [
            (_AT_LO if digit == least else 0) | (_AT_HI if digit == most else 0)
            for digit in digits
        ]
        choices.append(digits)
        next_ties.append([tie & match for match in matches])
    moves = list(islice(zip(product(*choices), product(*next_ties)), _MOST_AT_ONCE + 1))
    if len(moves) > _MOST_AT_ONCE:
        raise ValueError(f"too many tuples of digits (over {_MOST_AT_ONCE}) at a place")
    return moves


# ---- snippets._digits.nodes ----

# A node is a state with the ties of every number. Numbering the nodes, and keeping
# their moves, leaves only additions to do at each place.

_MOST_KEPT = 2 * 10**6  # entries of rows, or the like in memory


class _Nodes:
    """The prefixes at each node. States get numbers too; state 0 has rejected."""

    def __init__(self, table, first_ties):
        self.table, self.room = table, _MOST_KEPT
        self.states, self.state_numbers = [None, table.start], {table.start: 1, None: 0}
        self.pairs, self.counts = [(1, first_ties)], [1]  # both by node
        self.numbers = defaultdict(dict)  # then by state
        self.steps = defaultdict(dict)  # then by state
        self.rows = defaultdict(dict)  # by limits
        self.plans = {}

    def step(self, state, digits):
        after = self.table.checked_step(self.states[state], digits)
        number = self.state_numbers.setdefault(after, len(self.states))
        if number == len(self.states):
            self.states.append(after)
        self.room -= 4
        return number

    def plan(self, ties, limits):
        """The moves, each with the dicts that it looks in, and the rows made so far.
        Limits that differ only where no number is tied share these."""
        spans = _spans(ties, limits, self.table.base)
        if (ties, spans) not in self.plans:
            moves = [
                (digits, self.steps[digits], next_ties, self.numbers[next_ties])
                for digits, next_ties in _moves(ties, spans)
            ]
            self.plans[ties, spans] = moves, {}
            self.room -= 8 * len(moves)
        self.plans[ties, limits] = self.plans[ties, spans]
        self.room -= 8
        return self.plans[ties, spans]

    def row(self, node, limits):
        """The node that each allowed tuple of digits leads to, unless it rejects."""
        state, ties = self.pairs[node]
        moves, rows = self.plans.get((ties, limits)) or self.plan(ties, limits)
        if node not in rows:
            row = rows[node] = []
            for digits, steps, next_ties, numbers in moves:
                after = steps.get(state)
                if after is None:
                    after = steps[state] = self.step(state, digits)
                if after:
                    if after not in numbers:
                        numbers[after] = len(self.pairs)
                        self.pairs.append((after, next_ties))
                    row.append(numbers[after])
            self.room -= len(row)
        self.room -= 2
        return rows[node]

    def read_place(self, limits, mod):
        """Give every prefix one more digit, and say whether that was done. It is not
        if memory runs out, or if few nodes recur, as when the state holds the place."""
        counts, rows = self.counts, self.rows[limits]
        totals = [0] * len(counts)
        for node in range(len(counts)):
            count = counts[node]
            if count:
                row = rows.get(node)
                if row is None:
                    if self.room <= 0:
                        return False
                    row = rows[node] = self.row(node, limits)
                    totals += [0] * (len(self.pairs) - len(totals))
                if mod:
                    count %= mod
                for target in row:
                    totals[target] += count
        if len(totals) > len(counts):
            live = len(totals) - totals.count(0)
            if len(totals) > 8 * live + 500:
                return False
        self.counts = totals
        return True

    def layer(self):
        """The counts, with the states themselves in place of numbers."""
        layer = defaultdict(dict)
        for (state, ties), count in zip(self.pairs, self.counts):
            if count:
                layer[ties][self.states[state]] = count
        return layer


# ---- snippets._digits.tuples ----

# Counting tuples of numbers, whose digits an automaton reads side by side.
#
# Time: O(digits * states * base**n) for n numbers. It is up to 3**n times that if one
# state can be reached both on and off each number's bounds.

_MOST_MOVES_KEPT = 10**5


def _padded_ranges(ranges, base):
    """The digits of each lo and hi, all at one length."""
    pairs = list(ranges) if hasattr(ranges, "__iter__") else []
    are_pairs = all(isinstance(p, (tuple, list)) and len(p) == 2 for p in pairs)
    if not pairs or not are_pairs:
        raise ValueError("ranges must be a list of one or more (lo, hi) pairs")
    try:
        spans = [_half_open(lo, hi, base) for lo, hi in pairs]
    except ValueError as error:
        raise ValueError(f"in ranges, {error}") from None
    length = max(len(end) for _, end in spans)
    padded = []
    for low, end in spans:
        zeros = [0] * (length - len(end))
        padded.append((zeros + low, zeros + end[:-1] + [end[-1] - 1]))
    return padded


def _read_plainly(table, layer, places, mod):
    """The layer after these places, with a call of step for every move."""
    step, kinds = table.step, table.kinds
    numbers = max(map(len, layer), default=0)
    known_moves = lru_cache(_MOST_MOVES_KEPT // table.base**numbers)(_moves)
    for limits in places:
        following = {}
        room = _MOST_AT_ONCE
        for ties, counts in layer.items():
            for digits, after in known_moves(ties, _spans(ties, limits, table.base)):
                totals = following.get(after, {})
                room += len(totals)
                for state, count in counts.items():
                    result = step(state, digits)
                    if result is not None:
                        if type(result) not in kinds:
                            table.checked_step(state, digits)
                        totals[result] = totals.get(result, 0) + count
                room -= len(totals)
                if room < 0:
                    raise ValueError(f"too many states (over {_MOST_AT_ONCE}) at once")
                if totals:
                    following[after] = totals
        if mod:
            for totals in following.values():
                for state in totals:
                    totals[state] %= mod
        layer = following
    return layer


def count_tuples(start, step, accept, ranges, base=2, mod=None):
    """How many tuples, with each number in its (lo, hi), lead to an accepted state.

    step(state, digits) gives the next state, or None to reject. It reads a digit of
    each number, highest first. Zeros pad every number to the length of the largest hi.
    """
    _check_modulus(mod)
    table = DigitTable(start, step, accept, base)
    bounds = _padded_ranges(ranges, base)
    if any(low > high for low, high in bounds):
        return 0
    # A lo of 0 rules nothing out, so it needs no tie, and fewer ties make less work.
    first_ties = tuple(_AT_LO | _AT_HI if any(low) else _AT_HI for low, _ in bounds)
    nodes, places = _Nodes(table, first_ties), zip(*chain(*bounds))
    unread = []
    for limits in places:
        if not nodes.read_place(limits, mod):
            unread.append(limits)
            break
    layer = _read_plainly(table, nodes.layer(), chain(unread, places), mod)
    total = 0
    for counts in layer.values():
        total += sum(count for state, count in counts.items() if accept(state))
    return total % mod if mod else total


# ---- solution ----

# cpkit input: 1..1e18 [3]1..10


def main():
    limit, a1, a2, a3 = map(int, sys.stdin.read().split())

    def step(remainders, bits):
        x, y, z = bits
        if x ^ y ^ z:
            return None
        r1, r2, r3 = remainders
        return (2 * r1 + x) % a1, (2 * r2 + y) % a2, (2 * r3 + z) % a3

    count = count_tuples(
        start=(0, 0, 0),
        step=step,
        accept=lambda remainders: remainders == (0, 0, 0),
        ranges=[(1, limit)] * 3,
        mod=998244353,
    )
    print(count)


if __name__ == "__main__":
    main()
