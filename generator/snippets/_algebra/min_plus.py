"""Min-plus products of matrices with entries in 0..far, where far means no walk."""

from operator import index
from typing import Any, List, Optional, Sequence, Tuple

from snippets._algebra.arguments import _check_width, _Matrix, _Row
from snippets._algebra.products import _Times
from snippets._algebra.slots import _packing
from snippets.interpreter import ON_PYPY

_Edges = List[List[Optional[int]]]


def _checked_edges(rows: Sequence[Sequence[Any]], width: int, name: str) -> _Edges:
    """New rows of integer weights, with None in place of inf."""
    inf = float("inf")
    try:
        for row in rows:
            _check_width(row, width, name)
        return [[None if x == inf else index(x) for x in row] for row in rows]
    except TypeError as error:
        raise TypeError(f"{name} must hold integers or inf: {error}") from None


def _weight_range(edges: _Edges) -> Tuple[int, int]:
    """The least weight, and how far above it the greatest is."""
    weights = [x for row in edges for x in row if x is not None] or [0]
    return min(weights), max(weights) - min(weights)


def _shifted(edges: _Edges, least: int, far: int) -> _Matrix:
    """Every walk has k edges, so shifting the weights to start at 0 keeps the order."""
    return [[far if x is None else x - least for x in row] for row in edges]


def _min_plus_times(b: _Matrix, far: int) -> _Times:
    """The function that multiplies a row vector by the square matrix b."""
    if len(b) < 12 or (ON_PYPY and 2 * far < 2**63):
        return lambda row: _looped_min_plus(row, b, far)
    return _packed_min_plus(b, far)


def _min_plus_product(a: _Matrix, b: _Matrix, far: int) -> _Matrix:
    return list(map(_min_plus_times(b, far), a))


def _looped_min_plus(row: _Row, b: _Matrix, far: int) -> _Row:
    n = len(b)
    best = [far] * n
    for t in range(n):
        first, onward = row[t], b[t]
        if first < far:
            for j in range(n):
                if first + onward[j] < best[j]:
                    best[j] = first + onward[j]
    return best


def _packed_min_plus(b: _Matrix, far: int) -> _Times:
    """Tries a middle vertex t on a whole packed row at once.

    Write b[t][j] as row floor + column floor + a rest >= 0. Taking t in order of
    cost, a[i][t] + row floor, often soon leaves no room for any rest to be a gain.
    """
    row_floors = [(t, floor) for t, floor in enumerate(map(min, b)) if floor < far]
    if not row_floors:
        return lambda row: [far] * len(b)
    lowered = [[x - floor for x in b[t]] for t, floor in row_floors]
    # A slot's top bit is its guard: it survives a subtraction that stays >= 0.
    top = (2 * far).bit_length()
    pack, unpack, _, ones = _packing(len(b), 1 << top, 1 << top)  # unpack drops guards
    guards = ones << top
    column_floors = pack(list(map(min, [far] * len(b), *lowered)))
    rests = [pack(row) - column_floors for row in lowered]
    unbeaten = guards + (far - 1) * ones - column_floors

    def times(row: _Row) -> _Row:
        costs = [row[t] + floor for t, floor in row_floors]
        # Each slot of `room` holds its guard + the largest rest that would be a gain.
        room, paid = unbeaten, 0
        for t in sorted(range(len(costs)), key=costs.__getitem__):
            if costs[t] >= far:
                break
            room -= (costs[t] - paid) * ones
            paid = costs[t]
            spare = room - rests[t]
            gains = spare & guards
            if gains:
                marks = gains >> top
                room -= (spare & (gains - marks)) + marks
            elif not room & guards:
                break
        return unpack(room + (paid + 1) * ones + column_floors)

    return times
