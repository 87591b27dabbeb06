"""What the commands that judge have in common: from settings to programs and rules."""

import contextlib
import functools
import signal
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cpkit.cli.output.report import Origin, print_details
from cpkit.cli.output.terminal import notify_once
from cpkit.errors import KitError, shown
from cpkit.judge import (
    MB,
    Comparison,
    Limits,
    Pool,
    Program,
    Referee,
    RefereeError,
    Rules,
    Suite,
    find_referee,
    stack_ceiling,
    try_interpreter,
    vetted,
)
from cpkit.workspace.importing.kattis import read_package
from cpkit.workspace.settings.layers import (
    Settings,
    read_problem_toml,
    read_settings,
    require_file_names,
)

LARGEST_MEMORY_LIMIT = 8192  # MB; a larger figure is in some other unit
_working_pythons = {sys.executable}


class NoInteractor(KitError):
    def __init__(self, folder: Path) -> None:
        cause = "not judged: an interactive problem needs an interactor"
        super().__init__(folder, f'{cause} (interactor = "FILE" in problem.toml)')


@contextlib.contextmanager
def open_pool() -> Iterator[Pool]:
    for stop in "SIGTERM", "SIGHUP":  # leave through the pool's clean-up
        if number := getattr(signal, stop, None):
            signal.signal(number, lambda number, _: sys.exit(128 + number))
    with Pool() as pool:
        yield pool


def settings_with_package(folder: Path, **flags: Any) -> tuple[Settings, Suite | None]:
    """For a Kattis package, its cases too. What the user has set wins over it."""
    settings, package = read_settings(folder, **flags), read_package(folder)
    if not package:
        return settings, None
    own = {key for key, value in flags.items() if value is not None}
    own |= read_problem_toml(folder).keys()
    if own & {"checker", "interactor"}:  # the user's program has the user's protocol
        own |= {"checker", "protocol"}
    if "interactor" in own:
        own.add("io")
    stated = {key: value for key, value in package.settings.items() if key not in own}

    changes: dict[str, Any] = {}
    if "tolerance" in own:
        changes |= {"tolerance": settings.tolerance, "absolute": None, "relative": None}
    if "ignore_case" in own:
        changes["ignore_case"] = settings.ignore_case
    if "compare" in own:
        changes |= {"by_lines": settings.compare == "lines", "exact_spacing": False}
    cases = [
        case._replace(
            comparison=case.comparison and case.comparison._replace(**changes)
        )
        for case in package.suite.cases
    ]
    return settings._replace(**stated), package.suite._replace(cases=cases)


def program_of(
    pool: Pool | None, code: bytes, settings: Settings, asked: str | None
) -> Program:
    """On the Python asked for, or else the target's. With a pool, that is tried."""
    python = sys.executable
    if asked or settings.target:
        from cpkit.workspace.interpreters import choose_interpreter

        python, notice = choose_interpreter(asked, settings.target)
        notify_once(notice)
    if pool and python not in _working_pythons:
        try_interpreter(pool.runners[0], python)
        _working_pythons.add(python)
    return Program(
        code,
        python,
        settings.site_packages,
        settings.packages,
        settings.local,
        settings.python_flags,
        settings.bare_exit,
    )


def limits_of(settings: Settings) -> Limits:
    limits = Limits(settings.time_limit, settings.memory_limit)
    if settings.output_limit:
        limits = limits._replace(output=int(settings.output_limit * MB))
    stack, ceiling = settings.stack_limit, stack_ceiling()
    if stack and not ceiling:
        notify_once("warning: stack_limit has no effect on this system")
    elif stack and stack > ceiling:
        notify_once(f"warning: this system holds stack_limit down to {ceiling:g} MB")
    return limits._replace(stack=stack and min(stack, ceiling))


def rules_of(pool: Pool, settings: Settings, folder: Path) -> Rules:
    require_file_names(settings, folder)
    if settings.io == "interactive" and not settings.interactor:
        raise NoInteractor(folder)
    if settings.interactor and settings.checker and settings.protocol != "testlib":
        cause = 'a checker can follow an interactor only with protocol = "testlib"'
        raise KitError(settings.checker, cause)
    for doubt in _doubts(settings):
        notify_once(f"{shown(folder)}: warning: {doubt}")

    def referee(role: str, path: str, decides: bool) -> Referee | None:
        if not path:
            return None
        found = find_referee(role, path, settings.protocol)
        if decides:
            found = vetted(pool.runners[0], found)
        if found.doubt:
            notify_once(f"{shown(path)}: warning: {found.doubt}")
        return found

    return Rules(
        limits_of(settings),
        Comparison(
            settings.compare == "lines", settings.ignore_case, settings.tolerance
        ),
        referee("checker", settings.checker, decides=True),
        referee("interactor", settings.interactor, decides=not settings.checker),
        settings.input_file,
        settings.output_file,
    )


def _doubts(settings: Settings) -> Iterator[str]:
    if (settings.tolerance or 0) >= 1:
        yield f"a tolerance of {settings.tolerance:g} accepts most numbers"
    if settings.time_limit >= 250:
        yield f"the time limit of {settings.time_limit:g} is in seconds"
    if (memory := settings.memory_limit) > LARGEST_MEMORY_LIMIT:
        unit, scale = ("bytes", MB) if memory > 8 * MB else ("KB", 1024)
        meant = f"if it was meant in {unit}, write {memory / scale:.0f}"
        yield f"the memory limit of {memory:.0f} is in MB; {meant}"


def show_fault(error: RefereeError) -> None:
    """What a checker or an interactor choked on."""
    rejected = error.outcome._replace(verdict="WA").abridged()  # so the output is shown
    print_details(rejected, lambda line: (Path(error.path), line))


def origin_in(file: Path, code: bytes) -> Origin:
    """Lines of a bundle lead to its sources while those are unchanged."""

    @functools.cache
    def table() -> dict[int, tuple[Path, int]]:
        # Only a traceback is worth loading the bundler.
        from cpkit.workspace.bundles.recipe import trace

        return trace(file, code)

    return lambda line: table().get(line, (file, line))
