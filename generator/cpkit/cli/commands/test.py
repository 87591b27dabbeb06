"""`cpkit test`."""

import argparse
from functools import partial
from pathlib import Path

from cpkit.cli.choice import chosen, chosen_one
from cpkit.cli.output.terminal import notify, warned
from cpkit.cli.session import Manner, Session
from cpkit.cli.watch import watch
from cpkit.errors import KitError
from cpkit.judge import Pool
from cpkit.workspace.bundles.freshness import ready_to_judge
from cpkit.workspace.judging import NoInteractor
from cpkit.workspace.problems import Problem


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
            session.judge_problem(problem, warned(ready_to_judge(problem)))
        except NoInteractor as error:
            if options.names:
                raise
            notify(str(error))  # it was not asked for, and must not fail the others
            session.not_judged.append(problem.name)

    with Pool() as pool:
        session = Session(pool, manner)
        for problem in problems:
            session.attempt(partial(test, problem))
    return session.finish()
