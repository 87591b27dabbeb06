"""`cpkit stress`."""

import argparse
import random

from cpkit.cli.choice import chosen_one
from cpkit.cli.output.report import (
    advise_on_time_out,
    format_row,
    overall,
    print_details,
    print_problem,
    show_fault,
)
from cpkit.cli.output.terminal import REJECTED, WELL, Progress, printable, warn, warned
from cpkit.cli.worst_cases import WorstCases
from cpkit.errors import shown
from cpkit.judge import (
    Batch,
    Hunt,
    Pool,
    Program,
    RefereeError,
    Result,
    Source,
)
from cpkit.workspace.importing.scaffold import save_failure
from cpkit.workspace.judging import Setup, program_of, set_up
from cpkit.workspace.new_inputs import NewInputs
from cpkit.workspace.small_inputs import SmallInputs
from cpkit.workspace.submissions import Submission, submission_of

_BRUTE = """\
To check the answers, write {}, a plain solution that may be slow.
For the greatest sum of a subarray, it could be:

    n = int(input())
    a = list(map(int, input().split()))
    print(max(sum(a[i:j]) for j in range(n + 1) for i in range(j)))

A problem with many right answers needs a checker instead: write checker.py,
and add checker = "checker.py" to problem.toml.
"""


def run(options: argparse.Namespace) -> int:
    submission = warned(submission_of(chosen_one(options.name, options.target)))
    submission.require_fit()
    settings = submission.settings
    try:
        with Pool() as pool:
            setup = warned(
                set_up(pool, submission.folder, settings, submission.package)
            )
            program = warned(
                program_of(pool, submission.code, settings, options.python)
            )
            inputs = NewInputs(submission, setup.samples)
            _require_inputs(inputs)
            results = _try_small(pool, program, setup, inputs, options)
            programs = {options.python or "": program}
            if not results:
                _point_out_samples(
                    Batch(pool, submission.name, programs, setup.rules), setup
                )
            if not results and inputs.has_worst_cases:
                results = _try_largest(
                    Batch(pool, submission.name, programs, setup.rules), inputs
                )
    except RefereeError as error:
        show_fault(error)
        raise
    return WELL if overall(results) == "AC" else REJECTED


def _require_inputs(inputs: NewInputs) -> None:
    """The description must be sound, unless gen.py gives all that it would."""
    form = inputs.generator.form
    if inputs.has_description and not (form.has_small and form.has_largest):
        inputs.required()
    warn(inputs.doubts())
    if not (inputs.has_worst_cases or form.has_small):
        raise inputs.lack("defines no generate(rng), and prints nothing")


def _try_small(
    pool: Pool,
    program: Program,
    setup: Setup,
    inputs: NewInputs,
    options: argparse.Namespace,
) -> list[Result]:
    """Gives the failure, if there is one."""
    if not (inputs.generator.form.has_small or inputs.described):
        return []
    hunt = Hunt(pool, program, setup.rules, setup.brute)
    if not inputs.generator.form.has_small:
        source = SmallInputs(inputs.required(), hunt)
        results = _search(inputs.submission, hunt, source, setup, options)
        if results:
            print(
                "If the statement rules it out, delete it and narrow the description."
            )
        elif source.dropped_bounds:
            print("After that, no values at the bounds were tried.")
        return results
    with inputs.generator as generator:
        results = _search(inputs.submission, hunt, generator, setup, options)
    if not results and hunt.count == 1 < options.runs:
        print("gen.py gave the same input every time. Does it set a fixed seed?")
    return results


def _search(
    submission: Submission,
    hunt: Hunt,
    source: Source,
    setup: Setup,
    options: argparse.Namespace,
) -> list[Result]:
    """Report on the random inputs."""
    seed = random.randrange(10**6) if options.seed is None else options.seed
    print(f"{submission.name}: seed {seed}")
    with Progress() as progress:
        failure = hunt.search(source, setup.answered, seed, options.runs, progress)
    warn(hunt.warnings)
    if not failure:
        _print_agreement(hunt)
        return []
    needs_answer = setup.rules.needs_answers
    path = save_failure(
        submission.folder, failure.input, failure.expected, needs_answer
    )
    print("  " + format_row(path.stem, 0, failure))
    print_details(failure, submission.origin)
    note = "" if failure.expected is None else ", with its answer"
    print(f"Saved as {shown(path)}{note}.")
    results = [Result(submission.name, options.python or "", path.stem, failure)]
    advise_on_time_out(results, submission)
    return results


def _print_agreement(hunt: Hunt) -> None:
    count = hunt.count - hunt.skipped
    tried = f"{count} different inputs" if count > 1 else "the only input"
    if hunt.brute:
        print(f"It agrees with brute.py on {tried}.")
    elif hunt.checks_answers:
        referee = "interactor" if hunt.rules.interactor else "checker"
        print(f"The {referee} accepts it on {tried}.")
    else:
        print(f"It did not crash or exceed a limit on {tried}.")
        print("No answer was checked: with no brute.py, only crashes are looked for.\n")
        print(_BRUTE.format(shown(hunt.brute_path)))
    if hunt.skipped:
        print(f"Skipped {hunt.skipped} more, on which brute.py was too slow.")


def _point_out_samples(batch: Batch, setup: Setup) -> None:
    """A search that found nothing must not hide that a sample fails."""
    batch.judge_cases(setup.answered, lambda _: None, whole=False)
    for result in [r for r in batch.results if r.outcome.verdict != "AC"][:1]:
        verdict = f"{result.outcome.verdict} on {result.case}"
        print(printable(f"But it gets {verdict}, as `cpkit test {batch.name}` shows."))


def _try_largest(batch: Batch, inputs: NewInputs) -> list[Result]:
    worst, submission = WorstCases(batch, inputs), inputs.submission
    with Progress() as progress:
        worst.judge(batch.rules, progress)
    if batch.failures:
        raise batch.failures[0][1]
    kept = worst.keep_failure()
    if not batch.has_passed:
        print_problem(batch.results, submission.origin, width=0, verbose=False)
    worst.report()
    if not (inputs.generator.form.has_small or inputs.described):
        print("No answer was checked, since gen.py has no generate(rng).")
    advise_on_time_out(batch.results, submission, kept)
    warn(worst.warnings())
    return batch.results
