# Codeforces 1073E: Segment Sum
# https://codeforces.com/problemset/problem/1073/E
# Generated from solutions/src/segment_sum.py: edit that file, not this one.
# cpkit 1 db26c5f25572 b2fa7d3c5be2

"""The sum of the numbers in l..r with at most k distinct digits, mod 998244353.

The state is the set of digits seen so far, as a bit mask.
"""

import sys
from itertools import accumulate
from operator import add, lshift, mul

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

# ---- snippets._digits.packing ----

# A vector packed into one big int, so that CPython adds or scales it in one step.


def _pack(numbers, shifts):
    """One int that has these numbers in slots, which begin at these bits."""
    return sum(map(lshift, numbers, shifts))


def _unpack(packed, shifts, mod):
    """The numbers in those slots, each modulo mod."""
    mask = (1 << shifts.step) - 1
    return [(packed >> shift & mask) % mod for shift in shifts]


# ---- snippets._digits.blocks ----

# Sums of powers over long bounds on CPython, a block of digits at a step.
#
# Each coefficient in a level is a weighted sum of those in any lower level. So one
# block's levels are worked out once, as packed vectors of weights on the level under
# the block, and they serve for every block.

_BLOCK = 32  # digits
_BLOCK_BYTES = 2**26


def _shifts(graph, power, mod):
    """Where the slots begin. A slot holds the most that one block can add up to."""
    slots = len(graph.states) * (power + 1)
    most = _BLOCK * (2 * graph.base * mod) ** (power + 1) + slots * mod**2
    return range(0, slots * most.bit_length(), most.bit_length())


