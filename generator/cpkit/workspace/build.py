"""From a source to the file that is pasted: header, size limit, freshness."""

import contextlib
import os
import re
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path

from cpkit.bundle import Draft, Libraries, comment, formatted
from cpkit.errors import KitError
from cpkit.workspace.problems import Problem, find_workspace
from cpkit.workspace.settings import Settings, read_workspace_settings, settings_of
from cpkit.workspace.stamp import digest, recipe_of, seal, stamp_line


def libraries_of(
    root: Path | None, folders: Sequence[Path] = (), installed: Sequence[str] = ()
) -> Libraries:
    """Those given, then those of the workspace, if there is one."""
    if not root:
        return Libraries(folders, installed)
    own = read_workspace_settings(root)
    snippets = [root / "snippets", root / "generator" / "snippets"]
    return Libraries([*folders, *own.lib], [*installed, *own.inline], snippets)


class Recipe:
    """All that decides a bundle's text."""

    def __init__(
        self,
        source: Path,
        libraries: Libraries,
        settings: Settings | None = None,
        label: str = "",
    ) -> None:
        self.libraries = libraries
        self.draft = Draft(source, libraries)
        self.limit = settings.source_limit if settings else None
        about = (
            [settings.title or source.stem, settings.url, settings.note]
            if settings
            else []
        )
        about.append(
            f"Generated from {label or source.name}: edit that file, not this one."
        )
        # No line of outside text may pass for the stamp.
        lines = [
            comment(text).replace("# cpkit ", "#  cpkit ") for text in about if text
        ]
        self.about = "".join(line + "\n" for line in lines)

    @cached_property
    def lean_draft(self) -> Draft:
        return Draft(self.draft.source, self.libraries, lean=True)

    def draft_behind(self, bundle: bytes) -> Draft | None:
        """The draft that a file was made from; None if it is stale or was edited."""
        recipe = recipe_of(bundle)
        if recipe == self._digest(self.draft):
            return self.draft
        if recipe and self.limit and recipe == self._digest(self.lean_draft):
            return self.lean_draft
        return None

    def bundle(self) -> bytes:
        data = self._finish(self.draft)
        if self.limit and len(data) > self.limit:
            data = self._finish(self.lean_draft)
            if len(data) > self.limit:
                raise KitError(
                    self.draft.source,
                    f"its bundle takes {len(data)} bytes even without the libraries'"
                    f" comments, and source_limit is {self.limit}",
                )
        return data

    def _digest(self, draft: Draft) -> str:
        # A lean bundle is stale too once the full one might fit.
        full = "" if draft is self.draft else self.draft.text
        return digest(f"{self.limit}\n{self.about}{draft.text}{full}".encode())

    def _finish(self, draft: Draft) -> bytes:
        header = f"{self.about}{stamp_line(self._digest(draft))}\n\n"
        return seal(formatted(draft, header).encode())


def recipe_for(problem: Problem) -> Recipe:
    label = problem.source.relative_to(problem.root).as_posix()
    settings = settings_of(problem)
    return Recipe(problem.source, libraries_of(problem.root), settings, label)


def without_helpers(problems: list[Problem]) -> list[Problem]:
    """A source with no folder that another imports is a module, not a problem."""
    doubtful = {p.source for p in problems if not p.folder.exists()}
    imported: set[Path] = set()
    for problem in problems if doubtful else []:
        with contextlib.suppress(KitError):  # reported when that problem is built
            imported.update(recipe_for(problem).draft.inputs[1:])
    return [
        p
        for p in problems
        if p.source not in doubtful or p.source.resolve() not in imported
    ]


def is_hand_written(path: Path) -> bool:
    """Only a file that is as we wrote it, or empty, may be replaced unasked."""
    data = path.read_bytes() if path.is_file() else b""
    return bool(data) and not recipe_of(data)


def trace(file: Path, code: bytes) -> dict[int, tuple[Path, int]]:
    """For each line of a bundle, the user's file and line, if they still match."""
    named = re.search(rb"^# Generated from (.+): edit that file", code, re.MULTILINE)
    root = find_workspace(file.parent) or find_workspace(Path.cwd())
    name = os.fsdecode(named[1]) if named else ""

    def plain_recipe(source: Path) -> Recipe:
        return Recipe(source, libraries_of(root))

    makers: list[Callable[[], Recipe]] = []
    if root:
        makers.append(partial(recipe_for, Problem(root, file.stem)))
    for folder in file.parent, Path.cwd():
        makers.append(partial(plain_recipe, folder / name))
    for make in makers if named else []:
        with contextlib.suppress(KitError, OSError):
            if draft := make().draft_behind(code):
                return draft.origins(code.decode("utf-8-sig"))
    return {}
