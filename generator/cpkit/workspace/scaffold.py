"""Create a problem's files. Nothing that exists is replaced."""

import json
import keyword
import os
import re
import sys
from collections.abc import Sequence

from cpkit.errors import KitError
from cpkit.files import create
from cpkit.workspace.problems import Problem
from cpkit.workspace.settings import Settings

_TEMPLATE = b'''\
"""The rule, and the idea."""

import sys


def main() -> None:
    numbers = list(map(int, sys.stdin.buffer.read().split()))
    raise NotImplementedError(numbers)


if __name__ == "__main__":
    main()
'''
_ALWAYS_WRITTEN = "title", "url", "time_limit", "memory_limit"
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def is_reserved(name: str) -> bool:
    """A source called `queue.py` would hide that module from the sources beside it."""
    modules = {*sys.stdlib_module_names, "snippets"}
    return (
        name in modules
        or keyword.iskeyword(name)
        or bool(_WINDOWS_DEVICES.fullmatch(name))
    )


def scaffold(
    problem: Problem, settings: Settings, samples: Sequence[tuple[str, str]] = ()
) -> None:
    for path in problem.source, problem.bundle:
        if os.path.lexists(path):
            raise KitError(path, "exists already; choose another name")
    files = {"problem.toml": _toml(settings)}
    for number, (given, expected) in enumerate(samples, 1):
        files |= {f"sample-{number}.out": expected, f"sample-{number}.in": given}
    for name, text in files.items():
        create(problem.folder / name, text.encode(errors="replace"))
    create(problem.source, _TEMPLATE)


def _toml(settings: Settings) -> str:
    # JSON's strings and numbers are TOML's too, but for a raw DEL.
    return "".join(
        f"{key} = {json.dumps(value, ensure_ascii=False)}\n".replace("\x7f", "\\u007f")
        for key, value in settings._asdict().items()
        if key in _ALWAYS_WRITTEN or value != Settings._field_defaults[key]
    )
