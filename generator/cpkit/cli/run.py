"""`cpkit run`."""

import argparse
import math
import os
import re
import signal
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from cpkit.cli.build import refresh
from cpkit.cli.choice import chosen_one
from cpkit.cli.judging import limits_of, origin_in, program_of
from cpkit.cli.profile import Profile
from cpkit.cli.terminal import REJECTED, WELL, notify
from cpkit.errors import KitError, shown
from cpkit.judge import SCRIPT, Program, Rules, Run, ending, run_attached
from cpkit.workspace.build import libraries_of
from cpkit.workspace.problems import Problem
from cpkit.workspace.settings import Settings, require_file_names, settings_of

INTERRUPTED = 130
PROFILER_SLOWDOWN = 3  # so a profile is given that many time limits
MIN_MEMORY = 4096  # MB; a run is not judged, but must not take the machine down
Place = Callable[[int], tuple[str, int]]  # from a bundle's line to the user's own


def run(options: argparse.Namespace) -> int:
    problem = chosen_one(options.name, options.target)
    settings = settings_of(problem)
    require_file_names(settings, problem.folder)
    refresh(problem)
    code = problem.bundle.read_bytes()
    program = _at_home(program_of(None, code, settings, options.python), problem)
    given = _input(problem, settings, options)
    # Unbuffered output comes at once, but would distort the times that these ask for.
    if given is None or not (options.largest or options.profile):
        program = program._replace(flags=[*program.flags, "-u"])
    origin = origin_in(problem.bundle, code)

    def place(line: int) -> tuple[str, int]:
        path, number = origin(line)
        # The top level begins in the header, which comes from no source.
        is_header = line == 1 and problem.source.exists()
        return shown(problem.source if is_header else path), number

    if options.profile:
        return _profile(program, settings, given, place)
    rules = _rules(settings, math.inf)
    with _Relay(SCRIPT, place) as relay:
        result = run_attached(program, rules, given, relay.write)
    remarks = [*_excesses(result, settings), *_failure(result, rules)]
    if remarks and relay.last_place:
        remarks[-1] += f" at {relay.last_place}"
    return _finish(result, rules, remarks)


def _at_home(program: Program, problem: Problem) -> Program:
    """Let it import the `local` modules, whether they are the user's or installed."""
    if not program.hidden:
        return program
    libraries = libraries_of(problem.root)
    folders = [problem.source.parent, *libraries.folders]
    folders += [folder.parent for folder in libraries.snippets]
    installed = [name.partition(".")[0] for name in program.hidden]
    packages = [*program.packages, *installed]
    return program._replace(hidden=(), folders=folders, packages=packages)


def _input(
    problem: Problem, settings: Settings, options: argparse.Namespace
) -> bytes | None:
    """None leaves our own stdin to the program, to read as it goes."""
    is_interactive = settings.io == "interactive"
    if is_interactive and (options.largest or options.case is not None):
        cause = "an interactive problem's input is for its interactor; use `cpkit test`"
        raise KitError(problem.folder, f"{cause}, or play the judge with `cpkit run`")
    if options.case is not None:
        from cpkit.judge import find_cases

        cases = find_cases(problem.folder, needs_answers=False)
        return cases.named(options.case).read()[0]
    if options.largest:
        from cpkit.judge import Generator

        with Generator(problem.folder / "gen.py") as generator:
            return generator.largest(0)  # one seed, so that runs can be compared
    if sys.stdin.isatty():
        end = "Ctrl-Z, Enter" if os.name == "nt" else "Ctrl-D"
        task = "You play the judge" if is_interactive else "Type the input"
        notify(f"{task}; {end} ends it.")
    elif options.profile and not is_interactive:  # a slow pipe is not the program
        return sys.stdin.buffer.read()
    return sys.stdin.buffer.read() if settings.input_file else None


def _rules(settings: Settings, seconds: float) -> Rules:
    memory = max(MIN_MEMORY, 2 * settings.memory_limit)
    limits = limits_of(settings)._replace(seconds=seconds, memory=memory, output=2**40)
    return Rules(
        limits, input_file=settings.input_file, output_file=settings.output_file
    )


