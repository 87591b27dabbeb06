"""The states that a walk can reach, numbered, with checks for slips in `moves`."""

from typing import Any, Callable, Iterable, List, Tuple

_Moves = Callable[[Any], Iterable[Tuple[Any, Any]]]
_Edges = List[Tuple[int, int, Any]]  # (from, to, weight), by the states' numbers

_MOST_STATES = 250_000
_MOST_MOVES = 3_000_000


def _hashes_by_identity(state: Any) -> bool:
    """None and a bare object() are let through, since nothing in them can change."""
    if isinstance(state, (tuple, frozenset)):
        return any(map(_hashes_by_identity, state))
    is_marker = state is None or type(state) is object
    kind: Any = type(state)
    return kind.__hash__ == object.__hash__ and not is_marker


def _nesting(value: Any) -> Any:
    """The value's brackets alone: [[None, None], None] for ((1, 2), 3)."""
    return list(map(_nesting, value)) if isinstance(value, tuple) else None


def _check_first_moves(start: Any, found: List[Tuple[Any, Any]]) -> None:
    """If every move looks like the start itself, the weights were left out."""
    if found and all(_nesting(move) == _nesting(start) for move in found):
        cure = f"write ({found[0]!r}, 1), not {found[0]!r}"
        raise ValueError(f"moves must give (next state, weight): {cure}")


def _explore(start: Any, moves: _Moves, k: int) -> Tuple[List[Any], _Edges]:
    """The states within k moves of the start, which comes first, and their moves."""
    if _hashes_by_identity(start):
        raise TypeError("start hashes by identity; use a number, a string or a tuple")
    states, numbers, depths = [start], {start: 0}, [0]
    edges: _Edges = []
    kinds = set()  # the types of the next states
    for source, state in enumerate(states):
        if depths[source] == k:
            break
        found = moves(state)
        if found is None:
            raise TypeError(
                f"moves({state!r}) gave None; return [] if there is no move"
            )
        for move in found:
            if not isinstance(move, (tuple, list)) or len(move) != 2:
                raise ValueError(f"moves must give (next state, weight), not {move!r}")
            target, weight = move
            kinds.add(type(target))
            if target is None:
                raise ValueError("moves gave None as a state; leave that move out")
            if target not in numbers:
                numbers[target] = len(states)
                states.append(target)
                depths.append(depths[source] + 1)
            edges.append((source, numbers[target], weight))
            if len(states) > _MOST_STATES or len(edges) > _MOST_MOVES:
                size = f"{len(states)} with {len(edges)} moves so far"
                raise ValueError(f"too many states: {size}")
        if source == 0:
            _check_first_moves(start, [(states[to], weight) for _, to, weight in edges])
        if bool in kinds and len(kinds) > 1:
            cure = "leave out a move that is not allowed, or use int(state)"
            raise ValueError(f"moves gave False or True among other states; {cure}")
    if any(numbers.get(state) != i for i, state in enumerate(states)):
        raise ValueError("moves changed a state in place; give a new one instead")
    return states, edges
