"""
>>> mat_pow([[0, 1], [1, 1]], 10, mod=1000), nth_term([1, 1], [0, 1], 10)  # Fibonacci
([[34, 55], [55, 89]], 55)
>>> count_walks(0, lambda side: [(1 - side, 2)], lambda side: side == 0, 10)
1024
>>> sums = DigitTable(0, lambda total, digit: total + digit, lambda total: total == 3)
>>> count_between(sums, 1, 100)
4
"""

from operator import index, lshift, mul
from typing import (
    Any,
    Callable,
    Dict,
    Iterable,
    List,
    Optional,
    Sequence,
    Tuple,
    Union,
)

from snippets._digits.table import DigitTable
from snippets.interpreter import ON_PYPY

# The commonest snippets, in forms that fit on a screen. They take the same arguments
# as the full ones and give the same answers, so only the import changes to switch.
#
# They take floats only where the answer is sure to be right to 1e-6. A step rounds off
# about 1e-16 for each number that it adds, so 10**9 such roundings are safe, as long
# as no number is negative: subtracting can cancel every correct digit.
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
_Matrix = List[_Row]
_Rows = Sequence[Sequence[Any]]
_Mod = Optional[int]
_Bound = Union[int, str, bytes]
_Moves = Callable[[Any], Iterable[Tuple[Any, Any]]]
_Accept = Callable[[Any], object]
_Indices = Dict[Any, int]
_Weights = Dict[Tuple[int, int], Any]
_Ways = Dict[object, int]


def _numbers(row: Iterable[Any], mod: _Mod) -> _Row:
    """A copy of the row, modulo mod if given. index() turns NumPy's ints into ints."""
    if isinstance(row, (bytes, bytearray, dict, set)) or (mod is not None and mod < 1):
        raise ValueError("rows must be lists of numbers, and mod must be at least 1")
    numbers = [index(x) if mod or hasattr(x, "__index__") else x for x in row]
    if not mod and any(isinstance(x, float) and not abs(x) < 1e308 for x in numbers):
        raise ValueError("overflow: import from snippets.matrix, .recurrence or .walks")
    return [x % index(mod) for x in numbers] if mod else numbers


def _packed_product(a: _Matrix, b: _Matrix, mod: int) -> _Matrix:
    """Pack each row of b into one long int, so that one * scales the whole row."""
    bits = (len(b) * mod * mod).bit_length()  # room for the largest sum of products
    shifts, mask = range(0, len(b[0]) * bits, bits), 2**bits - 1
    packed_b = [sum(map(lshift, row, shifts)) for row in b]
    packed_product = [sum(map(mul, row, packed_b)) for row in a]
    return [[(row >> shift & mask) % mod for shift in shifts] for row in packed_product]


def mat_mul(a: _Rows, b: _Rows, mod: _Mod = None) -> _Matrix:
    """The product of two matrices, each of which is a list of rows."""
    a, b = [_numbers(row, mod) for row in a], [_numbers(row, mod) for row in b]
    if any(len(row) != len(b) for row in a) or any(len(row) != len(b[0]) for row in b):
        raise ValueError("a must be an n x m matrix, and b an m x p one")
    if mod and b and not ON_PYPY:  # PyPy is faster with the plain loops below
        return _packed_product(a, b, index(mod))
    product = [[0] * len(b[0]) if b else [] for _ in a]
    for a_row, sums in zip(a, product):
        for x, b_row in zip(a_row, b):
            for j, s in enumerate(sums):  # % is slow, so it waits until s fills a word
                sums[j] = x * b_row[j] + (s % index(mod) if mod and s > 2**62 else s)
    return [_numbers(sums, mod) for sums in product]


def mat_pow(a: _Rows, k: int, mod: _Mod = None) -> _Matrix:
    """The matrix a to the power k, by repeated squaring."""
    if k < 0 or any(len(row) != len(a) for row in a):
        raise ValueError("a must be square, and k must be at least 0")
    has_floats = any(isinstance(x, float) for row in a for x in row)
    if has_floats and (k > 1e9 / len(a) or min(map(min, a)) < 0):  # errors would grow
        raise ValueError("these floats need: from snippets.matrix import mat_pow")
    power = [[int(i == j) for j in range(len(a))] for i in range(len(a))]
    for bit in bin(k)[2:]:  # each bit of k doubles the exponent, and may add 1
        square = mat_mul(power, power, mod)
        power = mat_mul(a, square, mod) if bit == "1" else square
    return power


