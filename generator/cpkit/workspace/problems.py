"""A folder with `solutions/` and `tests/problems/`, and the problems in it."""

import os
from pathlib import Path
from typing import NamedTuple

from cpkit.errors import KitError, nearest


class Problem(NamedTuple):
    root: Path
    name: str

    @property
    def source(self) -> Path:
        return self.root / "solutions" / "src" / f"{self.name}.py"

    @property
    def bundle(self) -> Path:
        return self.root / "solutions" / f"{self.name}.py"

    @property
    def folder(self) -> Path:
        return self.root / "tests" / "problems" / self.name


def find_workspace(start: Path) -> Path | None:
    start = Path(os.path.abspath(start))
    for folder in [start, *start.parents]:
        if (folder / "solutions").is_dir() and (folder / "tests/problems").is_dir():
            return folder
    return None


def find_problems(names: list[str]) -> list[Problem]:
    """The named problems of the current workspace; with no names, all of them."""
    root = find_workspace(Path.cwd())
    if not root:
        cause = "no solutions/ and tests/problems/ here or above; try `cpkit new NAME`"
        raise KitError(Path.cwd(), cause)
    files = [*root.glob("solutions/*.py"), *root.glob("solutions/src/*.py")]
    folders = filter(Path.is_dir, root.glob("tests/problems/*"))
    found = {file.stem for file in files} | {folder.name for folder in folders}
    known = sorted(name for name in found if not name.startswith((".", "__")))
    names = [name if name in known else Path(name).stem for name in names]  # or a path
    for name in names:
        if name not in known:
            similar = nearest(name, known, cutoff=0.6)
            hint = f"did you mean {similar}?" if similar else "`cpkit new` makes one"
            raise KitError(Problem(root, name).source, f"no such problem; {hint}")
    return [Problem(root, name) for name in dict.fromkeys(names or known)]
