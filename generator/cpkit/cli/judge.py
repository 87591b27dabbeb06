"""`cpkit judge`."""

import argparse

from cpkit.cli.judging import judge_folder, open_pool, origin_in
from cpkit.cli.report import overall, print_json, print_problem
from cpkit.cli.terminal import REJECTED, WELL
from cpkit.workspace.settings import read_settings


def run(options: argparse.Namespace) -> int:
    code, name = options.file.read_bytes(), options.file.name
    keys = "time_limit", "memory_limit", "tolerance", "checker"
    flags = {key: vars(options)[key] for key in keys if vars(options)[key] is not None}
    settings = read_settings(options.cases)._replace(**flags)
    with open_pool(options.python) as pool:
        results = judge_folder(
            pool, name, code, options.cases, settings, options.python
        )
    if options.json:
        print_json(results)
    else:
        print_problem(
            results, origin_in(options.file, code), len(name), options.verbose
        )
    return WELL if overall(results) == "AC" else REJECTED
