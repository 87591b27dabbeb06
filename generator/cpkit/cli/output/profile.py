"""`cpkit run --profile`: where the time went, by the user's own functions."""

import marshal
import re
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from cpkit.cli.output.terminal import notify
from cpkit.errors import shown
from cpkit.judge import PROFILER
from cpkit.workspace.judging import Origin

MAX_ROWS, MIN_SHARE = 6, 0.01
_COMPREHENSIONS = "<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"
_READS = re.compile(r"\b(input|read|read1|readline|readlines|readinto)\b")


class Function(NamedTuple):
    file: str  # empty for a built-in
    line: int
    name: str


Seconds = dict[Function, float]
# A function, its count of calls, its own time, and the calls that it made.
Entry = tuple[Function, int, float, list[tuple[Function, float, float]]]


class Profile:
    """The files through which we talk to the judge's `profiler.py`."""

    def __init__(self, scratch: Path) -> None:
        self.script = scratch / "profiled_solution.py"
        self.report, self.stuck = scratch / "report", scratch / "stuck"

    def wrap(self, code: bytes, seconds: float, is_typed: bool, waits: bool) -> bytes:
        """A program that profiles `code`, and stops it after that long."""
        paths = map(str, [self.script, self.report, self.stuck])
        call = f"\nprofile{(code, *paths, seconds, is_typed, waits)!a}\n"
        return PROFILER.read_bytes() + call.encode()

    def show(self, origin: Origin) -> bool:
        """Print the costliest functions, and say whether the program was stopped."""

        def place(number: int) -> str:
            path, line = origin(number)
            return f"{shown(path)}:{line}"

        try:
            was_stopped, entries = marshal.loads(self.report.read_bytes())
        except (FileNotFoundError, EOFError, ValueError):
            notify(f"No profile: {self._why_none(place)}.")
            return False
        graph = _CallGraph(entries)
        spent = graph.charged_to(str(self.script))
        total = sum(spent.values())
        notify("Where the time went (each function with the library code it calls):")
        for function in sorted(spent, key=spent.__getitem__, reverse=True)[:MAX_ROWS]:
            if total and (share := spent[function] / total) >= MIN_SHARE:
                count = graph.counts[function]
                calls = "1 call" if count == 1 else f"{count:,} calls"
                where = place(function.line)
                notify(f"  {share:4.0%}  {function.name}  {where}  ({calls})")
        return bool(was_stopped)

    def _why_none(self, place: Callable[[int], str]) -> str:
        stack = self.stuck.read_text("utf-8", "replace") if self.stuck.exists() else ""
        if frame := re.search(rf'{self.script.name}", line (\d+) in (\S+)', stack):
            where = f"{frame[2]}, at {place(int(frame[1]))}"
            return f"it was stuck in one long built-in call in {where}"
        return "the program was killed before it could write one"


class _CallGraph:
    def __init__(self, entries: list[Entry]) -> None:
        self.counts: dict[Function, int] = defaultdict(int)
        self.own: Seconds = defaultdict(float)
        # A function's time, split by caller: without its own calls, and with them.
        self.own_for: dict[Function, Seconds] = defaultdict(lambda: defaultdict(float))
        self.all_for: dict[Function, Seconds] = defaultdict(lambda: defaultdict(float))
        for name, count, own, calls in entries:
            function = Function(*name)
            self.counts[function] += count
            self.own[function] += own
            for callee, own_part, whole_part in calls:
                self.own_for[callee][function] += own_part
                self.all_for[callee][function] += whole_part

    def charged_to(self, script: str) -> Seconds:
        """The time of each function of `script`, with the library code it calls."""
        spent: Seconds = defaultdict(float)
        flowing, weights = self.own, self.own_for
        for _ in range(100):  # bounded, as recursion passes time in circles
            passed: Seconds = defaultdict(float)
            for function, seconds in flowing.items():
                if function.file == script and function.name not in _COMPREHENSIONS:
                    spent[function] += seconds
                elif not _is_waiting(function):
                    callers = weights[function]
                    callers.pop(function, None)
                    total = sum(callers.values())
                    for caller, weight in callers.items() if total else []:
                        passed[caller] += seconds * weight / total
            flowing, weights = passed, self.all_for
        return spent


def _is_waiting(function: Function) -> bool:
    """Whether its time is spent waiting, for another thread or for input."""
    if function.file:
        return function.file.endswith(("/threading.py", "\\threading.py"))
    return bool(_READS.search(function.name))
