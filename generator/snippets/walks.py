"""Repeat one step of a DP very many times, without writing its matrix.

>>> def moves(last):  # binary strings with no two ones in a row
...     return [(0, 1)] if last else [(0, 1), (1, 1)]
>>> count_walks(0, moves, lambda last: True, 10**18, mod=1000)
376

Time, for n states with m moves in all: O(min(k, n) (m + n) + M(n) log k) under any
modulus, and far less if the counts obey a short recurrence. With no modulus,
O(min(k m, n^3 log k)) operations on the numbers.
"""

from itertools import islice
from math import fsum
from os import urandom
from typing import (
    Any,
    Callable,
    Dict,
    Hashable,
    Iterable,
    Iterator,
    List,
    Optional,
    Tuple,
    TypeVar,
)

from snippets._algebra.arguments import (
    _at_least,
    _checked_mod,
    _has_floats,
    _Matrix,
    _numbers,
    _Row,
)
from snippets._algebra.berlekamp_massey import _shortest_recurrence
from snippets._algebra.chances import _are_chances
from snippets._algebra.float_matrices import _matrix_solver
from snippets._algebra.floats import _check_finite, _FloatSolver, _Settle, _Solve
from snippets._algebra.modular import _reduced
from snippets._algebra.products import (
    _dot_product,
    _horner,
    _squared_up,
    _Times,
    _times,
    _TimesOf,
)
from snippets._algebra.states import _Edges, _explore
from snippets.interpreter import ON_PYPY
from snippets.recurrence import find_recurrence, nth_term

__all__ = ["count_walks"]

_State = TypeVar("_State", bound=Hashable)

_MOST_WORK = 10**9  # multiplications; no time limit leaves room for more


def _merged(edges: _Edges, mod: Optional[int]) -> _Edges:
    """One edge for each pair of states, since many letters often lead to one state."""
    weights = _numbers([weight for _, _, weight in edges], "a weight from moves", mod)
    parallel: Dict[Tuple[int, int], _Row] = {}
    for (source, target, _), weight in zip(edges, weights):
        parallel.setdefault((source, target), []).append(weight)
    add: Callable[[_Row], Any] = sum
    if not mod and _has_floats([weights]):
        _check_finite([weights])
        add = fsum  # so that a thousand small chances still add up to 1
    totals = _reduced(list(map(add, parallel.values())), mod)
    return [(*pair, total) for pair, total in zip(parallel, totals)]


def _dense(edges: _Edges, n: int, mod: Optional[int]) -> _Matrix:
    matrix = [[0] * n for _ in range(n)]
    for source, target, weight in edges:
        matrix[source][target] += weight
    return [_reduced(row, mod) for row in matrix]


def _stepper(edges: _Edges, n: int, mod: Optional[int]) -> _Times:
    """The function that extends every walk by one move."""
    if mod and 6 * len(edges) > n * n:  # a move costs as much as 6 packed entries
        return _times(_dense(edges, n, mod), mod)
    onward: List[List[Tuple[int, Any]]] = [[] for _ in range(n)]
    for source, target, weight in edges:
        onward[source].append((target, weight))

    def step(counts: _Row) -> _Row:
        after = [0] * n
        if ON_PYPY and mod:  # reducing at once keeps the sums in a word
            for source, target, weight in edges:
                after[target] = (after[target] + counts[source] * weight) % mod
            return after
        for count, pairs in zip(counts, onward):
            if count:
                for target, weight in pairs:
                    after[target] += count * weight
        return _reduced(after, mod)

    return step


def _orbit(counts: _Row, step: _Times) -> Iterator[_Row]:
    """The states' counts after 0, 1, 2, ... moves."""
    while True:
        yield counts
        counts = step(counts)


def _guessed_polynomial(orbit: Iterator[_Row], most: int, mod: int) -> _Row:
    """Guess a recurrence from a random mix of the states' counts.

    The result is its polynomial, lowest coefficient first, once it fits a few more
    terms than it was bound to. It is [] if that does not happen within `most` steps.
    """
    first = next(orbit)
    mix = list(urandom(len(first)))
    terms, wanted = [_dot_product(mix, first, mod)], 16
    while wanted <= most:
        for counts in islice(orbit, wanted - len(terms)):
            terms.append(_dot_product(mix, counts, mod))
        polynomial = _shortest_recurrence(terms, mod)[::-1]
        if 2 * len(polynomial) + 4 <= len(terms):
            return polynomial
        wanted += wanted // 2
    return []


def _short_rule(
    orbit: Iterator[_Row], start: _Row, step: _Times, most: int, mod: int
) -> _Row:
    """A recurrence that every state's count obeys, or [] if no short one turns up.

    Wiedemann's method: apply a guessed polynomial to the start, and guess again for
    what is left. It stops only at an exact zero, so chance affects only the time.
    """
    product, left = [1], start
    while any(left):
        factor = _guessed_polynomial(orbit, most, mod)
        if not factor:
            return []
        left = _horner(factor, [left], step, mod)
        orbit, most = _orbit(left, step), most - len(factor)
        longer = [0] * (len(product) + len(factor) - 1)
        for i, x in enumerate(product):
            for j, y in enumerate(factor, i):
                longer[j] = (longer[j] + x * y) % mod
        product = longer
    return [-c for c in product[-2::-1]]