def _add_multiple(totals: _Row, offset: int, factor: Any, row: _Row, mod: _Mod) -> None:
    """Add factor * row to the entries of totals that begin at the offset."""
    for i, x in enumerate(row, offset):
        total = totals[i] + factor * x
        totals[i] = total % mod if mod else total


def _shares(rule: _Row, k: int, mod: _Mod) -> _Row:
    """Kitamasa's method: the s for which a[k] = s[0] * a[0] + s[1] * a[1] + ..."""
    shares = [1]  # those of a[n], where n is the bits of k that were read so far
    for bit in map(int, bin(k)[2:]):
        # As a polynomial, their square gives a[2n]. Shifted by one, it gives a[2n + 1].
        square = [0] * (2 * len(shares))
        for i, share in enumerate(shares):
            _add_multiple(square, i + bit, share, shares, mod)
        while len(square) > len(rule):  # the rule turns the last term into earlier ones
            last = square.pop()
            _add_multiple(square, len(square) - len(rule), last, rule, mod)
        shares = square
    return shares


def nth_term(
    coefficients: Sequence[Any], initial: Sequence[Any], k: int, mod: _Mod = None
) -> Any:
    """a[k], where a[i] = coefficients[0] * a[i-1] + coefficients[1] * a[i-2] + ..."""
    rule, a = _numbers(coefficients, mod)[::-1], _numbers(initial, mod)  # oldest first
    d, has_floats = len(rule), any(isinstance(x, float) for x in rule + a)
    if k < 0 or len(a) < d:
        raise ValueError(f"k must be at least 0, and initial needs {d} terms")
    if has_floats and (k > 1e9 / len(a) or min(rule + a) < 0):  # errors would grow
        raise ValueError("these floats need: from snippets.recurrence import nth_term")
    misses = [a[i] - sum(map(mul, rule, a[i - d : i])) for i in range(d, len(a))]
    rounding = 1e-9 * sum(a) if has_floats else 0
    if any(abs(miss) > rounding for miss in _numbers(misses, mod)):
        raise ValueError(f"the terms of initial after the first {d} break the rule")
    shares = _shares(rule, k, index(mod) if mod else None)
    return _numbers([sum(map(mul, shares, a))], mod)[0]


def _check_moves(start: Any, kinds: _Row, weights: _Row, k: int) -> None:
    """Refuse what could make the total wrong. kinds has each move's type of state."""
    if type(None) in kinds or 0 < kinds.count(bool) < len(kinds):
        raise ValueError("a next state is None or a stray bool: leave that move out")
    if any(kind.__hash__ is object.__hash__ for kind in set(kinds) - {object}):
        raise ValueError("a state hashes by identity: use a number, string or tuple")
    if type(start) is tuple and len(start) == 2 and kinds and tuple not in kinds:
        raise ValueError("moves must give a weight too, as in ((x, y), 1)")
    if isinstance(sum(weights), float) and (k > 1e9 / len(kinds) or min(weights) < 0):
        raise ValueError("these floats need: from snippets.walks import count_walks")


def _explore(start: Any, moves: _Moves, k: int, mod: _Mod) -> Tuple[_Indices, _Weights]:
    """Index the states within k moves. weights[i, j] adds up the moves from i to j."""
    weights: _Weights
    index_of, weights, kinds, queue = {start: 0}, {}, [], [(start, 0)]
    for source, (state, depth) in enumerate(queue):  # the queue grows as it is read
        for move in moves(state) if depth < k and len(queue) <= 250_000 else []:
            if not isinstance(move, (tuple, list)) or len(move) != 2:
                raise ValueError(f"moves must give (state, weight) pairs, not {move!r}")
            target, weight = move
            kinds.append(type(target))
            if target not in index_of:
                queue.append((target, depth + 1))
            edge = source, index_of.setdefault(target, len(index_of))
            weights[edge] = weights.get(edge, 0) + _numbers([weight], mod)[0]
    _check_moves(start, kinds, list(weights.values()), k)
    return index_of, weights


