"""Judge many inputs on one or more Pythons. One that is broken stops no other."""

import itertools
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from cpkit.errors import KitError
from cpkit.judge.cases.find import Case
from cpkit.judge.narrowing import FailingTest
from cpkit.judge.outcomes import Outcome, Rules
from cpkit.judge.running.programs import Program
from cpkit.judge.running.runner import Pool, Runner
from cpkit.judge.verdicts import execute, judge

MUCH_STDERR = 2000  # bytes in a case; a few of Python's own warnings come to less
_serials = itertools.count()
_Read = Callable[[], tuple[bytes, bytes | None]]  # gives an input and its answer


class Result(NamedTuple):
    problem: str
    python: str  # as the user named it; empty for the default
    case: str
    outcome: Outcome
    limits_only: bool = False  # its output was not checked
    is_largest: bool = False  # a worst case that was made, rather than a stored case
    test: FailingTest | None = None  # the one at fault, in an input of many


_Answer = Result | tuple[str, KitError]  # or a case, and why it has no result


class Batch:
    """One solution's results. `programs` has that solution for each Python, by name."""

    def __init__(
        self, pool: Pool, name: str, programs: Mapping[str, Program], rules: Rules
    ) -> None:
        self.pool, self.name, self.programs, self.rules = pool, name, programs, rules
        self.results: list[Result] = []
        self.failures: list[tuple[str, KitError]] = []  # the cases with no result
        self._files: dict[str, list[Path]] = {}  # each largest input, and its output

    @property
    def has_passed(self) -> bool:
        verdicts = {result.outcome.verdict for result in self.results}
        return verdicts == {"AC"} and not self.failures

    def judge_cases(
        self, cases: Sequence[Case], progress: Callable[[str], None], whole: bool
    ) -> None:
        """Unless `whole`, only the start of each input and output is kept."""

        def work(runner: Runner, run: tuple[Case, str]) -> _Answer:
            case, python = run
            rules = self.rules.of(case)._replace(limits_only=case.limits_only)
            answer = self._judge(runner, python, case.name, rules, case.read)
            if whole or not isinstance(answer, Result):
                return answer
            return answer._replace(outcome=answer.outcome.abridged())

        runs = [(case, python) for case in cases for python in self.programs]
        progress(f"{self.name}: 0/{len(runs)} cases")
        for done, answer in enumerate(self.pool.map(work, runs), 1):
            self._add(answer)
            progress(f"{self.name}: {done}/{len(runs)} cases")

    def judge_largest(
        self,
        inputs: Iterable[tuple[str, bytes]],
        rules: Rules,
        progress: Callable[[str], None],
        stops_at_failure: bool = False,
    ) -> None:
        """These have no answers, so only limits, crashes and an interactor count.

        One runner makes the next input while the others are busy with theirs.
        """
        rules = rules._replace(limits_only=True)
        runs = enumerate((*job, python) for job in inputs for python in self.programs)
        answers: dict[int, _Answer] = {}
        taking, is_over = threading.Lock(), threading.Event()

        def work(runner: Runner, _: int) -> None:
            while True:
                with taking:
                    if is_over.is_set() or not (run := next(runs, None)):
                        return
                index, (name, given, python) = run
                progress(f"trying {name}")
                answers[index] = answer = self._judge_made(
                    runner, python, name, rules, given
                )
                if stops_at_failure and not _is_accepted(answer):
                    is_over.set()

        try:
            list(self.pool.map(work, range(self.pool.size)))
        finally:
            is_over.set()
        for index in sorted(answers):
            self._add(answers[index])
            if stops_at_failure and not _is_accepted(answers[index]):
                break

    @property
    def largest(self) -> list[Result]:
        return [result for result in self.results if result.is_largest]

    def largest_input(self, name: str) -> bytes:
        return self._files[name][0].read_bytes()

    def largest_output(self, name: str) -> bytes:
        return self._files[name][1].read_bytes()

    def _judge_made(
        self, runner: Runner, python: str, name: str, rules: Rules, given: bytes
    ) -> _Answer:
        """The whole input and output are put aside on disk, since they may be large."""
        answer = self._judge(runner, python, name, rules, lambda: (given, None))
        if not isinstance(answer, Result):
            return answer
        output = answer.outcome.output
        self._files[name] = [
            Path(runner.put(f"kept-{next(_serials)}", data)) for data in (given, output)
        ]
        return answer._replace(outcome=answer.outcome.abridged(), is_largest=True)

    def _judge(
        self, runner: Runner, python: str, case: str, rules: Rules, read: _Read
    ) -> _Answer:
        try:
            outcome = judge(runner, self.programs[python], rules, *read())
        except KitError as error:
            return case, error
        except OSError as error:
            return case, KitError(error.filename or case, str(error.strerror))
        return Result(self.name, python, case, outcome, rules.limits_only)

    def _add(self, answer: _Answer) -> None:
        if isinstance(answer, Result):
            self.results.append(answer)
        else:
            self.failures.append(answer)

    def warnings(self, is_pasted: bool) -> Iterator[str]:
        """What the verdicts do not show."""
        warned = [result for result in self.results if result.outcome.warning]
        if warned:
            yield f"{warned[0].outcome.warning} (case {warned[0].case})"
        elif is_pasted and self.has_passed:
            loudest = max(self.results, key=lambda result: result.outcome.stderr_size)
            if (size := loudest.outcome.stderr_size) > MUCH_STDERR:
                yield (
                    f"wrote {size:,} bytes to stderr (case {loudest.case});"
                    " debug output is about to be submitted, and costs time there"
                )
        starved = [r.python for r in self.results if r.outcome.verdict == "MLE"]
        if starved:
            empty = self.programs[starved[0]]._replace(code=b"")
            roomy = Rules(self.rules.limits._replace(seconds=10, memory=1024))
            needed = execute(self.pool.runners[0], empty, roomy, b"").memory
            if needed > 0.9 * self.rules.limits.memory:
                yield (
                    f"an empty Python needs {needed:.0f} MB, and the memory limit is"
                    f" {self.rules.limits.memory:g} MB; is that in GB, or for C++?"
                )


def _is_accepted(answer: _Answer) -> bool:
    return isinstance(answer, Result) and answer.outcome.verdict == "AC"