def _profile(
    program: Program, settings: Settings, given: bytes | None, place: Place
) -> int:
    seconds = PROFILER_SLOWDOWN * settings.time_limit
    # It stops itself. Ours is a last resort, whose wall time a person could use up.
    rules = _rules(settings, math.inf if given is None else seconds + 2)
    with tempfile.TemporaryDirectory(prefix="cpkit-") as scratch:
        profile = Profile(Path(scratch))
        code = profile.wrap(program.code, seconds, is_typed=given is None)
        with _Relay(profile.script.name, place) as relay:
            result = run_attached(
                program._replace(code=code), rules, given, relay.write
            )
        was_stopped = profile.show(lambda line: "{}:{}".format(*place(line)))
    remarks = ["under the profiler"]
    if result.exceeded in ("time", "wall") or (was_stopped and not result.exceeded):
        remarks.append(f"it was stopped at {PROFILER_SLOWDOWN} times the time limit")
        return _finish(result, rules, remarks)
    return _finish(result, rules, [*remarks, *_failure(result, rules)])


def _failure(result: Run, rules: Rules) -> list[str]:
    if result.failed or result.thread_crashed:
        return [f"it {ending(result, rules.limits)}"]
    return [f"it wrote no {rules.output_file}"] if result.lacks_output_file else []


def _excesses(result: Run, settings: Settings) -> Iterator[str]:
    if result.seconds > settings.time_limit:
        yield f"over the time limit of {settings.time_limit:g} s"
    if result.memory > settings.memory_limit:
        yield f"over the memory limit of {settings.memory_limit:g} MB"


def _finish(result: Run, rules: Rules, remarks: list[str]) -> int:
    if rules.output_file and not result.lacks_output_file:
        sys.stdout.buffer.write(result.stdout)
        sys.stdout.buffer.flush()
    notify("; ".join([f"{result.seconds:.2f} s, {result.memory:.1f} MB", *remarks]))
    if result.exceeded == "interrupt":
        return INTERRUPTED
    return REJECTED if _failure(result, rules) else WELL


class _Relay:
    """Passes a program's stderr on as it comes, with the user's own files in it."""

    def __init__(self, script: str, place: Place) -> None:
        name = re.escape(script.encode())
        # A frame of a traceback, or the start of a warning.
        self.mention = re.compile(
            rb'(?<=File ")[^"\n]*[/\\]%b", line (\d+)|^\S.*[/\\]%b:(\d+)(?=: )'
            % (name, name),
            re.MULTILINE,
        )
        self.script, self.place = script.encode(), place
        self.held = b""
        self.is_interrupted, self.last_place = False, ""

    def __enter__(self) -> "_Relay":
        self.handler = signal.getsignal(signal.SIGINT)
        if self.handler is signal.default_int_handler:
            signal.signal(signal.SIGINT, self._interrupt)
        return self

    def __exit__(self, *_: object) -> None:
        signal.signal(signal.SIGINT, self.handler)
        self._pass_on(self.held)

    def write(self, chunk: bytes) -> None:
        lines, newline, rest = (self.held + chunk).rpartition(b"\n")
        may_be_a_frame = b'File "'.startswith(rest.lstrip()[:6]) and len(rest) < 4096
        self.held = rest if may_be_a_frame else b""
        self._pass_on(lines + newline + (b"" if may_be_a_frame else rest))

    def _interrupt(self, *_: object) -> None:
        """Of the traceback that follows, only the place is worth showing."""
        self.is_interrupted = True
        raise KeyboardInterrupt

    def _pass_on(self, text: bytes) -> None:
        if self.script in text:
            text = self.mention.sub(self._relocate, text)
        if not self.is_interrupted:
            sys.stderr.buffer.write(text)
            sys.stderr.buffer.flush()

    def _relocate(self, mention: re.Match[bytes]) -> bytes:
        path, line = self.place(int(mention[1] or mention[2]))
        if self.is_interrupted:
            self.last_place = f"{path}:{line}"
        return os.fsencode(f'{path}", line {line}' if mention[1] else f"{path}:{line}")
