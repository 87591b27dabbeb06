"""An automaton over digits, whose states are indexed as they come within reach."""

from typing import Any, Callable, Dict, List

_BLANK = 1  # the state that has read only leading zeros; state 0 has rejected


class DigitTable:
    """The numbers whose digits lead from start, by step, to a state to accept.

    step(state, digit) gives the next state, or None to reject. It reads a number
    as it is written: from the left, with no leading zeros, and 0 as one digit.
    """

    def __init__(
        self,
        start: object,
        step: Callable[[Any, int], object],
        accept: Callable[[Any], object],
        base: int = 10,
        max_states: int = 10**6,
    ) -> None:
        if not 2 <= base <= 10**6:
            raise ValueError("base must be from 2 to 10**6")
        self._step, self._accept = step, accept
        self.base, self._max_states = base, max_states
        self.states, self.zero = [None, start], step(start, 0)
        self.accepts = [False, self.zero is not None and bool(accept(self.zero))]
        self._index_of: Dict[object, int] = {None: 0}
        self.successors = [[0] * base]  # by index of state and by digit, an index
        self.reach = [2]  # n digits lead only to the first reach[n] states
        self.cache: Dict[object, List[Any]] = {}  # what queries leave for later ones

    def explore(self, length: int) -> None:
        """Index, breadth first, the states that so many digits can reach."""
        # Longer bounds and bigger bases make each state dearer, so fewer are allowed.
        limit = self._max_states * 1000 // (max(length, 100) * max(self.base, 10))
        while len(self.reach) <= length:
            for state in self.states[len(self.successors) : self.reach[-1]]:
                if len(self.states) > limit:
                    raise ValueError(f"too many states (over {limit}): see max_states")
                row = [_BLANK] if len(self.successors) == _BLANK else []
                for digit in range(len(row), self.base):
                    after = self._step(state, digit)
                    if after not in self._index_of:
                        self.accepts.append(bool(self._accept(after)))
                        self._index_of[after] = len(self.states)
                        self.states.append(after)
                    row.append(self._index_of[after])
                self.successors.append(row)
            self.reach.append(len(self.states))
