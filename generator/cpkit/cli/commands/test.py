"""`cpkit test`."""

import argparse
from functools import partial
from pathlib import Path

from cpkit.cli.choice import chosen, chosen_one
from cpkit.cli.judging import NoInteractor, open_pool
from cpkit.cli.output.terminal import notify
from cpkit.cli.refresh import refresh
from cpkit.cli.session import Manner, Session, Submission
from cpkit.cli.watch import watch
from cpkit.errors import KitError
from cpkit.workspace.problems import Problem
from cpkit.workspace.settings.layers import settings_of


def run(options: argparse.Namespace) -> int:
    if options.case is not None and not options.names:
        problems = [chosen_one(None, options.target)]
    else:
        problems = chosen(options.names, options.target)
    if not problems:
        raise KitError(Path.cwd(), "no problems to judge; try `cpkit new NAME`")
    job = partial(_test_all, problems, options)
    return watch(problems, job) if options.watch else job()


def _test_all(problems: list[Problem], options: argparse.Namespace) -> int:
    width = max(len(problem.name) for problem in problems)
    manner = Manner(options.python, options.json, options.verbose, options.case, width)

    def test(problem: Problem) -> None:
        try:
            judge_problem(session, problem, fresh_code(problem))
        except NoInteractor as error:
            if options.names:
                raise
            notify(str(error))  # it was not asked for, and must not fail the others
            session.not_judged.append(problem.name)

    with open_pool() as pool:
        session = Session(pool, manner)
        for problem in problems:
            session.attempt(partial(test, problem))
    return session.finish()


def fresh_code(problem: Problem) -> bytes:
    """The bytes to paste, rebuilt if need be."""
    is_own = refresh(problem) is None
    code, limit = problem.bundle.read_bytes(), settings_of(problem).source_limit
    if is_own and len(code) > limit:
        raise KitError(
            problem.bundle, f"{len(code)} bytes, and source_limit is {limit}"
        )
    return code


def judge_problem(session: Session, problem: Problem, code: bytes) -> None:
    submission = Submission(problem.name, problem.bundle, code, is_problem=True)
    session.judge(submission, problem.folder, target=problem.target)
