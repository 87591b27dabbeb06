"""A problem's `brute.py`: the slow, plain solution whose answers are believed."""

from cpkit.errors import KitError
from cpkit.files import mend
from cpkit.judge.cases.find import Case
from cpkit.judge.referees.protocols import last_words
from cpkit.judge.running.programs import HomeProgram
from cpkit.judge.running.runner import Limits, Run, Runner
from cpkit.judge.verdicts import Rules, ending, execute, judge

_ON_A_SAMPLE = Limits(
    seconds=1, memory=4096
)  # short, as a sample may be too big for it


class Brute:
    """`brute.py`. Whatever goes wrong in it is reported as its own fault."""

    def __init__(self, program: HomeProgram, rules: Rules) -> None:
        self.program, self.path = program, program.path
        limits = Limits(max(10, 5 * rules.limits.seconds), memory=4096)
        self.rules = rules._replace(limits=limits)
        self.has_printed = False  # until it has, an empty answer is likely its own bug

    def vet(self, runner: Runner, samples: list[Case]) -> None:
        """Check it on the samples, before any of its answers is believed."""
        for case in samples:
            rules = self.rules.of(case)._replace(limits=_ON_A_SAMPLE)
            outcome = judge(runner, self.program, rules, *case.read())
            if outcome.verdict == "WA":
                raise KitError(self.path, f"gives a wrong answer on {case.name}")
            if outcome.verdict == "TLE":
                return
            if outcome.verdict == "AC" and outcome.output.strip():
                self.has_printed = True

    def run(self, runner: Runner, given: bytes) -> Run:
        return execute(runner, self.program, self.rules, given)

    def answer(self, run: Run, given: bytes) -> bytes:
        if run.failed or run.thread_crashed:
            text = given[:80].decode(errors="replace")
            cause = f"{ending(run, self.rules.limits)} on the input {text!r}"
            raise KitError(self.path, ": ".join(filter(None, [cause, last_words(run)])))
        if run.stdout.strip():
            self.has_printed = True
        return mend(run.stdout)

    def require_output(self) -> None:
        if not self.has_printed:
            raise KitError(self.path, "printed nothing; is its main called?")
