"""`cpkit stress`."""

import argparse
import random
from collections.abc import Callable
from functools import partial
from pathlib import Path

from cpkit.cli.answers import Brute, save_case, set_up
from cpkit.cli.choice import chosen_one
from cpkit.cli.commands.test import fresh_code
from cpkit.cli.judging import open_pool, origin_in, program_of, show_fault
from cpkit.cli.output.report import Origin, format_row, offer_profile, print_details
from cpkit.cli.output.terminal import REJECTED, WELL, Progress, notify, notify_once
from cpkit.errors import KitError, shown
from cpkit.judge import (
    Case,
    Generator,
    Outcome,
    Pool,
    RefereeError,
    Run,
    Runner,
    Stop,
    execute,
    judge,
    search,
    verdict,
)
from cpkit.workspace.problems import Problem

# Counted rather than timed, so that a seed gives the same result on every machine.
SHRINK_BUDGET, COST_OF_A_TIME_OUT, COST_OF_A_FAULT = 1500, 60, 5


def run(options: argparse.Namespace) -> int:
    problem = chosen_one(options.name, options.target)
    code = fresh_code(problem)
    origin = origin_in(problem.bundle, code)
    seed = random.randrange(10**6) if options.seed is None else options.seed
    try:
        with open_pool() as pool, Generator(problem.folder / "gen.py") as generator:
            trial = _Trial(pool, problem, code, options.python)
            generator.require("generate")
            print(f"{problem.name}: seed {seed}")
            if failure := trial.search(generator, seed, options.runs):
                return _save_and_report(problem.folder, failure, origin)
            print(trial.summary())
            if "largest" not in generator.functions:
                return WELL
            largest = trial.try_largest(generator, seed)
    except RefereeError as error:
        show_fault(error)
        raise
    if largest.verdict != "AC":
        _report("largest", largest, origin)
        if largest.verdict == "TLE":
            offer_profile(problem.name, ["--largest"], options.python, options.target)
        return REJECTED
    # Only the limits were checked, so it is not called accepted.
    figures = f"{largest.seconds:.2f} s, {largest.memory:.1f} MB"
    print(f"The largest input is within the limits: {figures}.")
    return WELL


def _report(name: str, outcome: Outcome, origin: Origin) -> int:
    print("  " + format_row(name, 0, outcome))
    print_details(outcome, origin)
    return REJECTED


def _save_and_report(folder: Path, failure: Outcome, origin: Origin) -> int:
    """A case that an earlier run saved is not saved again."""
    case = failure.input, failure.expected
    earlier = (
        path for path in sorted(folder.glob("stress-*.in")) if _held(path) == case
    )
    path = next(earlier, None) or save_case(folder, "stress", *case)
    status = _report(path.stem, failure, origin)
    note = "" if failure.expected is None else ", with its answer"
    print(f"Saved as {shown(path)}{note}.")
    return status


def _held(path: Path) -> tuple[bytes | None, ...]:
    files = path, path.with_suffix(".out")
    return tuple(file.read_bytes() if file.is_file() else None for file in files)


def _size(outcome: Outcome) -> tuple[int, int]:
    return len(outcome.input.split()), len(outcome.input)


class _Trial:
    """Judges the bundle on new inputs, with the brute force running beside it."""

    def __init__(
        self, pool: Pool, problem: Problem, code: bytes, python: str | None
    ) -> None:
        settings, self.rules, self.samples = set_up(pool, problem)
        self.pool, self.runner = pool, pool.runners[0]
        self.program = program_of(pool, code, settings, python)
        self.brute_path = problem.folder / "brute.py"
        self.brute: Brute | None = None
        if self.brute_path.is_file() and not self.rules.interactor:
            self.brute = Brute(self.brute_path, self.rules)
        elif self.rules.needs_answers:
            cause = "no such file; write a slow, plain solution that reads stdin"
            raise KitError(self.brute_path, cause)
        self.failure: Outcome | None = None  # the smallest so far
        self.unproven: Outcome | None = None  # held until brute.py prints something
        self.count, self.budget = 0, SHRINK_BUDGET

    def search(self, generator: Generator, seed: int, runs: int) -> Outcome | None:
        with Progress() as progress:
            progress("trying the samples")
            if self.brute:
                self.brute.vet(self.runner, self.samples)
            else:
                self.vet_referee(self.samples[:1])
            try:
                search(generator, partial(self.fails, progress, runs), seed, runs)
            except KeyboardInterrupt:
                if not self.failure:
                    raise
                notify("Shrinking was interrupted; this is the smallest so far.")
        if self.brute and not self.failure:
            self.brute.require_output()
        return self.failure or self.unproven

    def vet_referee(self, samples: list[Case]) -> None:
        """One that reads the answer file would reject a right solution without it."""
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
            notify_once(f"warning: {outcome.warning}")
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
        self.failure = min(outcome, failure, key=_size)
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

    def summary(self) -> str:
        tried = f"{self.count} different inputs" if self.count > 1 else "the only input"
        if self.brute:
            return f"It agrees with brute.py on {tried}."
        referee = "interactor" if self.rules.interactor else "checker"
        return f"The {referee} accepts it on {tried}."

    def try_largest(self, generator: Generator, seed: int) -> Outcome:
        with Progress() as progress:
            progress("trying the largest input")
            rules = self.rules._replace(checker=None)
            outcome = judge(
                self.runner, self.program, rules, generator.largest(seed), None
            )
        if outcome.warning:
            notify_once(f"warning: {outcome.warning}")
        return outcome
