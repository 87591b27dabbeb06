"""Judge a solution on generated inputs, and keep the smallest one that it fails."""

from collections.abc import Callable
from functools import partial

from cpkit.errors import KitError
from cpkit.judge.cases.find import Case
from cpkit.judge.running.programs import HomeProgram, Program
from cpkit.judge.running.runner import Pool, Run, Runner
from cpkit.judge.stress.brute import Brute
from cpkit.judge.stress.generator import Generator
from cpkit.judge.stress.search import input_size, search
from cpkit.judge.stress.shrink import Stop
from cpkit.judge.verdicts import Outcome, RefereeError, Rules, execute, judge, verdict

# Counted rather than timed, so that a seed gives the same result on every machine.
SHRINK_BUDGET, COST_OF_A_TIME_OUT, COST_OF_A_FAULT = 1500, 60, 5


class Hunt:
    """One search for a failing input. The brute force runs beside the solution."""

    def __init__(
        self, pool: Pool, program: Program, rules: Rules, brute: HomeProgram
    ) -> None:
        self.pool, self.runner = pool, pool.runners[0]
        self.program, self.rules, self.brute_path = program, rules, brute.path
        self.brute: Brute | None = None
        if brute.path.is_file() and not rules.interactor:
            self.brute = Brute(brute, rules)
        self.failure: Outcome | None = None  # the smallest so far
        self.unproven: Outcome | None = None  # held until brute.py prints something
        self.count, self.budget = 0, SHRINK_BUDGET
        self.warnings: list[str] = []

    def search(
        self,
        generator: Generator,
        samples: list[Case],
        seed: int,
        runs: int,
        progress: Callable[[str], None],
    ) -> Outcome | None:
        progress("trying the samples")
        if self.brute:
            self.brute.vet(self.runner, samples)
        else:
            self.vet_referee(samples[:1])
        try:
            search(generator, partial(self.fails, progress, runs), seed, runs)
        except KeyboardInterrupt:
            if not self.failure:
                raise
            note = "Shrinking was interrupted; this is the smallest so far."
            self.warnings.append(note)
        if self.brute and not self.failure:
            self.brute.require_output()
        return self.failure or self.unproven

    def vet_referee(self, samples: list[Case]) -> None:
        """Refuse a checker or interactor that needs answers: new inputs have none."""
        for case in samples:
            given, answer = case.read()
            attempt = partial(
                judge, self.runner, self.program, self.rules.of(case), given
            )
            if not answer or attempt(answer).verdict != "AC":
                continue
            try:
                if attempt(None).verdict == "AC":
                    continue
            except RefereeError:
                pass
            if self.rules.interactor:
                cause = "it needs an answer file, and a generated input has none"
                raise KitError(self.rules.interactor.path, cause)
            cause = (
                "no such file; the checker needs its answers, so write a slow solution"
            )
            raise KitError(self.brute_path, cause)

    def fails(self, progress: Callable[[str], None], runs: int, given: bytes) -> bool:
        self.count += 1
        if self.failure:
            progress(f"shrinking: down to {len(self.failure.input):,} bytes")
            return self.fails_alike(self.failure, given)
        progress(f"searching: {self.count}/{runs} inputs")
        if self.brute and self.unproven and not self.brute.has_printed:
            self.brute.answer(self.brute.run(self.runner, given), given)
            return False
        outcome = self.judge(given)
        if outcome.warning:
            self.warnings.append(f"warning: {outcome.warning}")
        if outcome.verdict == "AC":
            return False
        if self.brute and not self.brute.has_printed:
            self.unproven = outcome
        else:
            self.failure = outcome
        return bool(self.failure)

    def fails_alike(self, failure: Outcome, given: bytes) -> bool:
        if self.budget <= 0:
            raise Stop
        try:
            outcome = self.judge(given)
        except KitError:  # a failure of brute.py or the checker must not lose ours
            self.budget -= COST_OF_A_FAULT
            return False
        is_slow = outcome.verdict in ("TLE", "MLE", "OLE")
        self.budget -= COST_OF_A_TIME_OUT if is_slow else 1
        if outcome.verdict != failure.verdict:
            return False
        self.failure = min(outcome, failure, key=lambda o: input_size(o.input))
        return True

    def judge(self, given: bytes) -> Outcome:
        if not self.brute:
            return judge(self.runner, self.program, self.rules, given, None)

        def start(runner: Runner, brute: Brute | None) -> Run:
            if brute:
                return brute.run(runner, given)
            return execute(runner, self.program, self.rules, given)

        ours, theirs = self.pool.map(start, [None, self.brute])
        answer = self.brute.answer(theirs, given)
        return verdict(self.runner, ours, self.rules, given, answer)
