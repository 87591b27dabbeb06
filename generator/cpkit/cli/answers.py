"""What `stress` and `add` share: answers from `brute.py`, and saving a case."""

import itertools
from pathlib import Path
from typing import NamedTuple

from cpkit.cli.judging import rules_of, settings_with_package
from cpkit.errors import KitError
from cpkit.files import create_all
from cpkit.judge import (
    Case,
    HomeProgram,
    Limits,
    Pool,
    Rules,
    Run,
    Runner,
    ending,
    execute,
    find_cases,
    judge,
    last_words,
    mend,
)
from cpkit.workspace.problems import Problem
from cpkit.workspace.settings.layers import Settings

_MAX_SAMPLES = 5
_ON_A_SAMPLE = Limits(seconds=1, memory=4096)  # a sample may be too much for it


class Setup(NamedTuple):
    settings: Settings
    rules: Rules  # for a new input
    samples: list[Case]  # a few cases whose answers can be trusted, smallest first


def set_up(pool: Pool, problem: Problem) -> Setup:
    settings, suite = settings_with_package(problem.folder, target=problem.target)
    rules = rules_of(pool, settings, problem.folder)
    if suite and suite.cases:  # a package's last case has the flags of its secret ones
        rules = rules.of(suite.cases[-1]._replace(files=None))
    try:
        cases = (suite or find_cases(problem.folder)).cases
    except KitError:
        cases = []
    answered = [case for case in cases if case.expected]
    samples = [case for case in answered if "sample" in case.name] or [
        case for case in answered if not case.name.startswith(("stress-", "added-"))
    ]
    samples.sort(key=lambda case: case.input.stat().st_size)
    return Setup(settings, rules, samples[:_MAX_SAMPLES])


class Brute:
    """`brute.py`. Whatever goes wrong in it is reported as its own fault."""

    def __init__(self, path: Path, rules: Rules) -> None:
        self.path = path
        limits = Limits(max(10, 5 * rules.limits.seconds), memory=4096)
        self.rules = rules._replace(limits=limits)
        self.has_printed = False  # until then, an empty answer is likelier a bug

    def vet(self, runner: Runner, samples: list[Case]) -> None:
        """Before its answers are believed, it must not get a sample wrong."""
        for case in samples:
            rules = self.rules.of(case)._replace(limits=_ON_A_SAMPLE)
            outcome = judge(runner, HomeProgram(self.path), rules, *case.read())
            if outcome.verdict == "WA":
                raise KitError(self.path, f"gives a wrong answer on {case.name}")
            if outcome.verdict == "TLE":
                return
            if outcome.verdict == "AC" and outcome.output.strip():
                self.has_printed = True

    def run(self, runner: Runner, given: bytes) -> Run:
        return execute(runner, HomeProgram(self.path), self.rules, given)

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


def save_case(folder: Path, kind: str, given: bytes, answer: bytes | None) -> Path:
    """Under the first free name of its kind, whole or not at all."""
    for number in itertools.count(1):
        path = folder / f"{kind}-{number}.in"
        # The answer goes first: without its input, it can pass for no case.
        files = {} if answer is None else {path.with_suffix(".out"): answer}
        files[path] = given
        if not any(folder.glob(f"{path.stem}.*")) and create_all(files):
            break
    return path
