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
from cpkit.traps._scene import Scene, Subject, Trap

__all__ = ["Subject", "Trap", "find_traps"]

_HERE = Path(__file__).resolve().parent
_OUR_SNIPPETS = _HERE.parents[1] / "snippets"
_SILENCER = re.compile(rb"#\s*cpkit:\s*ok\b")


def find_traps(pool: Pool, subject: Subject) -> list[Trap]:
    """In the order of their files and lines. A trap that goes wrong says nothing."""
    files = sorted(os.listdir(_HERE))
    names = [file[:-3] for file in files if re.fullmatch(r"[a-z]\w*\.py", file)]
    modules = [importlib.import_module(f"{__name__}.{name}") for name in names]

    def search(runner: Runner, index: int) -> list[Trap]:
        with contextlib.suppress(Exception):
            return list(filter(_is_wanted, modules[index].find(scene, runner)))
        return []

    try:
        scene = Scene(subject)
    except Exception:  # a hand-written file may have syntax that our Python lacks
        return []
    found = pool.map(search, range(len(modules)))
    return sorted({trap for traps in found for trap in traps})


def _is_wanted(trap: Trap) -> bool:
    if trap.path.resolve().is_relative_to(_OUR_SNIPPETS):
        return False
    lines = trap.path.read_bytes().splitlines()
    return not any(map(_SILENCER.search, lines[trap.line - 1 : trap.line]))
