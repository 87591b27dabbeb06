"""Judge files on folders of cases, and report. What is broken stops nothing else."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from cpkit.cli.output.report import (
    Result,
    offer_profile,
    overall,
    print_json,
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
    Case,
    Outcome,
    Pool,
    Program,
    RefereeError,
    Rules,
    Runner,
    execute,
    find_cases,
    judge,
)
from cpkit.workspace.judging import (
    origin_in,
    program_of,
    rules_of,
    settings_with_package,
)
from cpkit.workspace.problems import Problem

if TYPE_CHECKING:  # `cpkit judge` has no use for the bundler, which is slow to load
    from cpkit.workspace.bundles.freshness import Paste

MUCH_STDERR = 2000  # bytes in a case; a few of Python's own warnings come to less


class Manner(NamedTuple):
    pythons: Sequence[str] = ()
    as_json: bool = False
    verbose: bool = False
    case: str | None = None  # only this one, shown in full
    width: int = 0  # of the column of names


class Submission(NamedTuple):
    name: str
    file: Path
    code: bytes
    is_problem: bool = False  # of the workspace: it can be run by name, and is pasted


class Session:
    """All that one command judges."""

    def __init__(self, pool: Pool, manner: Manner) -> None:
        self.pool, self.manner = pool, manner
        self.results: list[Result] = []
        self.errors: list[str] = []
        self.not_judged: list[str] = []  # passed over, by name; that is no error

    def attempt(self, job: Callable[[], None]) -> None:
        """If it cannot be done, say so and go on."""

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
            print_json(self.results, self.errors, self.not_judged)
        if self.errors or not self.results:
            return FAILED
        return WELL if overall(self.results) == "AC" else REJECTED

    def judge_problem(self, problem: Problem, paste: "Paste") -> None:
        submission = Submission(problem.name, problem.bundle, paste.code, True)
        self.judge(submission, problem.folder, target=problem.target)

    def judge(self, submission: Submission, folder: Path, **flags: Any) -> None:
        manner = self.manner
        settings, suite = settings_with_package(folder, **flags)
        rules = warned(rules_of(self.pool, settings, folder))
        programs = {
            python: warned(program_of(self.pool, submission.code, settings, python))
            for python in manner.pythons or [""]
        }
        suite = suite or find_cases(folder, rules.needs_answers)
        if manner.case is not None:
            suite = suite._replace(cases=[suite.named(manner.case)], faults=[])
        for path, doubt in suite.doubts:
            notify(f"{shown(path)}: warning: {doubt}")

        results, failures = self._run(submission.name, programs, rules, suite.cases)
        self.results += results
        if not manner.as_json:
            unjudged = len(suite.faults) + len({name for name, _ in failures})
            origin = origin_in(submission.file, submission.code)
            whole = bool(manner.case)
            print_problem(
                results, origin, manner.width, manner.verbose, whole, unjudged
            )
            if submission.is_problem and not rules.interactor:
                _offer_profile(results, flags.get("target"))
        self._report_errors(suite.faults, failures)
        for warning in self._warnings(submission, results, programs, rules):
            notify(f"{shown(submission.file)}: warning: {warning}")

    def _run(
        self, name: str, programs: dict[str, Program], rules: Rules, cases: list[Case]
    ) -> tuple[list[Result], list[tuple[str, KitError]]]:
        """The results, and the name and the error of each case that got none."""

        def work(runner: Runner, job: tuple[Case, str]) -> Outcome | KitError:
            case, python = job
            try:
                outcome = judge(runner, programs[python], rules.of(case), *case.read())
            except KitError as error:
                return error
            except OSError as error:
                return KitError(error.filename or case.input, str(error.strerror))
            return outcome if self.manner.case else outcome.abridged()

        jobs = [(case, python) for case in cases for python in programs]
        results, failures = [], []
        with Progress() as progress:
            progress(f"{name}: 0/{len(jobs)} cases")
            for done, answer in enumerate(self.pool.map(work, jobs), 1):
                case, python = jobs[done - 1]
                if isinstance(answer, KitError):
                    failures.append((case.name, answer))
                else:
                    results.append(Result(name, python, case.name, answer))
                progress(f"{name}: {done}/{len(jobs)} cases")
        return results, failures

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

    def _warnings(
        self,
        submission: Submission,
        results: list[Result],
        programs: dict[str, Program],
        rules: Rules,
    ) -> Iterator[str]:
        warned = [result for result in results if result.outcome.warning]
        if warned:
            yield f"{warned[0].outcome.warning} (case {warned[0].case})"
        elif submission.is_problem and results and overall(results) == "AC":
            loudest = max(results, key=lambda result: result.outcome.stderr_size)
            if (size := loudest.outcome.stderr_size) > MUCH_STDERR:
                yield (
                    f"wrote {size:,} bytes to stderr (case {loudest.case});"
                    " debug output is about to be submitted, and costs time there"
                )
        starved = [
            result.python for result in results if result.outcome.verdict == "MLE"
        ]
        if starved:
            empty = programs[starved[0]]._replace(code=b"")
            roomy = Rules(rules.limits._replace(seconds=10, memory=1024))
            needed = execute(self.pool.runners[0], empty, roomy, b"").memory
            if needed > 0.9 * rules.limits.memory:
                yield (
                    f"an empty Python needs {needed:.0f} MB, and the memory limit is"
                    f" {rules.limits.memory:g} MB; is it in GB, or a limit for C++?"
                )


def _offer_profile(results: list[Result], target: str | None) -> None:
    slow = next((result for result in results if result.outcome.verdict == "TLE"), None)
    if slow:
        offer_profile(slow.problem, ["--case", slow.case], slow.python, target)
