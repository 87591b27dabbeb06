"""Counting tuples of numbers, whose digits an automaton reads side by side.

Time: O(digits * states * base**n) for n numbers. It is up to 3**n times that if one
state can be reached both on and off each number's bounds.
"""

from functools import lru_cache
from itertools import chain
from typing import Any, Callable, Iterable, List, Optional, Sequence, Tuple

from snippets._digits.arguments import _Bound, _check_modulus, _half_open
from snippets._digits.nodes import _Layer, _Nodes
from snippets._digits.table import DigitTable
from snippets._digits.ties import _AT_HI, _AT_LO, _MOST_AT_ONCE, _Digits, _moves, _spans

_MOST_MOVES_KEPT = 10**5


def _padded_ranges(ranges: Any, base: int) -> List[Tuple[List[int], List[int]]]:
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


def _read_plainly(
    table: DigitTable, layer: _Layer, places: Iterable[_Digits], mod: Optional[int]
) -> _Layer:
    """The layer after these places, with a call of step for every move."""
    step, kinds = table.step, table.kinds
    numbers = max(map(len, layer), default=0)
    known_moves = lru_cache(_MOST_MOVES_KEPT // table.base**numbers)(_moves)
    for limits in places:
        following: _Layer = {}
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


def count_tuples(
    start: object,
    step: Callable[[Any, _Digits], object],
    accept: Callable[[Any], object],
    ranges: Sequence[Tuple[_Bound, _Bound]],
    base: int = 2,
    mod: Optional[int] = None,
) -> int:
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
