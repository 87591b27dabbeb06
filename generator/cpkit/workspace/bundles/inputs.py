"""The files on which a problem's verdict depends, besides those in its own folder."""

import contextlib
import os
from pathlib import Path

from cpkit.errors import KitError
from cpkit.workspace.bundles.recipe import libraries_of, recipe_for
from cpkit.workspace.problems import Problem
from cpkit.workspace.settings.layers import (
    Settings,
    read_workspace_settings,
    settings_of,
)


class Inputs:
    def __init__(self) -> None:
        self.files: set[Path] = set()
        self.folders: set[Path] = set()  # where a new module would matter

    def add(self, problem: Problem) -> None:
        """Add what a problem depends on now. If it is broken, add what may cure it."""
        above = problem.root, *problem.root.parents
        self.files |= {problem.source, *(folder / "pyproject.toml" for folder in above)}
        try:
            settings = settings_of(problem)
            self._add_referees(problem, settings)
            if problem.source.exists():
                draft = recipe_for(problem, settings).draft
                self.files.update(draft.inputs)
                self.folders.update(draft.searched)
            else:
                self.files.add(problem.bundle)
        except KitError as error:
            if not os.path.isdir(error.path):
                self.files.add(Path(error.path))
            for folder in library_folders(problem.root):
                modules = list(folder.rglob("*.py"))
                self.files.update(modules)
                self.folders |= {folder, *(path.parent for path in modules)}
        except OSError:
            pass  # judging it reports the error

    def _add_referees(self, problem: Problem, settings: Settings) -> None:
        for program in map(Path, filter(None, [settings.checker, settings.interactor])):
            self.files.add(program)
            if program.parent != problem.folder:  # add what it may import or include
                self.files.update(
                    program.parent.glob("*.py"), program.parent.glob("*.h*")
                )


def library_folders(root: Path) -> list[Path]:
    """Where the workspace's modules may be, starting with the folder of its sources."""
    folders = [root / "solutions" / "src"]
    with contextlib.suppress(KitError):
        libraries = libraries_of(read_workspace_settings(root))
        folders += [*libraries.folders, *libraries.snippets]
    return folders
