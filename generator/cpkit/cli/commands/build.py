"""`cpkit build`. It loads the bundler only if something may have changed."""

import argparse
import time
from functools import partial

from cpkit.cli.choice import chosen
from cpkit.cli.output.terminal import WELL, attempt, notify
from cpkit.errors import shown
from cpkit.workspace.problems import Problem
from cpkit.workspace.receipt import record, recorded_warnings


def run(options: argparse.Namespace) -> int:
    job = _check if options.check else partial(_build, force=options.force)
    # A hand edit must not be discarded from a problem that was only guessed.
    named = chosen(options.names, options.target, may_guess=not options.force)
    problems = [p for p in named if options.names or p.source.exists()]
    return max((attempt(partial(job, problem)) for problem in problems), default=WELL)


def rebuild(problem: Problem, force: bool = False) -> None:
    if (warnings := recorded_warnings(problem)) is not None:
        for warning in warnings:
            notify(warning)
        return
    began = time.time()
    from cpkit.cli.refresh import refresh

    if recipe := refresh(problem, force):
        draft = recipe.draft
        record(problem, [*draft.inputs, *draft.searched], draft.warnings, began)


def _build(problem: Problem, force: bool) -> int:
    before = problem.pasted()
    rebuild(problem, force)
    if (after := problem.pasted()) != before:
        print(f"{shown(problem.bundle)}: {len(after)} bytes")
    return WELL


def _check(problem: Problem) -> int:
    from cpkit.cli.refresh import check

    return check(problem)
