"""
>>> mat_pow([[0, 1], [1, 1]], 10, mod=1000), nth_term([1, 1], [0, 1], 10)  # Fibonacci
([[34, 55], [55, 89]], 55)
>>> count_walks(0, lambda side: [(1 - side, 2)], lambda side: side == 0, 10)
1024
>>> sums = DigitTable(0, lambda total, digit: total + digit, lambda total: total == 3)
>>> count_between(sums, 1, 100)
4
"""

import sys
from operator import index, lshift, mul
from typing import Any, Callable, Dict, Iterable, List, Optional, Sequence, Tuple, Union

# The commonest snippets, in forms that fit on a screen. They take the same arguments
# as the full ones and give the same answers, so only the import changes to switch.
#
#   Name            Time                                     Full form
#   mat_mul         O(nmp)                                   snippets.matrix
#   mat_pow         O(n^3 log k)                             snippets.matrix
#   nth_term        O(d^2 log k) for order d                 snippets.recurrence
#   count_walks     O(min(k * moves, states^3 log k))        snippets.walks
#   count_between   O(digits * states * base) for each call  snippets.digit_dp
#
# This is not in the docstring, because a docstring's prose goes into every bundle.
__all__ = [
    "DigitTable",
    "count_between",
    "count_walks",
    "mat_mul",
    "mat_pow",
    "nth_term",
]

_Row = List[Any]
_Rows = Sequence[Sequence[Any]]
_Mod = Optional[int]
_Bound = Union[int, str, bytes]
_Moves = Callable[[Any], Iterable[Tuple[Any, Any]]]
_Accept = Callable[[Any], object]


def _reduced(row: Iterable[Any], mod: _Mod) -> _Row:
    if mod is not None and index(mod) < 1:
        raise ValueError("mod must be at least 1")
    return [index(x) % mod if mod else x for x in row]


def mat_mul(a: _Rows, b: _Rows, mod: _Mod = None) -> List[_Row]:
    a, b = [_reduced(row, mod) for row in a], [_reduced(row, mod) for row in b]
    if any(len(row) != len(b) for row in a) or any(len(row) != len(b[0]) for row in b):
        raise ValueError("a must be an n x m matrix, and b an m x p one")
    if mod and b and (sys.implementation.name != "pypy" or mod > 2**30):
        bits = (len(b) * mod * mod).bit_length()
        shifts, mask = range(0, len(b[0]) * bits, bits), 2**bits - 1
        packed = [sum(map(lshift, row, shifts)) for row in b]  # one int for each row,
        totals = [sum(map(mul, row, packed)) for row in a]  # so that C does the loop
        return [[(total >> at & mask) % mod for at in shifts] for total in totals]
    product = [[0] * len(b[0]) if b else [] for _ in a]
    for row, total in zip(a, product):
        for t, (x, other) in enumerate(zip(row, b)):
            for j in range(len(total)):
                total[j] += x * other[j]
            if mod and (t % 8 == 7 or t == len(b) - 1):  # 8 products fit in a word
                total[:] = [y % mod for y in total]
    return product


def mat_pow(a: _Rows, k: int, mod: _Mod = None) -> List[_Row]:
    if k < 0 or any(len(row) != len(a) for row in a):
        raise ValueError("k must be at least 0" if k < 0 else "a must be square")
    power = [[int(i == j) for j in range(len(a))] for i in range(len(a))]
    for bit in bin(k)[2:]:
        square = mat_mul(power, power, mod)
        power = mat_mul(a, square, mod) if bit == "1" else square
    return power


def nth_term(
    coefficients: Sequence[Any], initial: Sequence[Any], k: int, mod: _Mod = None
) -> Any:
    """a[k], where a[i] = coefficients[0] * a[i-1] + coefficients[1] * a[i-2] + ..."""
    d, rule = len(coefficients), _reduced(coefficients, mod)[::-1]
    a = _reduced(initial, mod)
    misses = [a[i] - sum(map(mul, rule, a[i - d : i])) for i in range(d, len(a))]
    rounding = 1e-9 * sum(map(abs, a)) if isinstance(sum(misses), float) else 0
    if len(a) < d or any(abs(miss) > rounding for miss in _reduced(misses, mod)):
        raise ValueError(f"initial needs {d} terms, and spare ones must fit the rule")
    if k < 0:
        raise ValueError("k must be at least 0")
    weights = [1] + [0] * (d - 1)  # Kitamasa: a[k] is a weighted sum of a[0..d-1]
    for bit in bin(k)[2:]:
        square = [0] * d  # squaring the weights, as a polynomial, doubles k
        for x in reversed([0] + weights if bit == "1" else weights):
            *rest, top = [0] + square
            square = [rest[j] + top * rule[j] + x * weights[j] for j in range(d)]
            square = _reduced(square, mod)
        weights = square
    return +_reduced([sum(map(mul, weights, a))], mod)[0]  # + unwraps float types


