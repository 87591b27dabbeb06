"""Give a program's run on one case its verdict."""

import os
import re
import shutil
import signal
import sys
from typing import NamedTuple

from cpkit.errors import KitError
from cpkit.judge.compare import Comparison, Difference, first_difference
from cpkit.judge.runner import Limits, Run, Runner

SCRIPT = "solution.py"
# `-S` hides every installed package, and also the `exit` that most judges have. This
# puts `exit` back and binds no name, so that a forgotten import still fails.
_LAUNCHER = (
    "__builtins__.exit = __builtins__.quit = __import__('sys').exit;"
    "del __import__('sys').argv[0];"
    "__file__ = __import__('sys').argv[0];"
    "exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))"
)
_CHECKER_LIMITS = Limits(seconds=10, memory=2048)
_VERDICTS = {"output": "OLE", "memory": "MLE", "time": "TLE", "wall": "TLE"}
_PYTHON_CRASH = re.compile(rb"^(Traceback \(most|(Syntax|Indentation|Tab)Error:)", re.M)
_KEPT = 4096  # bytes of an input, for showing it


class Program(NamedTuple):
    code: bytes
    python: str
    site_packages: bool = False

    def run(self, runner: Runner, stdin: bytes, limits: Limits) -> Run:
        flags = ["-I"] if self.site_packages else ["-I", "-S"]
        script = runner.put(SCRIPT, self.code)
        return runner.run([self.python, *flags, "-c", _LAUNCHER, script], stdin, limits)


class Rules(NamedTuple):
    limits: Limits
    comparison: Comparison = Comparison()
    checker: str = ""


class Outcome(NamedTuple):
    verdict: str
    seconds: float
    memory: float
    input: bytes = b""  # the rest is filled in only where the verdict is not AC
    stderr: bytes = b""
    reason: str = ""
    difference: Difference | None = None
    expected: bytes | None = None
    output: bytes = b""
    dialogue: tuple[tuple[bool, bytes], ...] = ()


def find_interpreter(name: str | None) -> str:
    """An absolute path, since the program runs in another folder."""
    found = shutil.which(name) if name else sys.executable
    if not found:
        raise KitError(name or "python", "no such interpreter")
    return os.path.abspath(found)


def try_interpreter(runner: Runner, python: str) -> None:
    """A broken shim must be an error of its own, not a verdict on the solution."""
    run = Program(b"print(6 * 7)", python).run(runner, b"", _CHECKER_LIMITS)
    if run.stdout.strip() != b"42":
        said = run.stderr.strip().partition(b"\n")[0].decode(errors="replace")
        raise KitError(python, f"not a working Python 3: {said or 'no output'}")


def judge(
    runner: Runner, program: Program, rules: Rules, given: bytes, expected: bytes | None
) -> Outcome:
    limits = rules.limits._replace(
        output=max(rules.limits.output, 2 * len(expected or b""))
    )
    run = program.run(runner, given, limits)
    return verdict(runner, run, rules, given, expected)


def verdict(
    runner: Runner, run: Run, rules: Rules, given: bytes, expected: bytes | None
) -> Outcome:
    """With nothing expected, only the limits and the exit status count."""
    failed = Outcome("WA", run.seconds, run.memory, given[:_KEPT], run.stderr)
    if run.exceeded or run.status:
        starved = re.search(rb"^MemoryError\b.*\s*\Z", run.stderr, re.MULTILINE)
        name = _VERDICTS.get(run.exceeded, "MLE" if starved else "RE")
        return failed._replace(verdict=name, reason=ending(run, rules.limits))
    if expected is not None and rules.checker:
        if complaint := _check(runner, rules.checker, given, run.stdout, expected):
            return failed._replace(reason=complaint)
    elif expected is not None:
        if difference := first_difference(run.stdout, expected, rules.comparison):
            return failed._replace(difference=difference)
    return Outcome("AC", run.seconds, run.memory)


def ending(run: Run, limits: Limits) -> str:
    """How a run that did not succeed came to its end."""
    if run.exceeded:
        return {
            "output": f"printed more than {limits.output >> 20} MB",
            "memory": f"took more than {limits.memory:g} MB",
            "time": f"took more than {limits.seconds:g} s of CPU",
            "wall": f"had not ended after {limits.wall:g} s of wall time",
        }[run.exceeded]
    if run.status < 0:
        return f"was killed by signal {-run.status} ({signal.strsignal(-run.status)})"
    return f"exited with status {run.status}"


def last_words(run: Run) -> str:
    return run.stderr.strip().rpartition(b"\n")[2].decode(errors="replace")[:200]


def checker_command(checker: str) -> list[str]:
    path = os.path.abspath(checker)
    if not os.path.isfile(path):
        raise KitError(checker, "no such checker")
    if not os.path.getsize(path):
        raise KitError(checker, "the checker is empty, and would accept anything")
    if path.endswith(".py"):
        return [sys.executable, "-B", path]
    if not os.access(path, os.X_OK):
        raise KitError(checker, "a checker must be executable, or end in .py")
    return [path]


def _check(
    runner: Runner, checker: str, given: bytes, actual: bytes, expected: bytes
) -> str:
    """The checker's complaint, if it has one. A failed `assert` is a complaint."""
    files = {"input": given, "actual": actual, "expected": expected}
    paths = [runner.put(name, data) for name, data in files.items()]
    run = runner.run([*checker_command(checker), *paths], b"", _CHECKER_LIMITS)
    asserted = re.search(rb"^AssertionError\b", run.stderr, re.MULTILINE)
    crashed = run.status and _PYTHON_CRASH.search(run.stderr) and not asserted
    if run.exceeded or crashed or not 0 <= run.status < 126:
        cause = ": ".join(filter(None, [ending(run, _CHECKER_LIMITS), last_words(run)]))
        raise KitError(checker, f"the checker crashed; it {cause}")
    said = last_words(run) or run.stdout.strip()[:200].decode(errors="replace")
    said = said or f"status {run.status}"
    return f"was rejected by the checker: {said}" if run.status else ""
