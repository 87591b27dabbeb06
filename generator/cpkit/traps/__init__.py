"""Finds what passes here and fails on the judge.

Every module beside this one whose name has no leading underscore is a trap. It has a
function `find(scene, runner)`, which yields a `Trap` for each line at fault.
"""

import contextlib
import importlib
import os
import re
from pathlib import Path

from cpkit.judge import Pool, Runner
from cpkit.traps._scene import Scene, Subject, Trap, WorstCase

__all__ = ["Subject", "Trap", "WorstCase", "find_traps"]

_HERE = Path(__file__).resolve().parent
_OUR_SNIPPETS = _HERE.parents[1] / "snippets"
_SILENCER = re.compile(rb"#\s*cpkit:\s*ok\b")


def find_traps(pool: Pool, subject: Subject) -> list[Trap]:
    """In the order of their files and lines. A trap that goes wrong says nothing."""
    files = sorted(os.listdir(_HERE))
    names = [file[:-3] for file in files if re.fullmatch(r"[a-z]\w*\.py", file)]
    finders = [importlib.import_module(f"{__name__}.{name}").find for name in names]
    try:
        scene = Scene(subject)
    except Exception:  # a hand-written file may have syntax that our Python lacks
        return []

    def search(runner: Runner, index: int) -> list[Trap]:
        with contextlib.suppress(Exception):
            traps = finders[index](scene, runner)
            return [trap for trap in traps if _is_wanted(scene, trap)]
        return []

    found = pool.map(search, range(len(finders)))
    return sorted({trap for traps in found for trap in traps})


def _is_wanted(scene: Scene, trap: Trap) -> bool:
    if trap.path.resolve().is_relative_to(_OUR_SNIPPETS):
        return False
    line = trap.path.read_bytes().splitlines()[trap.line - 1]
    return not _SILENCER.search(line) and trap[:2] not in scene.unused_places
