"""Min-plus products of matrices with entries in 0..far, where far means no walk."""

from operator import index
from typing import Any, List, Optional, Sequence, Tuple

from snippets._algebra.arguments import _check_width, _Matrix
from snippets._algebra.slots import _Slots
from snippets.interpreter import ON_PYPY

_Edges = List[List[Optional[int]]]


def _checked_edges(row: Sequence[Any], width: int) -> List[Optional[int]]:
    _check_width(row, width)
    inf = float("inf")
    return [None if weight == inf else index(weight) for weight in row]


def _weight_range(edges: _Edges) -> Tuple[int, int]:
    """The least weight, and how far above it the greatest is."""
    weights = [x for row in edges for x in row if x is not None] or [0]
    return min(weights), max(weights) - min(weights)


def _shifted(edges: _Edges, least: int, far: int) -> _Matrix:
    """Every walk has k edges, so shifting the weights to start at 0 keeps the order."""
    return [[far if x is None else x - least for x in row] for row in edges]


def _min_plus_product(a: _Matrix, b: _Matrix, far: int) -> _Matrix:
    if len(a) < 12 or (ON_PYPY and 2 * far < 2**63):
        return _looped_min_plus(a, b, far)
    return _packed_min_plus(a, b, far)


def _looped_min_plus(a: _Matrix, b: _Matrix, far: int) -> _Matrix:
    n = len(b)
    product = []
    for row in a:
        best = [far] * n
        for t in range(n):
            first, onward = row[t], b[t]
            if first < far:
                for j in range(n):
                    if first + onward[j] < best[j]:
                        best[j] = first + onward[j]
        product.append(best)
    return product


def _packed_min_plus(a: _Matrix, b: _Matrix, far: int) -> _Matrix:
    """Tries a middle vertex t on a whole packed row at once.

    Write b[t][j] as row floor + column floor + a rest >= 0. Taking t in order of
    cost, a[i][t] + row floor, often soon leaves no room for any rest to be a gain.
    """
    row_floors = [(t, floor) for t, floor in enumerate(map(min, b)) if floor < far]
    if not row_floors:
        return b
    lowered = [[x - floor for x in b[t]] for t, floor in row_floors]
    # A slot's top bit is its guard: it survives a subtraction that stays >= 0.
    top = (2 * far).bit_length()
    slots = _Slots(len(b), 1 << top, 1 << top)  # so unpack drops the guards
    ones, guards = slots.ones, slots.ones << top
    column_floors = slots.pack(list(map(min, [far] * len(b), *lowered)))
    rests = [slots.pack(row) - column_floors for row in lowered]
    unbeaten = guards + (far - 1) * ones - column_floors
    product = []
    for row in a:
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
        product.append(slots.unpack(room + (paid + 1) * ones + column_floors))
    return product
