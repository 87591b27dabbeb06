"""`cpkit build`."""

import argparse
from functools import partial

from cpkit.cli.choice import chosen
from cpkit.cli.output.terminal import REJECTED, WELL, attempt, notify, warned
from cpkit.errors import shown
from cpkit.workspace.bundles.freshness import refresh, staleness
from cpkit.workspace.problems import Problem
from cpkit.workspace.settings.layers import settings_of


def run(options: argparse.Namespace) -> int:
    job = _check if options.check else partial(_build, force=options.force)
    # A hand edit must not be discarded from a problem that was only guessed.
    named = chosen(options.names, options.target, may_guess=not options.force)
    problems = [p for p in named if options.names or p.source.exists()]
    return max((attempt(partial(job, problem)) for problem in problems), default=WELL)


def _build(problem: Problem, force: bool) -> int:
    before = problem.pasted()
    after = warned(refresh(problem, settings_of(problem), force)).code
    if after != before:
        print(f"{shown(problem.bundle)}: {len(after)} bytes")
    return WELL


def _check(problem: Problem) -> int:
    if reason := warned(staleness(problem, settings_of(problem))):
        notify(f"{shown(problem.bundle)}: {reason}")
        return REJECTED
    return WELL
