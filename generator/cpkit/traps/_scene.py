"""What every trap is given: the solution, its code, and a way to try it out."""

import ast
import itertools
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from cpkit.bundle import Draft, Libraries
from cpkit.judge import Case, Outcome, Program, Rules, Runner, execute, verdict
from cpkit.traps._code import Code

SAMPLES = 3  # the most cases that are considered for a trial run
SMALL = 16_384  # bytes of input
QUICK = 0.5  # seconds that a case has taken; its trial run may take twice that
# A trial runs this after its preparation, which may put names in `script_globals`.
_LAUNCH = """
script_globals.update(__name__="__main__", __file__=__file__)
exec(compile({!a}, "<solution>", "exec"), script_globals)
"""


class WorstCase(NamedTuple):
    """An input from the description, or from gen.py's largest()."""

    name: str
    input: bytes
    output: bytes | None = None  # what the solution printed; None if it was not run
    seconds: float = 0


class Subject(NamedTuple):
    file: Path  # the file that is pasted
    program: Program
    draft: Draft | None  # what it was bundled from; None if it is hand-written
    rules: Rules | None  # None if it cannot be run, for want of an interactor
    cases: Sequence[Case]  # all were just run, but some may have failed
    worst_cases: Callable[[], Iterable[WorstCase]] = tuple  # slow if it must make them
    most_numbers: int | None = None  # in one test, if a description bounds them
    most_values: int | None = None  # how many of those numbers can be different
    target: str = ""  # such as "pypy3.10"
    crlf: bool = False
    is_interactive: bool = False
    system: str = ""
    hacks: bool = False
    seconds: Mapping[str, float] = {}  # what each case took, by name, where known


class Trap(NamedTuple):
    path: Path  # the user's own file, not the bundle
    line: int
    message: str


class Scene:
    def __init__(self, subject: Subject) -> None:
        self.subject, self.code = subject, Code(subject.program.code)

    @cached_property
    def draft(self) -> Draft:
        return self.subject.draft or Draft(self.subject.file, Libraries())

    @cached_property
    def _origins(self) -> dict[int, tuple[Path, int]]:
        draft = self.subject.draft
        return draft.origins(self.code.text) if draft else {}

    def place(self, line: int) -> tuple[Path, int]:
        """The user's file and line that a line of the pasted file came from."""
        return self._origins.get(line, (self.subject.file, line))

    def trap(self, at: ast.expr | int, message: str) -> Trap:
        return Trap(*self.place(at if isinstance(at, int) else at.lineno), message)

    @cached_property
    def unused_places(self) -> set[tuple[Path, int]]:
        return set(map(self.place, self.code.unused_lines))

    @cached_property
    def samples(self) -> list[Case]:
        """A few small, quick cases. The largest is first, since it shows the most."""
        if not self.subject.rules:
            return []
        cases = sorted(self.subject.cases, key=lambda case: "sample" not in case.name)
        quick = (c for c in cases if self.subject.seconds.get(c.name, 0) <= QUICK)
        small = (case for case in quick if _size(case) <= SMALL)
        return sorted(itertools.islice(small, SAMPLES), key=_size, reverse=True)

    def trial(
        self, runner: Runner, case: Case, preparation: str, text: str, given: bytes
    ) -> Outcome:
        """Run `preparation` and then `text` on `given`, and judge that as the case."""
        assert self.subject.rules
        code = f"script_globals = {{}}\n{preparation}\n{_LAUNCH.format(text)}"
        program = self.subject.program._replace(code=code.encode())
        rules = self.subject.rules.of(case)
        rules = rules._replace(limits=rules.limits._replace(seconds=2 * QUICK))
        original, expected = case.read()
        run = execute(runner, program, rules, given, expected)
        return verdict(runner, run, rules, original, expected)


def _size(case: Case) -> int:
    return case.input.stat().st_size