def _by_stepping(counts: _Row, weights: _Weights, k: int, mod: _Mod) -> _Row:
    """The counts after k moves, which are made one at a time."""
    for _ in range(k):
        after = [0] * len(counts)
        for (source, target), weight in weights.items():
            after[target] += counts[source] * weight
        counts = _numbers(after, mod)
    return counts


def _by_squaring(counts: _Row, weights: _Weights, k: int, mod: _Mod) -> _Row:
    """The counts after k moves, which are made 1, 2, 4, ... at a time."""
    indices = range(len(counts))
    matrix = [[weights.get((i, j), 0) for j in indices] for i in indices]
    while k > 1:
        counts = mat_mul([counts], matrix, mod)[0] if k % 2 else counts
        matrix, k = mat_mul(matrix, matrix, mod), k // 2
    return mat_mul([counts], matrix, mod)[0]


def count_walks(
    start: Any, moves: _Moves, accept: _Accept, k: int, mod: _Mod = None
) -> Any:
    """The total weight of the walks of k moves from start to an accepted state."""
    if index(k) < 0:
        raise ValueError("k must be at least 0")
    index_of, weights = _explore(start, moves, index(k), mod)
    n, k = len(index_of), index(k)
    stepping_time, squaring_time = k * (n + len(weights)), n**3 * k.bit_length() // 4
    if n > 250_000 or min(stepping_time, squaring_time) > 10**9:
        raise ValueError("too many states for so many moves, or over 250,000")
    method = _by_stepping if stepping_time <= squaring_time else _by_squaring
    counts = method([1] + [0] * (n - 1), weights, k, mod)  # start has the index 0
    total = sum(counts[i] for state, i in index_of.items() if accept(state))
    return _numbers([total], mod)[0]


def _digits(bound: _Bound, base: int) -> List[int]:
    """The digits of an int, or of text that is written in the base."""
    if isinstance(bound, (str, bytes)) and bound.strip():
        text = bound if isinstance(bound, str) else bound.decode()
        return [int(letter, base) for letter in text.strip()]
    if not isinstance(bound, int):
        raise ValueError(f"not a bound: {bound!r}")
    digits = [bound]  # a negative bound stays as it is, and so is below every digit
    while digits[0] >= base:
        digits[:1] = divmod(digits[0], base)  # split the last digit off the first entry
    return digits


def _count(table: DigitTable, low: List[int], high: List[int], mod: _Mod) -> int:
    """Count the prefixes from low's to high's by state, adding a digit at a time."""
    rows: Dict[object, _Row]
    ways, rows = {table.blank: 1}, {None: [None] * table.base}  # None stays rejected
    low_state = high_state = table.blank  # where each bound's own digits lead
    for low_digit, high_digit in zip(low, high):
        for state in [low_state, high_state, *ways]:
            rows[state] = rows.get(state) or table.row(state)
            if len(rows) > table.max_states:
                raise ValueError("too many states: see max_states")
        longer: _Ways = {}  # each prefix in the range, followed by each digit
        for state, count in ways.items():
            for after in rows[state]:
                longer[after] = longer.get(after, 0) + count
        for after in rows[low_state][:low_digit] + rows[high_state][high_digit + 1 :]:
            longer[after] = longer.get(after, 0) - 1  # below low, or above high
        ways = {state: n % mod if mod else n for state, n in longer.items() if n}
        low_state, high_state = rows[low_state][low_digit], rows[high_state][high_digit]
    return sum(count for state, count in ways.items() if table.accepts(state))


def count_between(table: DigitTable, lo: _Bound, hi: _Bound, mod: _Mod = None) -> int:
    """How many numbers from lo to hi, both included, the table accepts."""
    if mod is not None and not (isinstance(mod, int) and mod >= 1):
        raise ValueError("mod must be None or an int of at least 1")
    low, high = _digits(lo, table.base), _digits(hi, table.base)
    length = max(len(low), len(high), table.width or 0)
    low, high = [0] * (length - len(low)) + low, [0] * (length - len(high)) + high
    if low > high:
        return 0
    if min(low) < 0 or (table.width is not None and length > table.width):
        raise ValueError("a bound is negative, or has more digits than the width")
    count = _count(table, low, high, mod)
    return count % mod if mod else count
