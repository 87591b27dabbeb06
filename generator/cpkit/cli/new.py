"""`cpkit new`."""

import argparse
import re
from pathlib import Path

from cpkit.cli.terminal import WELL
from cpkit.errors import KitError, shown
from cpkit.workspace.problems import Problem, find_workspace
from cpkit.workspace.scaffold import is_reserved, scaffold
from cpkit.workspace.settings import Settings


def run(options: argparse.Namespace) -> int:
    name: str = options.names[0]
    if not re.fullmatch(r"[^\W_][\w-]{0,63}", name):
        cause = "a name is up to 64 letters, digits, _ and -, such as two_sum"
        raise KitError(repr(name), cause)
    if is_reserved(name):
        raise KitError(
            f"{name}.py", f"Python or the system has that name; try {name}_1"
        )
    problem = Problem(find_workspace(Path.cwd()) or Path.cwd(), name)
    scaffold(problem, Settings(title=name))
    print(f"Write {shown(problem.source)}")
    print(f"Put sample-1.in and sample-1.out in {shown(problem.folder)}/")
    return WELL
