"""`cpkit judge`."""

import argparse

from cpkit.cli.session import Manner, Session, Submission
from cpkit.judge import Pool

_SETTINGS = "time_limit memory_limit tolerance checker interactor protocol target"


def run(options: argparse.Namespace) -> int:
    submission = Submission(options.file.name, options.file, options.file.read_bytes())
    flags = {key: vars(options)[key] for key in _SETTINGS.split()}
    with Pool() as pool:
        session = Session(pool, Manner(options.python, options.json, options.verbose))
        session.attempt(lambda: session.judge(submission, options.cases, **flags))
    return session.finish()
