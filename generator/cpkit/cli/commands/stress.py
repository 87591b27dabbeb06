"""`cpkit stress`."""

import argparse
import random

from cpkit.cli.choice import chosen_one
from cpkit.cli.output.report import format_row, offer_profile, print_details, show_fault
from cpkit.cli.output.terminal import REJECTED, WELL, Progress, warn, warned
from cpkit.errors import shown
from cpkit.judge import Generator, Hunt, Outcome, Pool, RefereeError, judge
from cpkit.workspace.bundles.freshness import ready_to_judge
from cpkit.workspace.importing.scaffold import save_failure
from cpkit.workspace.judging import Origin, origin_in, program_of, set_up


def run(options: argparse.Namespace) -> int:
    problem = chosen_one(options.name, options.target)
    code = warned(ready_to_judge(problem)).code
    origin = origin_in(problem.bundle, code)
    seed = random.randrange(10**6) if options.seed is None else options.seed
    try:
        with Pool() as pool, Generator(problem.folder / "gen.py") as generator:
            settings, rules, samples = warned(set_up(pool, problem))
            program = warned(program_of(pool, code, settings, options.python))
            hunt = Hunt(pool, program, rules, problem.folder / "brute.py")
            generator.require("generate")
            print(f"{problem.name}: seed {seed}")
            with Progress() as progress:
                failure = hunt.search(generator, samples, seed, options.runs, progress)
            warn(hunt.warnings)
            if failure:
                path = save_failure(problem.folder, failure.input, failure.expected)
                _report(path.stem, failure, origin)
                note = "" if failure.expected is None else ", with its answer"
                print(f"Saved as {shown(path)}{note}.")
                return REJECTED
            print(_summary(hunt))
            if "largest" not in generator.functions:
                return WELL
            with Progress() as progress:
                progress("trying the largest input")
                rules, given = rules._replace(limits_only=True), generator.largest(seed)
                largest = judge(pool.runners[0], program, rules, given, None)
    except RefereeError as error:
        show_fault(error)
        raise
    if largest.warning:
        warn([f"warning: {largest.warning}"])
    if largest.verdict != "AC":
        _report("largest", largest, origin)
        if largest.verdict == "TLE":
            offer_profile(problem.name, ["--largest"], options.python, options.target)
        return REJECTED
    # Only the limits were checked, so it is not called accepted.
    figures = f"{largest.seconds:.2f} s, {largest.memory:.1f} MB"
    print(f"The largest input is within the limits: {figures}.")
    return WELL


def _report(name: str, outcome: Outcome, origin: Origin) -> None:
    print("  " + format_row(name, 0, outcome))
    print_details(outcome, origin)


def _summary(hunt: Hunt) -> str:
    tried = f"{hunt.count} different inputs" if hunt.count > 1 else "the only input"
    if hunt.brute:
        return f"It agrees with brute.py on {tried}."
    referee = "interactor" if hunt.rules.interactor else "checker"
    return f"The {referee} accepts it on {tried}."
