"""A problem's `gen.py`, in a process of its own, under limits of time and memory.

The process lives for a whole search, since `gen.py` may be slow to load.
"""

import contextlib
import os
import pickle
import re
import sys
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from cpkit.errors import KitError
from cpkit.files import as_input
from cpkit.judge.referees.protocols import last_words
from cpkit.judge.running.programs import home_environment
from cpkit.judge.running.runner import Limits, Run, Task, lent_runner
from cpkit.judge.verdicts import ending

SECONDS = 30  # for each call
MAX_INPUT = 256 << 20  # bytes
_LIMITS = Limits(seconds=1e8, memory=1024, output=MAX_INPUT)
_WORKER = (
    "import sys; sys.path.append(sys.argv[1]);"
    "from cpkit.judge.stress.worker import serve; serve(*sys.argv[2:])"
)


class Call(NamedTuple):
    """A request for one small input."""

    seed: int
    records: bool = False  # note the choices that it makes, which takes time
    choices: Sequence[int] | None = None  # to take instead of random ones
    edge: tuple[int, bool] | None = None  # see Recorder


class Made(NamedTuple):
    text: bytes
    choices: list[int]


class Fault(NamedTuple):
    cause: str
    line: int | None = None


def may_define_largest(path: Path) -> bool:
    """Told from the text, so that a file with no `largest` need not be run."""
    text = path.read_bytes() if path.is_file() else b""
    starred = re.findall(rb"from +(\w+)\S* +import +\*", text)
    unknown = set(map(bytes.decode, starred)) - sys.stdlib_module_names - {"snippets"}
    return b"largest" in text or bool(unknown)


class Generator:
    """Whatever goes wrong in `gen.py` is a KitError that names it."""

    def __init__(self, path: Path, folders: Sequence[Path] = ()) -> None:
        self.path = path
        self.folders = [path.parent, *folders]  # it may import from these
        self.functions: list[str] = []  # a script counts as "generate"
        self.is_alive = self.is_script = False
        self._stack = contextlib.ExitStack()

    def __enter__(self) -> "Generator":
        if self.path.is_file():
            with contextlib.ExitStack() as stack:
                self._start(stack)
                self.functions, self.is_script = self._receive()
                self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def largest(self) -> dict[str, bytes]:
        """The worst inputs, each under the name by which it is reported."""
        if "largest" not in self.functions:
            lack = "defines no largest(rng)" if self.is_alive else "no such file"
            example = "def largest(rng): return '1000000000\\n'"
            raise KitError(self.path, f"{lack}; write one like: {example}")
        return {name: as_input(text) for name, text in self._ask("largest").items()}

    def generate(self, call: Call) -> Made:
        text, choices = self._ask(call)
        return Made(as_input(text), choices)

    def _ask(self, request: object) -> Any:
        message = pickle.dumps(request)
        with contextlib.suppress(OSError):  # `_receive` finds out why
            while message:
                message = message[self._calls.write(message) :]
        return self._receive()

    def _start(self, stack: contextlib.ExitStack) -> None:
        """The worker reads calls from its stdin, and writes answers to its stdout."""
        (stdin, calls), (answers, stdout) = os.pipe(), os.pipe()
        runner = self._runner = stack.enter_context(lent_runner([stdin, stdout]))
        environment = home_environment(runner, self.folders)
        # The order of a set of strings must not keep a seed from repeating a run.
        environment["PYTHONHASHSEED"] = "0"
        packages = str(Path(__file__).parents[3])
        paths = self.path, Path.cwd(), runner.scratch / "stdout", *self.folders
        command = [sys.executable, "-P", "-c", _WORKER, packages]
        command += map(os.path.abspath, paths)
        self._task = Task(command, _LIMITS, environment)
        fields = stack.enter_context(runner.staged(self._task, b""))
        stack.callback(runner.close)
        self._answers = stack.enter_context(open(answers, "rb"))
        self._calls = stack.enter_context(open(calls, "wb", buffering=0))
        runner.send("attached", fields, runner.lent)
        self.is_alive = True

    def _receive(self) -> Any:
        alarm = threading.Timer(SECONDS, self._runner.close)
        alarm.start()
        try:
            answer = pickle.load(self._answers)
        except (EOFError, pickle.UnpicklingError):
            self.is_alive = False
            raise KitError(self.path, self._cause_of_death()) from None
        finally:
            alarm.cancel()
        if isinstance(answer, Fault):
            raise KitError(self.path, answer.cause, answer.line)
        return answer

    def _cause_of_death(self) -> str:
        run = Run(**self._runner.receive(self._task)[0])
        if run.exceeded == "interrupt":  # by our alarm
            return f"still running after {SECONDS} s"
        return ": ".join(filter(None, [ending(run, _LIMITS), last_words(run)]))
