"""What the commands that judge have in common."""

import contextlib
import functools
import signal
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from cpkit.cli.report import Origin, Result
from cpkit.cli.terminal import Progress, notify
from cpkit.errors import KitError, shown
from cpkit.judge.cases import Case, find_cases
from cpkit.judge.compare import Comparison
from cpkit.judge.runner import Limits, Pool, Runner
from cpkit.judge.verdicts import (
    Outcome,
    Program,
    Rules,
    checker_command,
    find_interpreter,
    judge,
    try_interpreter,
)
from cpkit.workspace.settings import Settings


@contextlib.contextmanager
def open_pool(pythons: Sequence[str]) -> Iterator[Pool]:
    for stop in "SIGTERM", "SIGHUP":  # leave through the pool's clean-up
        if number := getattr(signal, stop, None):
            signal.signal(number, lambda number, _: sys.exit(128 + number))
    with Pool() as pool:
        list(pool.map(try_interpreter, [find_interpreter(name) for name in pythons]))
        yield pool


def rules_of(settings: Settings, folder: Path) -> Rules:
    if settings.io != "standard":
        kind = "interactive" if settings.io == "interactive" else "file-I/O"
        raise KitError(folder / "problem.toml", f"{kind} problems can't be judged yet")
    if (settings.tolerance or 0) >= 1:
        notify(f"warning: a tolerance of {settings.tolerance:g} accepts most numbers")
    if settings.time_limit >= 250:
        notify(f"warning: the time limit of {settings.time_limit:g} is in seconds")
    if settings.checker:
        checker_command(settings.checker)
    return Rules(
        Limits(settings.time_limit, settings.memory_limit),
        Comparison(
            settings.compare == "lines", settings.ignore_case, settings.tolerance
        ),
        settings.checker,
    )


def judge_folder(
    pool: Pool,
    name: str,
    code: bytes,
    folder: Path,
    settings: Settings,
    pythons: Sequence[str],
) -> list[Result]:
    rules = rules_of(settings, folder)
    programs = {
        python: Program(code, find_interpreter(python), settings.site_packages)
        for python in pythons or [""]
    }
    cases, faults, doubts = find_cases(folder)
    if faults:
        raise faults[0]
    for path, doubt in doubts:
        notify(f"{shown(path)}: warning: {doubt}")
    jobs = [(case, python) for case in cases for python in programs]

    def work(runner: Runner, job: tuple[Case, str]) -> Outcome:
        case, python = job
        try:
            return judge(runner, programs[python], rules, *case.read())
        except KitError as error:
            raise KitError(error.path, f"{error.cause} (case {case.name})") from None

    results: list[Result] = []
    with Progress() as progress:
        for (case, python), outcome in zip(jobs, pool.map(work, jobs), strict=True):
            results.append(Result(name, python, case.name, outcome))
            progress(f"{name}: {len(results)}/{len(jobs)} cases")
    return results


def origin_in(file: Path, code: bytes) -> Origin:
    """Lines of a bundle lead to its sources while those are unchanged."""

    @functools.cache
    def table() -> dict[int, tuple[Path, int]]:
        from cpkit.workspace.build import (
            trace,  # only a traceback is worth loading the bundler
        )

        return trace(file, code)

    return lambda line: table().get(line, (file, line))
