"""A number below a bound copies the bound's first digits, branches off with a smaller
digit, and may then end in any way. Level n lists, for each state, the total over all
its endings of n digits. So a query adds up one entry for each branch."""

from itertools import accumulate
from typing import Any, Callable, Dict, Iterator, List, Optional

from snippets._digits.graph import _BLANK, _Graph

# advance(graph, below, level, stop, mod) gives the entries that a level lacks before
# the index stop, from the level below it.
_Advance = Callable[[_Graph, List[Any], List[Any], int, Any], List[Any]]

_CACHE_BYTES = 2**27


def _branches(graph: _Graph, digits: List[int]) -> List[List[int]]:
    """For each place, last first, the states that a smaller digit there leads to."""
    graph.explore(len(digits))
    path = accumulate([_BLANK, *digits], lambda state, d: graph.successors[state][d])
    return [graph.successors[state][:d] for d, state in zip(digits, path)][::-1]


def _levels(
    graph: _Graph,
    length: int,
    kept: Dict[int, List[Any]],
    advance: _Advance,
    mod: Optional[int],
    size: int = 1,
) -> Iterator[List[Any]]:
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
