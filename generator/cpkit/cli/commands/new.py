"""`cpkit new`."""

import argparse
import os
import re
from functools import partial
from pathlib import Path

from cpkit.cli.output.terminal import WELL, attempt
from cpkit.errors import KitError, shown
from cpkit.workspace.importing.scaffold import is_reserved, scaffold, template_of
from cpkit.workspace.problems import Problem, find_workspace
from cpkit.workspace.settings.layers import Settings


def run(options: argparse.Namespace) -> int:
    root = find_workspace(Path.cwd()) or Path.cwd()
    template = template_of(root)
    problems = [Problem(root, name) for name in dict.fromkeys(options.names)]
    return max(attempt(partial(_new, problem, template)) for problem in problems)


def _new(problem: Problem, template: bytes) -> int:
    name = problem.name
    if not re.fullmatch(r"[^\W_][\w-]{0,63}", name):
        cause = "a name is up to 64 letters, digits, _ and -, such as two_sum"
        raise KitError(repr(name), cause)
    if is_reserved(name):
        cause = f"Python or the system has that name; try {name}_1"
        raise KitError(f"{name}.py", cause)
    for path in problem.source, problem.bundle:
        if os.path.lexists(path):
            raise KitError(path, "exists already; choose another name")
    scaffold(problem, Settings(title=name), template)
    print(f"Write {shown(problem.source)}")
    print(f"Put sample-1.in and sample-1.out in {shown(problem.folder)}{os.sep}")
    return WELL
