"""Try a problem's worst cases against its limits, and say what came of it."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from cpkit.cli.output.report import print_largest_passed, run_command
from cpkit.cli.output.terminal import printable
from cpkit.errors import shown
from cpkit.judge import Batch, Result, Rules
from cpkit.workspace.new_inputs import NewInputs, keep

if TYPE_CHECKING:
    from cpkit.traps import WorstCase

_CLOSE = 0.6  # of the time limit


class WorstCases:
    def __init__(self, batch: Batch, inputs: NewInputs) -> None:
        self.batch, self.inputs = batch, inputs
        self.kept: Path | None = None

    def judge(self, rules: Rules, progress: Callable[[str], None]) -> None:
        """All of gen.py's are tried. A description has many, so a failure ends them."""
        progress("making the worst cases")
        stops = self.inputs.describes_worst_cases
        self.batch.judge_largest(self.inputs.worst_cases(), rules, progress, stops)

    def keep_failure(self) -> Path | None:
        """Keep the description's input that failed, so that `run` can replay it."""
        problem = self.inputs.submission.problem
        if problem and (failed := self._described_failure()):
            self.kept = keep(
                problem, failed.case, self.batch.largest_input(failed.case)
            )
        return self.kept

    def report(self) -> None:
        """What follows the verdicts."""
        print_largest_passed(self.batch.largest)
        if self.kept and (failed := self._described_failure()):
            command = run_command(failed, self.inputs.submission, "--case", failed.case)
            print(printable(f"  Kept as {shown(self.kept)}; to replay it: {command}"))
            print(
                "  If the statement rules this input out, narrow the description,"
                " or use `cpkit copy --force`."
            )

    def _described_failure(self) -> Result | None:
        failed = (r for r in self.batch.largest if r.outcome.verdict != "AC")
        return next((r for r in failed if self.inputs.describes_worst_cases), None)

    def warnings(self) -> Iterator[str]:
        results, limit = self.batch.largest, self.batch.rules.limits.seconds
        if results and all(result.outcome.verdict == "AC" for result in results):
            slowest = max(results, key=lambda result: result.outcome.seconds)
            if (share := slowest.outcome.seconds / limit) > _CLOSE:
                yield (
                    f"{shown(self.inputs.submission.source)}: warning: {slowest.case}"
                    f" took {share:.0%} of the time limit, and the judge may be slower"
                )

    def for_traps(self) -> "Iterator[WorstCase]":
        """Those that passed. If none was run, a description can still make them."""
        from cpkit.traps import WorstCase

        batch = self.batch
        for name, result in {r.case: r for r in batch.largest}.items():
            if result.outcome.verdict == "AC":  # a trial would only fail again
                given, output = batch.largest_input(name), batch.largest_output(name)
                yield WorstCase(name, given, output, result.outcome.seconds)
        if not batch.largest and (described := self.inputs.described):
            yield from (WorstCase(*case) for case in described.worst_cases(False))
