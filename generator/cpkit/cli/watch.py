"""`cpkit test --watch`: run a job again whenever one of its files is saved."""

import contextlib
import os
import re
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from cpkit.cli.output.terminal import WELL, attempt, forget_warnings, notify
from cpkit.errors import KitError
from cpkit.workspace.bundles.recipe import libraries_of, recipe_for
from cpkit.workspace.problems import Problem
from cpkit.workspace.settings.layers import settings_of

POLL = 0.1  # seconds; polling a few dozen files works on every disk and editor
# Editors' and Python's own files, and those that only `stress` reads.
_IGNORED = re.compile(r"[.#].*|.*~|__pycache__|gen\.py|brute\.py")
State = dict[Path, tuple[int, int, int]]


def watch(problems: list[Problem], job: Callable[[], int]) -> int:
    files: set[Path] = set()
    folders: set[Path] = set()
    try:
        while True:
            for problem in problems:
                _learn(problem, files, folders)
            judged = _state(problems, files, folders)  # first, so no save is missed
            forget_warnings()
            attempt(job)
            notify("Watching for changes; Ctrl-C stops.")
            while (seen := _state(problems, files, folders)) == judged:
                time.sleep(POLL)
            while seen != judged:  # an editor may save in several steps
                time.sleep(POLL / 2)
                judged, seen = seen, _state(problems, files, folders)
            notify("")
    except KeyboardInterrupt:
        return WELL


def _learn(problem: Problem, files: set[Path], folders: set[Path]) -> None:
    """Add the files that a problem depends on now, or the one that is broken."""
    files |= {problem.source, problem.root / "pyproject.toml"}
    try:
        settings = settings_of(problem)
        for program in map(Path, filter(None, [settings.checker, settings.interactor])):
            # It may be outside the problem's folder, with what it imports or includes.
            helpers = [*program.parent.glob("*.py"), *program.parent.glob("*.h*")]
            files.add(program)
            files.update(helpers if program.parent != problem.folder else [])
        if problem.source.exists():
            draft = recipe_for(problem).draft
            files.update(draft.inputs)
            folders.update(draft.searched)
        else:
            files.add(problem.bundle)
    except KitError as error:
        if not os.path.isdir(error.path):
            files.add(Path(error.path))
        # The cure may be in any module.
        folders.update(_library_folders(problem))
        files.update(path for folder in folders for path in folder.glob("*.py"))
    except OSError:
        pass  # the job reports it


def _library_folders(problem: Problem) -> list[Path]:
    """Where the module that a failed build was missing may appear."""
    roots = [problem.source.parent]
    with contextlib.suppress(KitError):
        libraries = libraries_of(problem.root)
        roots += [*libraries.folders, *libraries.snippets]
    return [*roots, *(path.parent for root in roots for path in root.rglob("*.py"))]


def _state(problems: list[Problem], files: set[Path], folders: set[Path]) -> State:
    state: State = {}
    with contextlib.suppress(OSError):  # a folder may vanish as it is read
        # A new module may be one that an import was missing, or hide another.
        for folder in folders:
            state |= dict.fromkeys(folder.glob("[!.]*.py"), (0, 0, 0))
        for place in [*files, *(problem.folder for problem in problems)]:
            for path in _files_at(place):
                status = path.stat()
                state[path] = status.st_mtime_ns, status.st_size, status.st_ino
    return state


def _files_at(place: Path) -> Iterator[Path]:
    """A file itself, or those in a folder. A case may have any name, or no suffix."""
    if place.is_file():
        yield place
    visited = set()
    for folder, subfolders, names in os.walk(place, followlinks=True):
        if (real := os.path.realpath(folder)) in visited:  # a loop of links
            subfolders.clear()
            continue
        visited.add(real)
        subfolders[:] = [name for name in subfolders if not _IGNORED.fullmatch(name)]
        paths = (Path(folder, name) for name in names if not _IGNORED.fullmatch(name))
        yield from filter(Path.is_file, paths)
