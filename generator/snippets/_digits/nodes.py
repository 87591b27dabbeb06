"""A node is a state with the ties of every number. Numbering the nodes, and keeping
their moves, leaves only additions to do at each place."""

from collections import defaultdict
from typing import Any, Dict, List, Optional, Tuple

from snippets._digits.table import DigitTable
from snippets._digits.ties import _Digits, _moves, _spans, _Ties

_Rows = Dict[int, List[int]]  # by node, the nodes that its moves lead to
_Layer = Dict[_Ties, Dict[Any, int]]  # how many prefixes, by ties and by state

_MOST_KEPT = 2 * 10**6  # entries of rows, or the like in memory


class _Nodes:
    """The prefixes at each node. States get numbers too; state 0 has rejected."""

    def __init__(self, table: DigitTable, first_ties: _Ties) -> None:
        self.table, self.room = table, _MOST_KEPT
        self.states, self.state_numbers = [None, table.start], {table.start: 1, None: 0}
        self.pairs, self.counts = [(1, first_ties)], [1]  # both by node
        self.numbers: Dict[_Ties, Dict[int, int]] = defaultdict(dict)  # then by state
        self.steps: Dict[_Digits, Dict[int, int]] = defaultdict(dict)  # then by state
        self.rows: Dict[_Digits, _Rows] = defaultdict(dict)  # by limits
        self.plans: Dict[object, Tuple[List[Any], _Rows]] = {}

    def step(self, state: int, digits: _Digits) -> int:
        after = self.table.checked_step(self.states[state], digits)
        number = self.state_numbers.setdefault(after, len(self.states))
        if number == len(self.states):
            self.states.append(after)
        self.room -= 4
        return number

    def plan(self, ties: _Ties, limits: _Digits) -> Tuple[List[Any], _Rows]:
        """The moves, each with the dicts that it looks in, and the rows made so far.
        Limits that differ only where no number is tied share these."""
        spans = _spans(ties, limits, self.table.base)
        if (ties, spans) not in self.plans:
            moves = [
                (digits, self.steps[digits], next_ties, self.numbers[next_ties])
                for digits, next_ties in _moves(ties, spans)
            ]
            self.plans[ties, spans] = moves, {}
            self.room -= 8 * len(moves)
        self.plans[ties, limits] = self.plans[ties, spans]
        self.room -= 8
        return self.plans[ties, spans]

    def row(self, node: int, limits: _Digits) -> List[int]:
        """The node that each allowed tuple of digits leads to, unless it rejects."""
        state, ties = self.pairs[node]
        moves, rows = self.plans.get((ties, limits)) or self.plan(ties, limits)
        if node not in rows:
            row = rows[node] = []
            for digits, steps, next_ties, numbers in moves:
                after = steps.get(state)
                if after is None:
                    after = steps[state] = self.step(state, digits)
                if after:
                    if after not in numbers:
                        numbers[after] = len(self.pairs)
                        self.pairs.append((after, next_ties))
                    row.append(numbers[after])
            self.room -= len(row)
        self.room -= 2
        return rows[node]

    def read_place(self, limits: _Digits, mod: Optional[int]) -> bool:
        """Give every prefix one more digit, and say whether that was done. It is not
        if memory runs out, or if few nodes recur, as when the state holds the place."""
        counts, rows = self.counts, self.rows[limits]
        totals = [0] * len(counts)
        for node in range(len(counts)):
            count = counts[node]
            if count:
                row = rows.get(node)
                if row is None:
                    if self.room <= 0:
                        return False
                    row = rows[node] = self.row(node, limits)
                    totals += [0] * (len(self.pairs) - len(totals))
                if mod:
                    count %= mod
                for target in row:
                    totals[target] += count
        if len(totals) > len(counts):
            live = len(totals) - totals.count(0)
            if len(totals) > 8 * live + 500:
                return False
        self.counts = totals
        return True

    def layer(self) -> _Layer:
        """The counts, with the states themselves in place of numbers."""
        layer: _Layer = defaultdict(dict)
        for (state, ties), count in zip(self.pairs, self.counts):
            if count:
                layer[ties][self.states[state]] = count
        return layer
