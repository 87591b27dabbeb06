"""A table's states, numbered as queries reach them, so that lists can replace dicts."""

from typing import Any, Dict, List

from snippets._digits.table import DigitTable

_BLANK = 1  # the index of table.blank; index 0 has rejected


class _Graph:
    """What the queries on one table share."""

    def __init__(self, table: DigitTable) -> None:
        self.table, self.base, self.width = table, table.base, table.width
        self.states: List[object] = [None, table.blank]
        self.index_of = {None: 0, table.blank: _BLANK}
        self.accepts = [0, int(table.accepts(table.blank))]
        # successors[index][digit] is the next state's index, and n digits lead only to
        # the first reach[n] states.
        self.successors, self.reach = [[0] * self.base], [2]
        self.cache: Dict[object, Any] = {}  # what queries keep for later ones
        self.queries, self.next_check = 0, 2

    def explore(self, length: int) -> None:
        """Index every state that `length` digits can reach, breadth first."""
        # A state costs more with longer bounds or a bigger base, so fewer are allowed.
        limit = self.table.max_states * 1000 // (max(length, 100) * max(self.base, 10))
        while len(self.reach) <= length:
            for state in self.states[len(self.successors) : self.reach[-1]]:
                if len(self.states) > limit:
                    raise ValueError(f"too many states (over {limit}): see max_states")
                row = self.table.row(state)
                for after in row:
                    if after not in self.index_of:
                        self.accepts.append(int(self.table.accepts(after)))
                        self.index_of[after] = len(self.states)
                        self.states.append(after)
                self.successors.append([self.index_of[after] for after in row])
            self.reach.append(len(self.states))

    def has_changed(self) -> bool:
        """Whether accept, or step on a sample of its moves, gives a new answer."""
        table, states, rows = self.table, self.states, self.successors
        for index in range(_BLANK + 1, len(rows), len(rows) // 100 + 1):
            digit = (index + self.queries) % self.base
            if table.step(states[index], digit) != states[rows[index][digit]]:
                return True
        return list(map(table.accepts, states)) != self.accepts


def _graph_for_query(table: Any) -> _Graph:
    """The table's graph, which the first query attaches to it.

    Later queries check that it still holds, since accept or step may read a variable
    that changes. The first ones all do, and then each time that their number doubles.
    """
    if not hasattr(table, "graph"):
        table.graph = _Graph(table)
    graph: _Graph = table.graph
    graph.queries += 1
    if graph.queries >= graph.next_check:
        if graph.has_changed():
            raise ValueError("accept or step has changed: make a new DigitTable")
        is_cheap = graph.queries < min(32, 10**5 // len(graph.states))
        graph.next_check += 1 if is_cheap else graph.queries
    return graph
