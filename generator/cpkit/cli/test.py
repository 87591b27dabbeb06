"""`cpkit test`."""

import argparse
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from cpkit.cli.build import refresh
from cpkit.cli.choice import chosen
from cpkit.cli.judging import judge_folder, open_pool, origin_in
from cpkit.cli.report import Result, overall, print_json, print_problem
from cpkit.cli.terminal import FAILED, REJECTED, WELL, attempt
from cpkit.cli.watch import watch
from cpkit.errors import KitError
from cpkit.judge.runner import Pool
from cpkit.workspace.problems import Problem
from cpkit.workspace.settings import read_settings


def run(options: argparse.Namespace) -> int:
    problems = chosen(options.names)
    if not problems:
        raise KitError(Path.cwd(), "no problems to judge; try `cpkit new NAME`")
    job = partial(_test_all, problems, options)
    return watch(problems, job) if options.watch else job()


def _test_all(problems: list[Problem], options: argparse.Namespace) -> int:
    width = max(len(problem.name) for problem in problems)
    everything: list[Result] = []

    def test(problem: Problem) -> int:
        code = fresh_code(problem)
        results = judge_problem(pool, problem, code, options.python)
        everything.extend(results)
        if not options.json:
            origin = origin_in(problem.bundle, code)
            print_problem(results, origin, width, options.verbose)
        return WELL if overall(results) == "AC" else REJECTED

    with open_pool(options.python) as pool:
        status = max(attempt(partial(test, problem)) for problem in problems)
    if options.json and status != FAILED:
        print_json(everything)
    return status


def fresh_code(problem: Problem) -> bytes:
    """The bytes to paste, rebuilt if need be."""
    is_own = refresh(problem) is None
    code, limit = (
        problem.bundle.read_bytes(),
        read_settings(problem.folder).source_limit,
    )
    if is_own and len(code) > limit:
        raise KitError(
            problem.bundle, f"{len(code)} bytes, and source_limit is {limit}"
        )
    return code


def judge_problem(
    pool: Pool, problem: Problem, code: bytes, pythons: Sequence[str]
) -> list[Result]:
    settings = read_settings(problem.folder)
    return judge_folder(pool, problem.name, code, problem.folder, settings, pythons)
