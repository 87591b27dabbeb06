"""Verdicts, as text that fits a glance or as JSON."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from cpkit.cli.terminal import GREEN, RED, paint, printable
from cpkit.errors import shown
from cpkit.judge.compare import END_OF_LINE, END_OF_OUTPUT, Difference
from cpkit.judge.verdicts import SCRIPT, Outcome

Origin = Callable[[int], tuple[Path, int]]  # from a judged line to the user's own
_FRAME = re.compile(rf'File "[^"]*/{re.escape(SCRIPT)}", line (\d+)')
_LAUNCHER_FRAME = re.compile(r'  File "<string>", line 1, in <module>\n(    .*\n)*')
WIDTH, MAX_LINES, MAX_ROWS = 100, 8, 10


class Result(NamedTuple):
    problem: str
    python: str  # as the user named it; empty for the default
    case: str
    outcome: Outcome


def overall(results: list[Result]) -> str:
    verdicts = (result.outcome.verdict for result in results)
    return next((verdict for verdict in verdicts if verdict != "AC"), "AC")


def print_json(results: list[Result]) -> None:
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
    print(json.dumps({"verdict": overall(results), "cases": cases}))


def print_problem(
    results: list[Result], origin: Origin, width: int, verbose: bool
) -> None:
    """A line for each interpreter; then the failing cases, the first in detail."""
    for python in dict.fromkeys(result.python for result in results):
        own = [result for result in results if result.python == python]
        failed = [result for result in own if result.outcome.verdict != "AC"]
        seconds = max(result.outcome.seconds for result in own)
        memory = max(result.outcome.memory for result in own)
        row = format_row(own[0].problem, width, Outcome(overall(own), seconds, memory))
        print(f"{row}  {len(own) - len(failed)}/{len(own)} passed  {python}".rstrip())
        listed = own if verbose else failed[:MAX_ROWS]
        case_width = max((len(result.case) for result in listed), default=0)
        for result in listed:
            print(
                "  "
                + format_row(result.case, max(case_width, width - 2), result.outcome)
            )
            if failed and result is failed[0]:
                print_details(result.outcome, origin)
        if len(failed) > len(listed):
            print(f"  and {len(failed) - len(listed)} more")


def format_row(name: str, width: int, outcome: Outcome) -> str:
    verdict = paint(f"{outcome.verdict:3}", GREEN if outcome.verdict == "AC" else RED)
    figures = f"{outcome.seconds:5.2f} s  {outcome.memory:6.1f} MB"
    return f"{printable(name):{width}}  {verdict}  {figures}"


def print_details(outcome: Outcome, origin: Origin) -> None:
    lines = outcome.input.decode(errors="replace").splitlines()
    print_block("input", lines[:MAX_LINES] + ["..."] * (len(lines) > MAX_LINES))
    if outcome.difference:
        print(f"    {_describe(outcome.difference)}")
    else:
        print(f"    the program {printable(outcome.reason)}")
    text = _LAUNCHER_FRAME.sub("", outcome.stderr.decode(errors="replace"), count=1)

    def relocate(frame: re.Match[str]) -> str:
        path, line = origin(int(frame[1]))
        return f'File "{shown(path)}", line {line}'

    lines = text.splitlines()
    if len(lines) > 3 * MAX_LINES:
        lines = [*lines[:MAX_LINES], "...", *lines[-2 * MAX_LINES :]]
    if lines:
        print_block("stderr", [_FRAME.sub(relocate, line) for line in lines])


def print_block(title: str, lines: list[str]) -> None:
    print(f"    {title}:" + " (empty)" * (not lines))
    for line in lines:
        room = 4 * WIDTH if line.startswith('  File "') else WIDTH
        print(
            "      " + printable(line[:room].expandtabs()) + "..." * (len(line) > room)
        )


def _describe(difference: Difference) -> str:
    line, position, expected, actual = difference
    # Long tokens are cut so that the place where they part is in view.
    start = max(0, len(os.path.commonprefix([expected, actual])) - 20)

    def show(token: bytes) -> str:
        if token in (END_OF_LINE, END_OF_OUTPUT):
            return "the end of the " + ("line" if token else "output")
        first = start if len(token) > 40 else 0
        part = printable(token[first : first + 40].decode(errors="backslashreplace"))
        return f"'{'...' * (first > 0)}{part}{'...' * (first + 40 < len(token))}'"

    return (
        f"line {line}, token {position}: expected {show(expected)}, got {show(actual)}"
    )