def _blocks_pay(graph, length, power, mod):
    """Whether the bound is long enough to repay _block, and that fits in memory."""
    if len(graph.states) > min(64, length // 100):
        return False
    shifts = _shifts(graph, power, mod)
    return _BLOCK * graph.base * len(shifts) * shifts.stop // 8 < _BLOCK_BYTES


def _block(graph, factors, shifts, mod):
    """A block's top level, with its coefficients in the order of the slots, and its
    places. places[i][state][digit] adds up the polynomials of all smaller digits."""
    states, base = len(graph.states), graph.base
    level = [[1 << shift for shift in shifts[s::states]] for s in range(states)]
    by_digit = [[row[digit::base] for row in factors] for digit in range(base)]
    places = []
    for _ in range(_BLOCK):
        place = [[[0] * len(factors)] for _ in level]
        for sums, row in zip(place, graph.successors):
            for after, digit_factors in zip(row, by_digit):
                pairs = zip(sums[-1], digit_factors)
                sums.append([n + sum(map(mul, f, level[after])) for n, f in pairs])
        level = [
            [_pack(_unpack(n, shifts, mod), shifts) for n in sums[-1]] for sums in place
        ]
        places.append(place)
    return [n for column in zip(*level) for n in column], places[::-1]


def _sum_by_blocks(graph, digits, factors, mod):
    """The sum of the powers of the accepted numbers that are below these digits."""
    shifts, key = _shifts(graph, len(factors) - 1, mod), ("block", len(factors), mod)
    if key not in graph.cache:
        graph.cache[key] = _block(graph, factors, shifts, mod)
    top, places = graph.cache[key]
    base, rows, state, prefix = graph.base, graph.successors, _BLANK, 0
    weights = []  # the answer so far, as weights on the next block's top
    for end in reversed(range(len(digits), 0, -_BLOCK)):
        block = digits[max(0, end - _BLOCK) : end]  # the first one may be short
        packed = sum(map(mul, weights, top))
        for place, digit in zip(places[-len(block) :], block):
            value = 0  # the polynomial's value at the prefix, by Horner's rule
            for coefficient in place[state][digit]:
                value = value * prefix + coefficient
            packed += value
            state, prefix = rows[state][digit % base], (prefix * base + digit) % mod
        weights = _unpack(packed, shifts, mod) if packed else []
    return sum(map(mul, weights, graph.accepts))


# ---- snippets._digits.forward ----

# Sums and sums of squares over long bounds on PyPy, in one pass over flat lists.


def _forward_pays(graph, length, is_repeat):
    """Whether one pass is better than levels, which are slower but can be reused."""
    states = len(graph.states)
    levels_help = 300 < states * graph.base and 100 * states * length < _CACHE_BYTES
    return length > 100 and not (is_repeat and levels_help)


def _sum_forward(graph, low, end, power, mod):
    """The sum of x**power, for a power of 1 or 2, over the accepted x of the range.

    Both are always worked out: a test of the power in the loop would make the JIT's
    code three times slower for whichever power comes second.
    """
    base, size = graph.base, len(graph.states)
    # The move from a state by a digit has the index state * base + digit.
    targets = [after for row in graph.successors for after in row]
    sources = [move // base for move in range(len(targets))]
    # For each state, the count, sum and sum of squares of the prefixes that lead to it
    # and are at least low's own prefix, but smaller than end's.
    counts, sums, squares, new_counts, new_sums, new_squares = (
        [0] * size for _ in range(6)
    )

    def branch(state, prefix, top, sign):
        """Add sign times each way to extend a bound's prefix by a digit below top.
        Return the state and the prefix that top itself leads to."""
        row, number = graph.successors[state], prefix * base % mod
        for digit in range(top):
            new_counts[row[digit]] += sign
            new_sums[row[digit]] += sign * (number + digit)
            new_squares[row[digit]] += sign * (number + digit) ** 2 % mod
        return row[top % base], number + top

    at_low = at_end = (_BLANK, 0)
    for place in range(len(end)):
        for move in range(base, graph.reach[place] * base):
            state, after = sources[move], targets[move]
            digit, shifted = move - state * base, sums[state] * base
            total = shifted + digit * counts[state]
            new_counts[after] += counts[state]
            new_sums[after] += total
            new_squares[after] += squares[state] * base * base
            new_squares[after] += digit * (shifted + total)
        at_low = branch(at_low[0], at_low[1], low[place], -1)
        at_end = branch(at_end[0], at_end[1], end[place], 1)
        for state in range(graph.reach[place + 1]):
            counts[state], new_counts[state] = new_counts[state] % mod, 0
            sums[state], new_sums[state] = new_sums[state] % mod, 0
            squares[state], new_squares[state] = new_squares[state] % mod, 0
    totals = squares if power == 2 else sums
    return sum(total for total, yes in zip(totals, graph.accepts) if yes) % mod


# ---- snippets._digits.sums ----

# Sums of the accepted numbers of a range, and of their powers.
#
# The powers of all numbers that begin with a prefix add up to a polynomial in that
# prefix. A level holds each state's polynomial: its coefficients, the highest first.
#
# Time: that of a count, times (power + 1)**2.


def _factors(graph, power, mod):
    """A digit turns the prefix into base * prefix + digit. Row j has the factor by
    which old coefficient i then adds to new coefficient j, for i <= j and each digit.
    """
    rows = graph.cache.setdefault(("factors", power, mod), [])
    if not rows:
        pascal = [[1]]
        for _ in range(power):
            pascal.append(list(map(add, [0, *pascal[-1]], [*pascal[-1], 0])))
        for j in range(power + 1):
            scale = pow(graph.base, power - j, mod)
            row = [
                scale * pascal[power - i][j - i] * pow(digit, j - i, mod)
                for i in range(j + 1)
                for digit in range(graph.base)
            ]
            rows.append([factor % mod for factor in row] if mod else row)
    return rows


def _sum_of_powers(graph, lo, hi, power, prepend, mod):
    """The sum of x**power over the accepted x. prepend gives a state's polynomial,
    from the polynomials of the states that the digits 0, 1, ... lead to."""
    low, end = _half_open(lo, hi, graph.base, graph.width)
    graph.explore(len(end))
    is_repeat = ("power", power, mod) in graph.cache
    kept = graph.cache.setdefault(("power", power, mod), {0: []})
    if ON_PYPY:
        if mod and power in (1, 2) and _forward_pays(graph, len(end), is_repeat):
            return _sum_forward(graph, low, end, power, mod)
    elif mod and _blocks_pay(graph, len(end), power, mod):
        factors = _factors(graph, power, mod)
        below_low = _sum_by_blocks(graph, low, factors, mod)
        return (_sum_by_blocks(graph, end, factors, mod) - below_low) % mod
    nothing = (0,) * (power + 1)
    ended = (1, *nothing[1:])  # with no digits to go, the number is the prefix
    kept[0] += [ended if yes else nothing for yes in graph.accepts[len(kept[0]) :]]

    def advance(graph, below, level, stop, _):
        rows = graph.successors[len(level) : stop]
        return [prepend([below[state] for state in row]) for row in rows]

    size = power + 1 if mod else (power + 1) ** 2
    levels = _levels(graph, len(end), kept, advance, mod, size)
    under_low = under_end = nothing  # over the endings below each bound's own ending
    for out, fits, level in zip(_branches(graph, low), _branches(graph, end), levels):
        under_low = prepend([level[s] for s in out] + [under_low])
        under_end = prepend([level[s] for s in fits] + [under_end])
    total = under_end[power] - under_low[power]
    return total % mod if mod else total


def sum_between(table, lo, hi, mod=None):
    """The sum of the numbers from lo to hi, both included, that the table accepts."""
    _check_modulus(mod)
    graph = _graph_for_query(table)
    base = graph.base

    def prepend(polynomials):
        slopes = total = 0
        for digit, (slope, constant) in enumerate(polynomials):
            slopes += slope
            total += digit * slope + constant
        return (slopes * base % mod, total % mod) if mod else (slopes * base, total)

    return _sum_of_powers(graph, lo, hi, 1, prepend, mod)


# ---- solution ----

# cpkit input: l=1..1e18-1 l..1e18-1 1..10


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
