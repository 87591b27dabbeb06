"""An automaton over digits. Its states get their indices as queries reach them."""

from typing import Any, Callable, Dict

_BLANK = 1  # the state that has read only leading zeros; state 0 has rejected


class DigitTable:
    """The numbers whose digits lead from start, by step, to an accepted state.

    step(state, digit) gives the next state, or None to reject. It reads a number
    as it is written: from the left, with no leading zeros, and 0 as one digit.
    """

    def __init__(
        self,
        start: object,
        step: Callable[[Any, int], Any],
        accept: Callable[[Any], object],
        base: int = 10,
        max_states: int = 10**6,
    ) -> None:
        if not isinstance(base, int) or not 2 <= base <= 10**6:
            raise ValueError("base must be an int from 2 to 10**6")
        self._step, self._accept, self._max_states = step, accept, max_states
        self.base, self.zero = base, step(start, 0)  # zero: where the number 0 ends
        self.states, self._index_of = [None, start], {None: 0}
        self.accepts = [0, 1 if self.zero is not None and accept(self.zero) else 0]
        # successors[index][digit] is the next state's index, and n digits lead only to
        # the first reach[n] states.
        self.successors, self.reach = [[0] * base], [2]
        self.cache: Dict[object, Any] = {}  # what queries keep for later ones

    def explore(self, length: int) -> None:
        """Index every state that `length` digits can reach, breadth first."""
        # A state costs more with longer bounds or a bigger base, so fewer are allowed.
        limit = self._max_states * 1000 // (max(length, 100) * max(self.base, 10))
        while len(self.reach) <= length:
            for state in self.states[len(self.successors) : self.reach[-1]]:
                if len(self.states) > limit:
                    raise ValueError(f"too many states (over {limit}): see max_states")
                row = [_BLANK] if len(self.successors) == _BLANK else []
                for digit in range(len(row), self.base):
                    after = self._step(state, digit)
                    if after not in self._index_of:
                        self.accepts.append(1 if self._accept(after) else 0)
                        self._index_of[after] = len(self.states)
                        self.states.append(after)
                    row.append(self._index_of[after])
                self.successors.append(row)
            self.reach.append(len(self.states))
