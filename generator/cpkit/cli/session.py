"""Judge files on folders of cases, and report. What is broken stops nothing else."""

import contextlib
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from cpkit.cli.output.report import (
    advise_on_time_out,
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
from cpkit.cli.worst_cases import WorstCases
from cpkit.errors import KitError, explain, shown
from cpkit.judge import (
    SCRIPT,
    Batch,
    Case,
    Pool,
    Program,
    RefereeError,
    Result,
    Rules,
    Suite,
    failing_test,
    find_cases,
)
from cpkit.workspace.judging import NoInteractor, program_of, rules_of, samples_among
from cpkit.workspace.new_inputs import NewInputs
from cpkit.workspace.submissions import Submission

_MAX_NARROWED = 1 << 20  # bytes of an input whose failing test is looked for


class Manner(NamedTuple):
    pythons: Sequence[str] = ()
    as_json: bool = False
    verbose: bool = False
    case: str | None = None  # only this one, shown in full
    width: int = 0  # of the column of names
    tries_largest: bool = False  # where there are worst cases
    requires_largest: bool = False
    goes_on: bool = False  # to the worst cases and the traps, even if a case fails


class Session:
    """All that one command judges."""

    def __init__(self, pool: Pool, manner: Manner) -> None:
        self.pool, self.manner = pool, manner
        self.results: list[Result] = []
        self.errors: list[str] = []
        self.not_judged: list[str] = []  # passed over, by name; that is no error
        self.warnings: list[str] = []  # those that --json has too
        # These two are about the last file that was judged.
        self.pythons: list[str] = []  # the paths of those that it ran on
        self.inputs: NewInputs | None = None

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
            print_json(self.results, self.errors, self.not_judged, self.warnings)
        if self.errors or not self.results:
            return FAILED
        return WELL if overall(self.results) == "AC" else REJECTED

    def judge(self, submission: Submission) -> None:
        manner, code, settings = self.manner, submission.code, submission.settings
        try:
            rules = warned(rules_of(self.pool, settings, submission.folder))
        except NoInteractor:
            if manner.goes_on:  # some traps need only the code
                self._warn_of_traps(
                    submission, program_of(None, code, settings, None)[0]
                )
            raise
        programs = {
            python: warned(program_of(self.pool, code, settings, python))
            for python in manner.pythons or [""]
        }
        self.pythons = [program.python for program in programs.values()]
        suite = submission.package or find_cases(submission.folder, rules.needs_answers)
        batch, worst = Batch(self.pool, submission.name, programs, rules), None
        if submission.problem:
            self.inputs = NewInputs(submission, samples_among(suite.cases))
            worst = WorstCases(batch, self.inputs)
        for path, doubt in suite.doubts:
            notify(f"{shown(path)}: warning: {doubt}")

        with Progress() as progress:
            suite = self._judge_cases(batch, suite, progress)
            goes_on = manner.goes_on or (batch.has_passed and not suite.faults)
            if worst and manner.tries_largest and goes_on:
                self._judge_worst_cases(worst, suite, progress)
            if worst:
                self._narrow(batch, suite.cases, worst.inputs)
        self._report(submission, batch, suite.faults, worst)
        # A trap may well be why a worst case failed, or why a case crashed.
        crashes = None if goes_on else _crashed_lines(submission, batch.results)
        if worst and (goes_on or crashes):
            program = next(iter(programs.values()))
            self._warn_of_traps(submission, program, rules, suite.cases, worst, crashes)

    def _judge_cases(
        self,
        batch: Batch,
        suite: Suite,
        progress: Callable[[str], None],
    ) -> Suite:
        """Gives the part of the suite that was asked for."""
        name = self.manner.case
        is_stored = any(case.name == name for case in suite.cases)
        given = (
            self.inputs.worst_case(name)
            if name and self.inputs and not is_stored
            else None
        )
        if name and given is not None:
            rules = batch.rules.for_new_inputs(suite.cases)
            batch.judge_largest([(name, given)], rules, progress)
            return Suite([], [], [])
        if name is not None:
            suite = suite._replace(cases=[suite.named(name)], faults=[])
        batch.judge_cases(suite.cases, progress, whole=bool(name))
        return suite

    def _judge_worst_cases(
        self, worst: WorstCases, suite: Suite, progress: Callable[[str], None]
    ) -> None:
        """A fault of their maker joins those of the suite, to be reported with them."""
        try:
            if self.manner.requires_largest or worst.inputs.has_worst_cases:
                worst.judge(worst.batch.rules.for_new_inputs(suite.cases), progress)
        except KitError as error:
            suite.faults.append(error)

    def _narrow(self, batch: Batch, cases: Sequence[Case], inputs: NewInputs) -> None:
        """Find the test at fault, in the first case that has a wrong answer."""
        verdicts = [result.outcome.verdict for result in batch.results]
        if not inputs.described or "WA" not in verdicts:
            return
        result = batch.results[index := verdicts.index("WA")]
        case = next((case for case in cases if case.name == result.case), None)
        if case and case.input.stat().st_size <= _MAX_NARROWED:
            given, expected = case.read()
            runner, program = self.pool.runners[0], batch.programs[result.python]
            tests, rules = inputs.tests_in(given), batch.rules.of(case)
            with contextlib.suppress(KitError):  # a checker may choke on one test
                test = failing_test(
                    runner, program, rules, tests, expected, result.outcome
                )
                batch.results[index] = result._replace(test=test)

    def _warn(self, warning: str) -> None:
        self.warnings.append(warning)
        notify(warning)

    def _warn_of_traps(
        self,
        submission: Submission,
        program: Program,
        rules: Rules | None = None,
        cases: Sequence[Case] = (),
        worst: WorstCases | None = None,
        only_at: set[tuple[Path, int]] | None = None,
    ) -> None:
        from cpkit.traps import Subject, find_traps

        settings = submission.settings
        subject = Subject(
            submission.file,
            program,
            submission.draft,
            rules,
            cases,
            target=settings.target,
            crlf=settings.crlf,
            is_interactive=settings.io == "interactive",
            system=settings.system,
            hacks=settings.hacks,
        )
        if worst and only_at is None:
            numbers, values = worst.inputs.extent() or (None, None)
            subject = subject._replace(
                worst_cases=worst.for_traps,
                most_numbers=numbers,
                most_values=values,
                seconds={r.case: r.outcome.seconds for r in worst.batch.results},
            )
        for path, line, message in find_traps(self.pool, subject):
            is_cause = (path, line) in (
                only_at or ()
            ) and "could not check" not in message
            if only_at is None or is_cause:
                self._warn(f"{shown(path)}:{line}: warning: {message}")

    def _report(
        self,
        submission: Submission,
        batch: Batch,
        faults: list[KitError],
        worst: WorstCases | None,
    ) -> None:
        manner, results = self.manner, batch.results
        self.results += results
        replay = worst.keep_failure() if worst else None
        if not manner.as_json:
            unjudged = len(faults) + len({name for name, _ in batch.failures})
            whole = bool(manner.case) and not batch.largest
            print_problem(
                results,
                submission.origin,
                manner.width,
                manner.verbose,
                whole,
                unjudged,
            )
            if worst and (replay or not unjudged):
                worst.report()
            advise_on_time_out(results, submission, replay)
        self._report_errors(faults, batch.failures)
        for warning in batch.warnings(is_pasted=bool(submission.problem)):
            notify(f"{shown(submission.file)}: warning: {warning}")
        if worst:
            for warning in *worst.inputs.doubts(raised=faults), *worst.warnings():
                self._warn(warning)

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


def _crashed_lines(
    submission: Submission, results: list[Result]
) -> set[tuple[Path, int]]:
    """The user's line at which each crash came."""
    frame = re.compile(rb'%b", line (\d+)' % re.escape(SCRIPT.encode()))
    errors = (r.outcome.stderr for r in results if r.outcome.verdict == "RE")
    innermost = (line for stderr in errors for line in frame.findall(stderr)[-1:])
    return {submission.origin(int(line)) for line in innermost}
