"""Inputs that are none of a problem's cases: from gen.py, or from the description."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from cpkit.errors import KitError, shown
from cpkit.files import create, mend, replace
from cpkit.judge import Case, Generator, require_python
from cpkit.workspace.problems import Problem
from cpkit.workspace.submissions import Submission

if TYPE_CHECKING:  # it is loaded only for a source that may have a description
    from cpkit.description import Inputs, Misfit

MARK = "# cpkit input:"
EXAMPLE = "n=1..2e5; [n]1..1e9"
_MAY_BE_DESCRIBED = re.compile(rb"(?i)cpkit\W*_?input")
_MAX_CHECKED, _MAX_DRAFTED = 1 << 20, 1 << 14  # bytes of a sample


class NewInputs:
    """gen.py comes first, and the description gives whatever gen.py does not."""

    def __init__(self, submission: Submission, samples: Sequence[Case]) -> None:
        self.submission, self.samples = submission, samples
        self.described: Inputs | None = None  # if the description is sound
        self.fault: KitError | None = None  # if it is not
        self._outside: KitError | None = None  # a sample that it would not make
        source = submission.source.read_bytes()
        if _MAY_BE_DESCRIBED.search(source):
            try:
                self.described = self._checked(source)
            except KitError as error:
                self.fault = error

    @cached_property
    def generator(self) -> Generator:
        folder, settings = self.submission.folder, self.submission.settings
        return Generator(folder / "gen.py", settings.import_folders)

    @property
    def has_description(self) -> bool:
        return bool(self.described or self.fault)

    @property
    def has_worst_cases(self) -> bool:
        return self.has_description or self.generator.form.has_largest

    @property
    def describes_worst_cases(self) -> bool:
        return self.has_description and not self.generator.form.has_largest

    def doubts(self, raised: Sequence[KitError] = ()) -> list[str]:
        """Warnings about the description. A fault that stopped nothing is one."""
        doubt = self.fault or self._outside
        return [doubt.as_warning()] if doubt and doubt not in raised else []

    def extent(self) -> tuple[int, int] | None:
        """How many numbers one test can have, and how many of them can differ."""
        if not self.described or self._outside:  # then the statement allows more
            return None
        from cpkit.description import extent_of

        return extent_of(self.described.description)

    def tests_in(self, given: bytes) -> list[bytes]:
        """The lines of each test, if the description finds tests in this input."""
        from cpkit.description import OtherLayout, match

        try:
            return match(self.required().description, given).tests
        except OtherLayout:
            return []

    def required(self) -> "Inputs":
        """The description's inputs, where nothing else will do."""
        if self.fault:
            raise self.fault
        assert self.described
        return self.described

    def worst_cases(self) -> Iterable[tuple[str, bytes]]:
        """Each after its name. Those of a description are made as they are taken."""
        generator = self.generator
        if self.describes_worst_cases:
            return self.required().worst_cases(self.submission.settings.hacks)
        if generator.form.has_largest or "largest" in generator.form.helpers:
            with generator:
                return generator.largest().items()
        raise self.lack("defines no largest(rng)")

    def worst_case(self, name: str) -> bytes | None:
        """One of the description's, by its name."""
        if not self.has_description or not name.startswith(("smallest", "largest")):
            return None
        cases = self.required().worst_cases(self.submission.settings.hacks, only=name)
        return next((given for _, given in cases), None)

    def lack(self, in_generator: str) -> KitError:
        """The error for a command that has no inputs to try."""
        path = self.generator.path
        require_python(path)
        cause = in_generator if path.is_file() else "no such file"
        cause += f", and {shown(self.submission.source)} does not describe its input"
        return KitError(path, f"{cause}; {' '.join(self.advice())}")

    def advice(self) -> tuple[str, str]:
        """What to do, and a comment to start from."""
        from cpkit.description import draft

        if text := draft([given for _, given in self._read_samples(_MAX_DRAFTED)]):
            advice = "add this guess, with the statement's own bound for each ?:"
            return advice, f"{MARK} {text}"
        return "add a comment that describes it, such as:", f"{MARK} {EXAMPLE}"

    def _read_samples(self, most: int) -> list[tuple[Case, bytes]]:
        small = (case for case in self.samples if case.input.stat().st_size <= most)
        return [(case, mend(case.input.read_bytes())) for case in small]

    def _checked(self, source: bytes) -> "Inputs | None":
        from cpkit.description import Inputs, OtherLayout, match, read_description

        description = read_description(self.submission.source, source)
        if not description:
            return None

        def error(case: Case, misfit: "Misfit") -> KitError:
            cause = f"line {misfit.line} of {case.name} {misfit.cause}"
            return description.error(cause, misfit.place)

        for case, given in self._read_samples(_MAX_CHECKED):
            try:
                outside = match(description, given).outside
            except OtherLayout as other:
                raise error(case, other.misfit) from None
            if outside and not self._outside:
                self._outside = error(case, outside)
        inputs = Inputs(description)
        inputs.check()
        return inputs


def keep(problem: Problem, name: str, given: bytes) -> Path:
    """Save a failing worst case. Among the cases, it would outlive its description."""
    replace(path := problem.root / ".cpkit" / problem.name / f"{name}.in", given)
    create(path.parents[1] / ".gitignore", b"*\n")
    return path