def _explore(start: Any, moves: _Moves, k: int, mod: _Mod) -> Tuple[_Row, List[_Row]]:
    """The states within k moves, and for each its moves as (state's index, weight)."""
    states, indices, depths, onward = [start], {start: 0}, [0], []
    for state, depth in zip(states, depths):
        weights: Dict[int, Any] = {}
        for move in moves(state) if depth < k else []:
            if not isinstance(move, (tuple, list)) or len(move) != 2:
                raise ValueError(f"moves must give (state, weight) pairs, not {move!r}")
            target, weight = move
            if target not in indices:
                indices[target] = len(states)
                states.append(target)
                depths.append(depth + 1)
            if len(states) > 250_000:
                raise ValueError("too many states: over 250,000")
            weights[indices[target]] = weights.get(indices[target], 0) + weight
        onward.append(list(zip(weights, _reduced(weights.values(), mod))))
    return states, onward


def count_walks(
    start: Any, moves: _Moves, accept: _Accept, k: int, mod: _Mod = None
) -> Any:
    """The total weight of the walks of k moves from `start` to an accepted state.

    moves(state) gives pairs (next state, weight). The weights along a walk multiply.
    """
    if index(k) < 0:
        raise ValueError("k must be at least 0")
    states, onward = _explore(start, moves, k, mod)
    n, counts = len(states), [1] + [0] * (len(states) - 1)
    stepping, squaring = k * (n + sum(map(len, onward))), n**3 * len(bin(k)) // 4
    if min(stepping, squaring) > 10**9:
        raise ValueError(f"too many states for so many moves: {n}; try snippets.walks")
    if squaring < stepping:  # until k is small, make two moves into one
        matrix = [[row.get(j, 0) for j in range(n)] for row in map(dict, onward)]
        while k > n:
            counts = mat_mul([counts], matrix, mod)[0] if k % 2 else counts
            matrix, k = mat_mul(matrix, matrix, mod), k // 2
        onward = [list(enumerate(row)) for row in matrix]
    for _ in range(k):
        after = [0] * n
        for count, pairs in zip(counts, onward):
            for target, weight in pairs if count else []:
                after[target] += count * weight
        counts = _reduced(after, mod)
    accepted = [count for count, state in zip(counts, states) if accept(state)]
    return _reduced([sum(accepted)], mod)[0]


class DigitTable:
    """step(state, digit) gives the next state, or None to reject the number."""

    def __init__(
        self,
        start: object,
        step: Callable[[Any, int], object],
        accept: _Accept,
        base: int = 10,
        max_states: int = 10**6,
    ) -> None:
        if base < 2:
            raise ValueError("base must be at least 2")
        self.step, self.accept, self.base, self.most = step, accept, base, max_states
        self.zero, *firsts = [step(start, digit) for digit in range(base)]
        self.blank = object()  # the state that has read only leading zeros
        self.rows: Dict[object, _Row]
        self.rows = {self.blank: [self.blank, *firsts], None: [None] * base}

    def row(self, state: object) -> _Row:
        if state not in self.rows:
            if len(self.rows) > self.most:
                raise ValueError("too many states: see max_states")
            self.rows[state] = [self.step(state, digit) for digit in range(self.base)]
        return self.rows[state]


def _digits(bound: _Bound, base: int, name: str) -> List[int]:
    if isinstance(bound, (str, bytes)) and bound.strip():
        text = bound if isinstance(bound, str) else bound.decode()
        return [int(letter, base) for letter in text.strip()]
    if not isinstance(bound, int) or (bound < 0 and name == "lo"):
        raise ValueError(f"{name} is not a bound: {bound!r}")
    digits = []
    while bound >= base:
        bound, digit = divmod(bound, base)
        digits.append(digit)
    return [bound, *reversed(digits)]  # a negative hi is one digit, below any lo's


def count_between(table: DigitTable, lo: _Bound, hi: _Bound, mod: _Mod = None) -> int:
    """How many numbers from lo to hi, both included, the table accepts."""
    if mod is not None and not (isinstance(mod, int) and mod >= 1):
        raise ValueError("mod must be None or an int of at least 1")
    lows, highs = _digits(lo, table.base, "lo"), _digits(hi, table.base, "hi")
    lows = [0] * (len(highs) - len(lows)) + lows
    highs = [0] * (len(lows) - len(highs)) + highs
    if lows > highs:
        return 0
    # ways[state] = (smaller prefixes than hi's that reach it) - (the same for lo)
    ways: Dict[object, int]
    ways, low, high = {}, table.blank, table.blank
    for lo_digit, hi_digit in zip(lows, highs):
        parts = [(table.row(s), n % mod if mod else n) for s, n in ways.items() if n]
        parts += [(table.row(high)[:hi_digit], 1), (table.row(low)[:lo_digit], -1)]
        ways = {}
        for targets, count in parts:
            for target in targets:
                ways[target] = ways.get(target, 0) + count
        low, high = table.row(low)[lo_digit], table.row(high)[hi_digit]
    ways[high] = ways.get(high, 0) + 1
    ways[table.zero] = ways.get(table.zero, 0) + ways.pop(table.blank, 0)
    total = sum(n for s, n in ways.items() if s is not None and table.accept(s))
    return total % mod if mod else total
