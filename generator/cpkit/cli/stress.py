"""`cpkit stress`."""

import argparse
import itertools
import os
import random
from collections.abc import Callable
from functools import partial

from cpkit.cli.judging import open_pool, origin_in, program_of, rules_of
from cpkit.cli.report import format_row, print_details
from cpkit.cli.terminal import REJECTED, WELL, Progress
from cpkit.cli.test import fresh_code
from cpkit.errors import KitError, shown
from cpkit.files import create
from cpkit.judge import (
    HomeProgram,
    Outcome,
    ending,
    execute,
    judge,
    last_words,
    verdict,
)
from cpkit.judge.cases import find_cases
from cpkit.judge.generator import Generator
from cpkit.judge.runner import Limits, Pool, Run, Runner
from cpkit.judge.search import search
from cpkit.workspace.problems import Problem, find_problems
from cpkit.workspace.settings import read_settings

# Counted rather than timed, so that a seed gives the same result on every machine.
SHRINK_BUDGET, COST_OF_A_TIME_OUT = 1500, 60


def run(options: argparse.Namespace) -> int:
    (problem,) = find_problems([options.name])
    code = fresh_code(problem)
    seed = random.randrange(10**6) if options.seed is None else options.seed
    with open_pool() as pool:
        trial = _Trial(pool, problem, code, options.python)
        generator = Generator(problem.folder / "gen.py")
        print(f"{problem.name}: seed {seed}")
        with Progress() as progress:
            fails = partial(trial.fails, progress=progress)
            found = search(
                partial(generator.make, "generate"), fails, seed, options.runs
            )
        if found is not None:
            outcome, answer = trial.failures[found]
            name = _save(problem, _encode(found), answer)
            status = _report(problem, code, name, outcome)
            print(f"Saved as {shown(problem.folder / name)}.in, with its answer.")
            return status
        tried = (
            f"{trial.count} different inputs" if trial.count > 1 else "the only input"
        )
        print(f"It agrees with brute.py on {tried}.")
        if "largest" not in generator.names:
            return WELL
        given = _encode(generator.make("largest", random.Random(seed)))
        runner, rules = pool.runners[0], trial.rules._replace(checker=None)
        largest = execute(runner, trial.program, rules, given)
        return _report(
            problem, code, "largest", verdict(runner, largest, rules, given, None)
        )


def _encode(text: str) -> bytes:
    return text.encode(errors="replace")


def _report(problem: Problem, code: bytes, name: str, outcome: Outcome) -> int:
    if outcome.verdict == "AC":  # only the limits were checked, so it is not called so
        figures = f"{outcome.seconds:.2f} s, {outcome.memory:.1f} MB"
        print(f"The {name} input is within the limits: {figures}.")
        return WELL
    print("  " + format_row(name, 0, outcome))
    print_details(outcome, origin_in(problem.bundle, code))
    return REJECTED


class _Trial:
    """Runs the bundle and the brute force side by side."""

    def __init__(self, pool: Pool, problem: Problem, code: bytes, python: str) -> None:
        settings = read_settings(problem.folder)
        self.pool, self.rules = pool, rules_of(pool, settings, problem.folder)
        self.program = program_of(pool, code, settings, python)
        self.brute = problem.folder / "brute.py"
        if not self.brute.is_file():
            cause = "no such file; write a slow, plain solution that reads stdin"
            raise KitError(self.brute, cause)
        self.brute_limits = Limits(max(10, 5 * settings.time_limit), memory=4096)
        self.failures: dict[str, tuple[Outcome, bytes]] = {}
        self.count, self.budget = 0, SHRINK_BUDGET

    def fails(self, text: str, progress: Callable[[str], None]) -> bool:
        """Once an input has failed, others count only if they fail in the same way."""
        first = next(iter(self.failures.values()), None)
        if first and self.budget <= 0:
            return False
        self.count += 1
        progress(f"{'shrinking' if first else 'searching'}: {self.count} inputs")
        given = _encode(text)
        run, oracle = self.pool.map(partial(self.start, given), [False, True])
        self.budget -= bool(first) * (COST_OF_A_TIME_OUT if run.exceeded else 1)
        if oracle.exceeded or oracle.status:
            if first:
                return False
            cause = f"{ending(oracle, self.brute_limits)} on the input {text[:80]!r}"
            raise KitError(
                self.brute, ": ".join(filter(None, [cause, last_words(oracle)]))
            )
        outcome = verdict(self.pool.runners[0], run, self.rules, given, oracle.stdout)
        if outcome.verdict == "AC" or (first and outcome.verdict != first[0].verdict):
            return False
        if not first and outcome.verdict == "WA":
            self.vet_brute()
        self.failures[text] = outcome, oracle.stdout
        return True

    def vet_brute(self) -> None:
        """Before its answer is believed, it must not miss a sample that we pass."""
        try:
            cases = find_cases(self.brute.parent).cases
        except KitError:
            return
        runner, rules = self.pool.runners[0], self.rules
        for case in [case for case in cases if not case.name.startswith("stress")][:2]:
            given, expected = case.read()
            run = execute(runner, HomeProgram(self.brute), rules, given)
            theirs = verdict(runner, run, rules, given, expected).verdict
            ours = judge(runner, self.program, rules, given, expected).verdict
            if (theirs, ours) == ("WA", "AC"):
                raise KitError(self.brute, f"gives a wrong answer on {case.name}")

    def start(self, given: bytes, runner: Runner, is_brute: bool) -> Run:
        if is_brute:
            rules = self.rules._replace(limits=self.brute_limits)
            return execute(runner, HomeProgram(self.brute), rules, given)
        return execute(runner, self.program, self.rules, given)


def _save(problem: Problem, given: bytes, answer: bytes) -> str:
    """Store a case under a new name, unless it is there already."""
    for number in itertools.count(1):
        name = f"stress-{number}"
        paths = [problem.folder / f"{name}.{end}" for end in ("in", "out", "ans")]
        if not any(map(os.path.lexists, paths)):
            if create(paths[1], answer) and create(paths[0], given):
                break
        elif [path.is_file() and path.read_bytes() for path in paths[:2]] == [
            given,
            answer,
        ]:
            break
    return name
