"""Counting tuples of numbers, whose digits an automaton reads side by side.

Time: O(digits * states * base**n) for n numbers. It is up to 3**n times that if one
state can be reached both on and off each number's bounds.
"""

from collections import defaultdict
from itertools import chain, islice, product
from typing import Any, Callable, Dict, List, Optional, Sequence, Tuple

from snippets._digits.arguments import _Bound, _check_modulus, _half_open

_Digits = Tuple[int, ...]
# A number is tied to a bound while its digits so far are that bound's.
_Ties = Tuple[int, ...]
_Layer = Dict[_Ties, Dict[Any, int]]

_AT_LO, _AT_HI = 1, 2  # a number is tied to its lo, to its hi, or to both
_MOST_AT_ONCE = 10**6  # states or moves at one place
_MOST_KEPT = 10**5  # moves or results of step that are kept for later places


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


def _moves(ties: _Ties, limits: _Digits, base: int) -> List[Tuple[_Digits, _Ties]]:
    """The digits that may come next, and the ties after them. The limits are this
    place's digits of the first number's lo and hi, then of the second's, and so on.
    """
    choices, next_ties = [], []
    for tie, least, most in zip(ties, limits[::2], limits[1::2]):
        digits = range(least if tie & _AT_LO else 0, most + 1 if tie & _AT_HI else base)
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
    if not isinstance(base, int) or not 2 <= base <= 10**6:
        raise ValueError("base must be an int from 2 to 10**6")
    bounds = _padded_ranges(ranges, base)
    if any(low > high for low, high in bounds):
        return 0
    # A lo of 0 rules nothing out, so it needs no tie, and fewer ties make less work.
    first_ties = tuple(_AT_LO | _AT_HI if any(low) else _AT_HI for low, _ in bounds)
    layer: _Layer = {first_ties: {1: 1}}  # how many prefixes, by ties and by state
    known_moves: Dict[Tuple[_Ties, _Digits], List[Tuple[_Digits, _Ties]]] = {}
    # While there is room to keep its results, step is called only once for each state
    # and digits, and a layer holds indices into `states`, since ints hash faster.
    states, spare = [None, start], _MOST_KEPT
    index_of: Dict[object, int] = {start: 1, None: 0}
    known_steps: Dict[_Digits, Dict[int, int]] = defaultdict(dict)

    def learn(index: int, digits: _Digits) -> int:
        nonlocal spare
        after = step(states[index], digits)
        found = index_of.setdefault(after, len(states))
        if found == len(states):
            states.append(after)
        if spare:
            known_steps[digits][index], spare = found, spare - 1
        return found

    for limits in zip(*chain(*bounds)):
        following: _Layer = {}
        room = _MOST_AT_ONCE
        for ties, counts in layer.items():
            moves = known_moves.get((ties, limits)) or _moves(ties, limits, base)
            if len(known_moves) * base ** len(ties) < _MOST_KEPT:
                known_moves[ties, limits] = moves
            for digits, next_ties in moves:
                totals = following.get(next_ties, {})
                room += len(totals)
                if states:
                    known = known_steps[digits]
                    for index, count in counts.items():
                        after = known.get(index)
                        if after is None:
                            after = learn(index, digits)
                        if after:
                            totals[after] = totals.get(after, 0) + count
                else:
                    for state, count in counts.items():
                        result = step(state, digits)
                        if result is not None:
                            totals[result] = totals.get(result, 0) + count
                room -= len(totals)
                if room < 0:
                    raise ValueError(f"too many states (over {_MOST_AT_ONCE}) at once")
                if totals:
                    following[next_ties] = totals
        if mod:
            for totals in following.values():
                for state in totals:
                    totals[state] %= mod
        layer = following
        if states and not spare:  # from here on, layers hold the states themselves
            for ties, counts in layer.items():
                layer[ties] = {states[index]: n for index, n in counts.items()}
            states = []
    total = 0
    for counts in layer.values():
        for key, count in counts.items():
            total += count if accept(states[key] if states else key) else 0
    return total % mod if mod else total
