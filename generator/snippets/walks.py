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
    _Matrix,
    _numbers,
    _Row,
)
from snippets._algebra.berlekamp_massey import _shortest_recurrence
from snippets._algebra.modular import _reduced
from snippets._algebra.products import (
    _dot_product,
    _horner,
    _squared_up,
    _Times,
    _times,
)
from snippets.interpreter import ON_PYPY
from snippets.recurrence import find_recurrence, nth_term

__all__ = ["count_walks"]

_State = TypeVar("_State", bound=Hashable)
_Moves = Callable[[_State], Iterable[Tuple[_State, Any]]]
_Edges = List[Tuple[int, int, Any]]  # (from, to, weight), by the states' numbers

_MOST_STATES = 250_000
_MOST_MOVES = 3_000_000
_MOST_WORK = 10**9  # multiplications; no time limit leaves room for more


def _explore(
    start: _State, moves: _Moves[_State], k: int, mod: Optional[int]
) -> Tuple[List[_State], _Edges]:
    """The states within k moves of the start, which comes first, and their moves."""
    states, numbers, depths = [start], {start: 0}, [0]
    sources, targets, weights = [], [], []
    for source, state in enumerate(states):
        if depths[source] == k:
            break
        for move in moves(state):
            if not isinstance(move, (tuple, list)) or len(move) != 2:
                raise ValueError(f"moves must give (next state, weight), not {move!r}")
            target, weight = move
            if target not in numbers:
                numbers[target] = len(states)
                states.append(target)
                depths.append(depths[source] + 1)
            sources.append(source)
            targets.append(numbers[target])
            weights.append(weight)
            if len(states) > _MOST_STATES or len(weights) > _MOST_MOVES:
                found = f"{len(states)} with {len(weights)} moves so far"
                raise ValueError(f"too many states: {found}")
    merged: Dict[Tuple[int, int], Any] = {}  # many letters often lead to one state
    weights = _numbers(weights, "a weight from moves", mod)
    for pair, weight in zip(zip(sources, targets), weights):
        merged[pair] = merged.get(pair, 0) + weight
    totals = _reduced(list(merged.values()), mod)
    return states, [(*pair, total) for pair, total in zip(merged, totals)]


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


def _exact_total(edges: _Edges, n: int, ends: List[int], k: int) -> Any:
    counts = [1] + [0] * (n - 1)
    stepping, squaring = k * (len(edges) + n), n**3 * k.bit_length()
    _check_work(min(stepping, squaring), n, " with no mod")
    if squaring < stepping:
        counts = _squared_up(counts, _dense(edges, n, None), k, None)
    else:
        counts = next(islice(_orbit(counts, _stepper(edges, n, None)), k, None))
    return sum([counts[i] for i in ends])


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
    moves: _Moves[_State],
    accept: Callable[[_State], Any],
    k: int,
    mod: Optional[int] = None,
) -> Any:
    """The total weight of the walks of k moves from `start` to an accepted state.

    moves(state) yields (next state, weight), and a walk's weight is the product of its
    moves'. States are any hashable values; too many of them is a ValueError.
    """
    k, mod = _at_least(0, k, "k"), _checked_mod(mod)
    states, edges = _explore(start, moves, k, mod)
    n, ends = len(states), [i for i, state in enumerate(states) if accept(state)]
    if mod == 1 or not ends:
        return 0
    if mod is None:
        return _exact_total(edges, n, ends, k)
    return _modular_total(edges, n, ends, k, mod)
