"""What every trap is given: the solution, its code, and a way to try it out."""

import ast
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from cpkit.bundle import Draft
from cpkit.judge import Case, Program, Rules


class Subject(NamedTuple):
    file: Path  # the file that is pasted
    program: Program
    draft: Draft | None  # what it was bundled from; None if it is hand-written
    rules: Rules | None  # None if it cannot be run, for want of an interactor
    cases: Sequence[Case]  # all have just passed
    made_inputs: Sequence[bytes] = ()  # those of gen.py's largest(), if they were run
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
        self.subject = subject
        self.tree = ast.parse(subject.program.code)

    @cached_property
    def _origins(self) -> dict[int, tuple[Path, int]]:
        draft, code = self.subject.draft, self.subject.program.code
        return draft.origins(code.decode("utf-8-sig")) if draft else {}

    def trap(self, line: int, message: str) -> Trap:
        """At the place that this line of the pasted file came from."""
        return Trap(*self._origins.get(line, (self.subject.file, line)), message)