def _check_work(work: int, n: int, hint: str = "") -> None:
    if work > _MOST_WORK:
        raise ValueError(f"too many states for so many moves{hint}: {n} can be reached")


def _stepped_total(edges: _Edges, start: _Row, ends: List[int], k: int) -> Any:
    counts = next(islice(_orbit(start, _stepper(edges, len(start), None)), k, None))
    return sum([counts[i] for i in ends])


def _stepped_floats(edges: _Edges, start: _Row, ends: List[int], k: int) -> Any:
    def method(rows: _Matrix, settle: _Settle) -> _Solve:
        read = [(source, to, weight) for (source, to, _), weight in zip(edges, rows[0])]
        return lambda starts, ks: [[_stepped_total(read, starts[0], ends, k)]]

    weights = [weight for _, _, weight in edges]
    solver = _FloatSolver([weights], method, lambda power, slack: power, False)
    return solver.solve([start], [k])[0][0]


def _squared_total(
    a: _Matrix, start: _Row, ends: List[int], k: int, times_of: _TimesOf
) -> Any:
    counts = _squared_up(start, a, k, times_of)
    return sum([counts[i] for i in ends])


def _squared_floats(a: _Matrix, start: _Row, ends: List[int], k: int) -> Any:
    def method(rows: _Matrix, times_of: _TimesOf) -> _Solve:
        return lambda starts, ks: [[_squared_total(rows, starts[0], ends, k, times_of)]]

    live = [row for row in a if any(row)]
    if len(live) < len(a) and _are_chances(live):
        # One more state takes the walks that have stopped, so that every row adds up.
        a = [row + [int(not any(row))] for row in a + [[0] * len(a)]]
        start = start + [0]
    return _matrix_solver(a, method)([start], [k])[0][0]


def _total_with_no_mod(edges: _Edges, n: int, ends: List[int], k: int) -> Any:
    start = [1] + [0] * (n - 1)
    stepping, squaring = k * (len(edges) + n), n**3 * k.bit_length()
    _check_work(min(stepping, squaring), n, " with no mod")
    if _has_floats([[weight for _, _, weight in edges]]):
        drifts = k > 10**6 and squaring <= _MOST_WORK  # each move adds its rounding
        if squaring < stepping or drifts:
            return _squared_floats(_dense(edges, n, None), start, ends, k)
        return _stepped_floats(edges, start, ends, k)
    if squaring < stepping:
        a = _dense(edges, n, None)
        return _squared_total(a, start, ends, k, lambda b: _times(b, None))
    return _stepped_total(edges, start, ends, k)


def _modular_total(edges: _Edges, n: int, ends: List[int], k: int, mod: int) -> Any:
    step, start = _stepper(edges, n, mod), [1] + [0] * (n - 1)
    totals = []  # after 0, 1, 2, ... moves

    def recorded() -> Iterator[_Row]:
        for counts in _orbit(start, step):
            totals.append(sum([counts[i] for i in ends]) % mod)
            yield counts

    orbit, step_cost = recorded(), len(edges) + n
    most = min(k // 3, n // 2, _MOST_WORK // 10 // step_cost)
    rule = _short_rule(orbit, start, step, most, mod)
    # If there is no short rule, the totals still obey one of order n at most
    # (Cayley-Hamilton), so the shortest that fits 2n of them fits them all.
    needed = min(k + 1, len(rule) or 2 * n)
    _check_work(needed * step_cost, n)
    while len(totals) < needed:
        next(orbit)
    if k < len(totals):
        return totals[k]
    rule = rule or find_recurrence(totals, mod)
    return nth_term(rule, totals[: len(rule)], k, mod)


def count_walks(
    start: _State,
    moves: Callable[[_State], Iterable[Tuple[_State, Any]]],
    accept: Callable[[_State], Any],
    k: int,
    mod: Optional[int] = None,
) -> Any:
    """The total weight of the walks of k moves from `start` to an accepted state.

    moves(state) yields (next state, weight), and a walk's weight is the product of its
    moves'. States are values such as numbers, strings and tuples, but not None. Too
    many of them is a ValueError.
    """
    k, mod = _at_least(0, k, "k"), _checked_mod(mod)
    states, edges = _explore(start, moves, k)
    edges = _merged(edges, mod)
    n, ends = len(states), [i for i, state in enumerate(states) if accept(state)]
    if mod == 1 or not ends:
        return 0
    if mod is None:
        return _total_with_no_mod(edges, n, ends, k)
    return _modular_total(edges, n, ends, k, mod)
