"""Judge files on folders of cases, and report. What is broken stops nothing else."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from cpkit.cli.output.report import (
    advise_on_time_out,
    overall,
    print_json,
    print_largest_passed,
    print_problem,
    show_fault,
)
from cpkit.cli.output.terminal import (
    FAILED,
    REJECTED,
    WELL,
    Progress,
    attempt,
    notify,
    warned,
)
from cpkit.errors import KitError, explain, shown
from cpkit.judge import (
    Batch,
    Generator,
    Pool,
    RefereeError,
    Result,
    Suite,
    find_cases,
)
from cpkit.workspace.judging import (
    origin_in,
    program_of,
    rules_of,
    settings_with_package,
)
from cpkit.workspace.settings.layers import Settings

if TYPE_CHECKING:  # `cpkit judge` has no use for the bundler, which is slow to load
    from cpkit.bundle import Draft


class Manner(NamedTuple):
    pythons: Sequence[str] = ()
    as_json: bool = False
    verbose: bool = False
    case: str | None = None  # only this one, shown in full
    width: int = 0  # of the column of names
    tries_largest: bool = False  # where gen.py has it
    requires_largest: bool = False


class Submission(NamedTuple):
    name: str
    file: Path
    code: bytes
    draft: "Draft | None" = None  # what the code was bundled from, if that is known
    is_problem: bool = False  # it belongs to the workspace, and is about to be pasted


class Session:
    """All that one command judges."""

    def __init__(self, pool: Pool, manner: Manner) -> None:
        self.pool, self.manner = pool, manner
        self.results: list[Result] = []
        self.errors: list[str] = []
        self.not_judged: list[str] = []  # passed over, by name; that is no error
        self.traps: list[str] = []
        self.pythons: list[str] = []  # the paths of those that the last file ran on

    def attempt(self, job: Callable[[], None]) -> None:
        """Run a job. If it cannot be done, say why, note the error, and go on."""

        def noted() -> int:
            try:
                job()
            except (KitError, OSError) as error:
                self.errors.append(explain(error))
                raise
            return WELL

        attempt(noted)

    def finish(self) -> int:
        if self.manner.as_json:
            print_json(self.results, self.errors, self.not_judged, self.traps)
        if self.errors or not self.results:
            return FAILED
        return WELL if overall(self.results) == "AC" else REJECTED

    def judge(self, submission: Submission, folder: Path, **flags: Any) -> None:
        manner = self.manner
        settings, suite = settings_with_package(folder, **flags)
        rules = warned(rules_of(self.pool, settings, folder))
        programs = {
            python: warned(program_of(self.pool, submission.code, settings, python))
            for python in manner.pythons or [""]
        }
        self.pythons = [program.python for program in programs.values()]
        suite = suite or find_cases(folder, rules.needs_answers)
        if manner.case is not None:
            suite = suite._replace(cases=[suite.named(manner.case)], faults=[])
        for path, doubt in suite.doubts:
            notify(f"{shown(path)}: warning: {doubt}")

        batch, largest = Batch(self.pool, submission.name, programs, rules), {}
        with Progress() as progress:
            batch.judge_cases(suite.cases, progress, whole=bool(manner.case))
            if manner.tries_largest and batch.has_passed:
                progress("running gen.py")
                largest = self._largest_inputs(folder / "gen.py", settings, suite)
                batch.judge_largest(
                    largest, rules.for_new_inputs(suite.cases), progress
                )
        self._report(submission, batch, suite.faults, flags.get("target"))
        if submission.is_problem and batch.has_passed and not suite.faults:
            from cpkit.traps import WorstCase

            self.warn_of_traps(
                submission,
                settings,
                program=next(iter(programs.values())),
                rules=rules,
                cases=suite.cases,
                worst_cases=lambda: [WorstCase(*case) for case in largest.items()],
                seconds={r.case: r.outcome.seconds for r in batch.results},
            )

    def warn_of_traps(
        self, submission: Submission, settings: Settings, **evidence: Any
    ) -> None:
        """`evidence` holds the fields of a Subject that depend on what was run."""
        from cpkit.traps import Subject, find_traps

        subject = Subject(
            file=submission.file,
            draft=submission.draft,
            is_interactive=settings.io == "interactive",
            system=settings.system,
            hacks=settings.hacks,
            target=settings.target,
            crlf=settings.crlf,
            **evidence,
        )
        for path, line, message in find_traps(self.pool, subject):
            self.traps.append(f"{shown(path)}:{line}: warning: {message}")
            notify(self.traps[-1])

    def _largest_inputs(
        self, path: Path, settings: Settings, suite: Suite
    ) -> dict[str, bytes]:
        """A fault of gen.py joins those of the suite, so it is reported with them."""
        is_required = self.manner.requires_largest
        try:
            generator = Generator(path, settings.import_folders)
            if is_required or generator.form.has_largest:
                with generator:
                    return generator.largest()
        except KitError as error:
            suite.faults.append(error)
        return {}

    def _report(
        self,
        submission: Submission,
        batch: Batch,
        faults: list[KitError],
        target: str | None,
    ) -> None:
        manner, results = self.manner, batch.results
        self.results += results
        if not manner.as_json:
            unjudged = len(faults) + len({name for name, _ in batch.failures})
            origin = origin_in(submission.file, submission.code)
            whole = bool(manner.case)
            print_problem(
                results, origin, manner.width, manner.verbose, whole, unjudged
            )
            if not unjudged:
                print_largest_passed(results)
            can_profile = submission.is_problem and not batch.rules.interactor
            advise_on_time_out(results, submission.draft, target, can_profile)
        self._report_errors(faults, batch.failures)
        for warning in batch.warnings(submission.is_problem):
            notify(f"{shown(submission.file)}: warning: {warning}")

    def _report_errors(
        self, faults: list[KitError], failures: list[tuple[str, KitError]]
    ) -> None:
        """A checker that fails in the same way on many cases gets one line."""
        names: dict[str, list[str]] = {}
        for name, error in failures:
            names.setdefault(str(error), []).append(name)
        lines = list(map(str, faults))
        for message, (first, *others) in names.items():
            more = f" and {len(others)} more" if others else ""
            lines.append(f"{message} (case {first}{more})")
        for line in lines:
            notify(line)
        self.errors += lines
        choked = [error for _, error in failures if isinstance(error, RefereeError)]
        if choked and not self.manner.as_json:
            show_fault(choked[0])
