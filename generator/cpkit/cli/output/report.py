"""Verdicts, as text that fits a glance or as JSON."""

import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from cpkit.cli.output.excerpts import (
    WIDTH,
    around,
    clipped,
    conversation,
    describe,
    opening,
)
from cpkit.cli.output.relay import relocated
from cpkit.cli.output.terminal import GREEN, RED, paint, printable
from cpkit.judge import SCRIPT, Outcome, RefereeError
from cpkit.workspace.judging import Origin

MAX_ROWS = 10


class Result(NamedTuple):
    problem: str
    python: str  # as the user named it; empty for the default
    case: str
    outcome: Outcome


def overall(results: list[Result], has_errors: bool = False) -> str:
    """What was not judged has not passed."""
    verdicts = (result.outcome.verdict for result in results)
    otherwise = "ERR" if has_errors else "AC"
    return next((verdict for verdict in verdicts if verdict != "AC"), otherwise)


def print_json(
    results: list[Result], errors: Sequence[str] = (), not_judged: Sequence[str] = ()
) -> None:
    import json

    cases = [
        {
            "name": case,
            "verdict": outcome.verdict,
            "time": round(outcome.seconds, 3),
            "memory": round(outcome.memory, 1),
            "problem": problem,
        }
        | ({"python": python} if python else {})
        for problem, python, case, outcome in results
    ]
    verdict = overall(results, bool(errors) or not results)
    extras = {"errors": errors, "not_judged": not_judged}
    present = {key: list(value) for key, value in extras.items() if value}
    print(json.dumps({"verdict": verdict, "cases": cases} | present))


def print_problem(
    results: list[Result],
    origin: Origin,
    width: int,
    verbose: bool,
    whole: bool = False,
    unjudged: int = 0,
) -> None:
    """A line for each interpreter; then the failing cases, the first in detail."""
    for python in dict.fromkeys(result.python for result in results):
        own = [result for result in results if result.python == python]
        failed = [result for result in own if result.outcome.verdict != "AC"]
        seconds = max(result.outcome.seconds for result in own)
        memory = max(result.outcome.memory for result in own)
        summary = Outcome(overall(own, bool(unjudged)), seconds, memory)
        count = f"{len(own) - len(failed)}/{len(own)} passed"
        if unjudged:
            count += f", {unjudged} not judged"
        row = format_row(own[0].problem, width, summary)
        print(f"{row}  {count}  {python}".rstrip())
        listed = own if verbose or whole else failed[:MAX_ROWS]
        case_width = max([width - 2, *(len(result.case) for result in listed)])
        for result in listed:
            print("  " + format_row(result.case, case_width, result.outcome))
            if whole or (failed and result is failed[0]):
                print_details(result.outcome, origin, whole)
            elif verbose:
                _print_stderr(result.outcome, origin)
        if len(failed) > len(listed):
            print(f"  and {len(failed) - len(listed)} more")


def format_row(name: str, width: int, outcome: Outcome) -> str:
    verdict = paint(f"{outcome.verdict:3}", GREEN if outcome.verdict == "AC" else RED)
    figures = f"{outcome.seconds:5.2f} s  {outcome.memory:6.1f} MB"
    return f"{printable(name):{width}}  {verdict}  {figures}"


def print_details(outcome: Outcome, origin: Origin, whole: bool = False) -> None:
    print_block("input", opening(outcome.input, whole))
    if outcome.dialogue:
        lines = conversation(outcome.dialogue, outcome.dialogue_is_cut, whole)
        print_block("end of the dialogue", lines)
    elif whole or (outcome.verdict == "WA" and not outcome.difference):
        if outcome.expected is not None:
            print_block("expected", opening(outcome.expected, whole))
        print_block("output", opening(outcome.output, whole))
    elif difference := outcome.difference:
        print_block("expected", around(difference.in_expected, difference.expected))
        print_block("output", around(difference.in_actual, difference.actual))
    if outcome.difference:
        print(f"    {describe(outcome.difference)}")
    elif outcome.reason:
        print(f"    the program {printable(outcome.reason)}")
    _print_stderr(outcome, origin, whole)
    if outcome.hint:
        print(f"    hint: {outcome.hint}")


def _print_stderr(outcome: Outcome, origin: Origin, whole: bool = False) -> None:
    def show(line: str) -> str:
        room = 4 * WIDTH if line.lstrip().startswith('File "') else WIDTH
        text = printable(line.expandtabs())
        return text if whole else clipped(text, room)

    stderr = relocated(outcome.stderr, SCRIPT, origin)
    lines = stderr.decode(errors="replace").splitlines()
    # The two outputs of a wrong answer leave less room than a crash has.
    kept = 3 if outcome.verdict == "WA" else 8
    if len(lines) > 3 * kept and not whole:
        lines = [*lines[:kept], "...", *lines[-2 * kept :]]
    if lines:
        print_block("stderr", [show(line) for line in lines])


def show_fault(error: RefereeError) -> None:
    """Show the input and the output on which a checker or an interactor failed."""
    rejected = error.outcome._replace(verdict="WA").abridged()  # so the output is shown
    print_details(rejected, lambda line: (Path(error.path), line))


def print_block(title: str, lines: list[str]) -> None:
    print(f"    {title}:" if lines else f"    {title}: (empty)")
    for line in lines:
        print(f"      {printable(line)}")


def offer_profile(
    problem: str, input_flags: list[str], python: str | None, target: str | None
) -> None:
    words = ["cpkit", "run", problem, *input_flags, "--profile"]
    for flag, value in ("--python", python), ("--target", target):
        if value:
            words += [flag, value]
    print(f"  To see where the time goes: {printable(shlex.join(words))}")
