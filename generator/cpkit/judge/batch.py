"""Judge many inputs on one or more Pythons. One that is broken stops no other."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from cpkit.errors import KitError
from cpkit.judge.cases.find import Case
from cpkit.judge.running.programs import Program
from cpkit.judge.running.runner import Pool, Runner
from cpkit.judge.verdicts import Outcome, Rules, execute, judge

MUCH_STDERR = 2000  # bytes in a case; a few of Python's own warnings come to less
_Read = Callable[[], tuple[bytes, bytes | None]]  # gives an input and its answer


class Result(NamedTuple):
    problem: str
    python: str  # as the user named it; empty for the default
    case: str
    outcome: Outcome
    limits_only: bool = False  # its output was not checked


class Batch:
    """One solution's results. `programs` has that solution for each Python, by name."""

    def __init__(
        self, pool: Pool, name: str, programs: Mapping[str, Program], rules: Rules
    ) -> None:
        self.pool, self.name, self.programs, self.rules = pool, name, programs, rules
        self.results: list[Result] = []
        self.failures: list[tuple[str, KitError]] = []  # the cases with no result

    @property
    def has_passed(self) -> bool:
        verdicts = {result.outcome.verdict for result in self.results}
        return verdicts == {"AC"} and not self.failures

    def judge_cases(
        self, cases: Sequence[Case], progress: Callable[[str], None], whole: bool
    ) -> None:
        """Unless `whole`, only the start of each input and output is kept."""
        jobs = [
            (c.name, self.rules.of(c)._replace(limits_only=c.limits_only), c.read)
            for c in cases
        ]
        self._judge(jobs, lambda count: progress(f"{self.name}: {count} cases"), whole)

    def judge_largest(
        self, inputs: Mapping[str, bytes], rules: Rules, progress: Callable[[str], None]
    ) -> None:
        """These have no answers, so only limits, crashes and an interactor count."""
        rules = rules._replace(limits_only=True)
        jobs = [(name, rules, partial(_unanswered, inputs[name])) for name in inputs]
        self._judge(jobs, lambda count: progress(f"{count} largest inputs"), False)

    def _judge(
        self,
        jobs: Sequence[tuple[str, Rules, _Read]],
        progress: Callable[[str], None],
        whole: bool,
    ) -> None:
        def work(runner: Runner, index: int) -> Result | tuple[str, KitError]:
            (case, rules, read), python = runs[index]
            try:
                outcome = judge(runner, self.programs[python], rules, *read())
            except KitError as error:
                return case, error
            except OSError as error:
                return case, KitError(error.filename or case, str(error.strerror))
            kept = outcome if whole else outcome.abridged()
            return Result(self.name, python, case, kept, rules.limits_only)

        runs = [(job, python) for job in jobs for python in self.programs]
        progress(f"0/{len(runs)}")
        for done, answer in enumerate(self.pool.map(work, range(len(runs))), 1):
            if isinstance(answer, Result):
                self.results.append(answer)
            else:
                self.failures.append(answer)
            progress(f"{done}/{len(runs)}")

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


def _unanswered(given: bytes) -> tuple[bytes, None]:
    return given, None
