"""`cpkit judge`."""

import argparse

from cpkit.cli.judging import open_pool
from cpkit.cli.session import Manner, Session, Submission

_SETTINGS = "time_limit memory_limit tolerance checker interactor protocol target"


def run(options: argparse.Namespace) -> int:
    submission = Submission(options.file.name, options.file, options.file.read_bytes())
    flags = {key: vars(options)[key] for key in _SETTINGS.split()}
    with open_pool() as pool:
        session = Session(pool, Manner(options.python, options.json, options.verbose))
        session.attempt(lambda: session.judge(submission, options.cases, **flags))
    return session.finish()
