"""`cpkit stress`."""

import argparse
import random

from cpkit.cli.choice import chosen_one
from cpkit.cli.output.report import (
    advise_on_time_out,
    format_row,
    overall,
    print_details,
    print_largest_passed,
    print_problem,
    show_fault,
)
from cpkit.cli.output.terminal import REJECTED, WELL, Progress, warn, warned
from cpkit.errors import KitError, shown
from cpkit.judge import (
    Batch,
    Generator,
    Hunt,
    Pool,
    RefereeError,
    Result,
    Source,
    require_python,
)
from cpkit.workspace.bundles.freshness import ready_to_judge
from cpkit.workspace.importing.scaffold import save_failure
from cpkit.workspace.judging import Origin, Setup, origin_in, program_of, set_up
from cpkit.workspace.problems import Problem

_GEN = """\
{} makes the inputs. Start from this, or from any script that prints one:

    from snippets.inputs import lines

    def generate(rng):  # one small input
        n = rng.randint(1, 8)
        return lines(n, [rng.randint(1, 9) for _ in range(n)])

    def largest(rng):  # optional: the slowest input
        return lines(200000, [10**9] * 200000)
"""
_BRUTE = """\
{} gives the right answers, however slowly. Start from this:

    n = int(input())
    a = list(map(int, input().split()))
    print(max(sum(a[i:j]) for j in range(n + 1) for i in range(j)))

A problem with many right answers needs a checker instead: write checker.py,
and add checker = "checker.py" to problem.toml.
"""


def run(options: argparse.Namespace) -> int:
    problem = chosen_one(options.name, options.target)
    code, draft = warned(ready_to_judge(problem))
    origin = origin_in(problem.bundle, code)
    results: list[Result] = []
    try:
        with Pool() as pool:
            setup = warned(set_up(pool, problem))
            program = warned(program_of(pool, code, setup.settings, options.python))
            gen = problem.folder / "gen.py"
            with Generator(gen, setup.settings.import_folders) as generator:
                _require_inputs(generator, setup)
                if generator.form.has_small:
                    hunt = Hunt(pool, program, setup.rules, setup.brute)
                    results = _search(problem, hunt, generator, setup, options, origin)
                if not results and generator.form.has_largest:
                    programs = {options.python or "": program}
                    batch = Batch(pool, problem.name, programs, setup.rules)
                    results = _try_largest(batch, generator, origin)
    except RefereeError as error:
        show_fault(error)
        raise
    advise_on_time_out(results, draft, options.target, can_profile=True)
    return WELL if overall(results) == "AC" else REJECTED


def _require_inputs(generator: Generator, setup: Setup) -> None:
    """With nothing to try, show how to start each file that is missing."""
    if generator.form.has_small or generator.form.has_largest:
        return
    require_python(generator.path)
    print(_GEN.format(shown(generator.path)))
    if setup.rules.needs_answers and not setup.brute.path.is_file():
        print(_BRUTE.format(shown(setup.brute.path)))
    if generator.path.is_file():
        raise KitError(generator.path, "defines no generate(rng), and prints nothing")
    raise KitError(generator.path, "no such file; write one like the example")


def _search(
    problem: Problem,
    hunt: Hunt,
    source: Source,
    setup: Setup,
    options: argparse.Namespace,
    origin: Origin,
) -> list[Result]:
    """Report on the random inputs. Gives the failure, if there is one."""
    seed = random.randrange(10**6) if options.seed is None else options.seed
    print(f"{problem.name}: seed {seed}")
    with Progress() as progress:
        failure = hunt.search(source, setup.samples, seed, options.runs, progress)
    warn(hunt.warnings)
    if not failure:
        _print_agreement(hunt)
        if hunt.count == 1 < options.runs:
            print("gen.py gave the same input every time. Does it set a fixed seed?")
        return []
    needs_answer = setup.rules.needs_answers
    path = save_failure(problem.folder, failure.input, failure.expected, needs_answer)
    print("  " + format_row(path.stem, 0, failure))
    print_details(failure, origin)
    note = "" if failure.expected is None else ", with its answer"
    print(f"Saved as {shown(path)}{note}.")
    return [Result(problem.name, options.python or "", path.stem, failure)]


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


def _try_largest(batch: Batch, generator: Generator, origin: Origin) -> list[Result]:
    with Progress() as progress:
        progress("running gen.py")
        batch.judge_largest(generator.largest(), batch.rules, progress)
    if batch.failures:
        raise batch.failures[0][1]
    if not batch.has_passed:
        print_problem(batch.results, origin, width=0, verbose=False)
    print_largest_passed(batch.results)
    if not generator.form.has_small:
        print("No answer was checked, since gen.py has no generate(rng).")
    return batch.results
