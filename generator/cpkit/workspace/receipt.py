"""Lets `build` and `run` see that nothing has changed without loading the bundler.

A receipt holds a digest of all that a build read. Commands that judge never rely on
one, and one that is missing or damaged costs only time.
"""

import contextlib
import json
import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from cpkit.files import replace
from cpkit.workspace.bundles.stamp import digest
from cpkit.workspace.problems import Problem, snippet_folders

_KIT = Path(__file__).parent.parent
_CLOCK_TICK = 0.05  # seconds by which a file's time may lag


def recorded_warnings(problem: Problem) -> list[str] | None:
    """Those of the last build, if the bundle is still fresh; otherwise None."""
    try:
        paths, seen, warnings = json.loads(_path(problem).read_bytes())
        return list(warnings) if seen == _digest(problem, paths) else None
    except (OSError, ValueError, TypeError):
        return None


def record(
    problem: Problem, read: Iterable[Path], warnings: list[str], began: float
) -> None:
    """`read` are the files and folders behind a build that `began` at that time."""
    settings = problem.folder / "problem.toml", problem.root / "pyproject.toml"
    paths = [*read, *settings, *snippet_folders(problem.root)]
    with contextlib.suppress(OSError):
        names = [str(path) for path in [*paths, problem.bundle]]
        seen = _digest(problem, names)
        # What was saved during the build may not be in the bundle.
        last_save = max(path.stat().st_mtime for path in paths if path.exists())
        if last_save < began - _CLOCK_TICK:
            replace(_path(problem), json.dumps([names, seen, warnings]).encode())


def _path(problem: Problem) -> Path:
    return problem.bundle.parent / "__pycache__" / f"{problem.name}.receipt"


def _digest(problem: Problem, paths: list[str]) -> str:
    own_files = [*_KIT.glob("*/*.*"), *_KIT.glob("bundle/*/*.*")]
    kit = max(path.stat().st_mtime_ns for path in own_files)  # an upgrade changes it
    # Warnings name files from the current folder.
    setting = problem, os.getcwd(), sys.path, kit
    return digest(ascii([setting, *_contents(paths)]).encode())


def _contents(paths: list[str]) -> Iterator[object]:
    for path in paths:
        if os.path.isdir(path):  # a new module in it may hide another
            for name in sorted(set(os.listdir(path)) - {"__pycache__"}):
                yield name, os.path.isfile(os.path.join(path, name, "__init__.py"))
        else:
            yield digest(Path(path).read_bytes()) if os.path.exists(path) else None
