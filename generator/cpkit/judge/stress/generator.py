"""A problem's `gen.py`, in a process of its own, under limits of time and memory.

The process lives for a whole search, since `gen.py` may be slow to load.
"""

import contextlib
import os
import pickle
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
_LIMITS = Limits(seconds=1e8, memory=1024)
_WORKER = (
    "import sys; sys.path.append(sys.argv[1]);"
    "from cpkit.judge.stress.worker import serve; serve(*sys.argv[2:])"
)
_EXAMPLES = {
    "generate": "def generate(rng): return f'{rng.randint(1, 9)}\\n'",
    "largest": "def largest(rng): return '1000000000\\n'",
}


class Call(NamedTuple):
    function: str
    seed: int
    records: bool = False  # its choices, which takes time
    choices: Sequence[int] | None = None  # to take instead of random ones
    edge: tuple[int, bool] | None = None  # as for a Recorder


class Made(NamedTuple):
    text: bytes
    choices: list[int]


class Fault(NamedTuple):
    cause: str
    line: int | None = None


class Generator:
    """Whatever goes wrong in it is a KitError that names it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.functions: list[str] = []
        self.is_alive = False
        self._stack = contextlib.ExitStack()

    def __enter__(self) -> "Generator":
        if self.path.is_file():  # otherwise the first call says what to write
            with contextlib.ExitStack() as stack:
                self._start(stack)
                self.functions = self._receive()
                self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def largest(self, seed: int) -> bytes:
        return self.call(Call("largest", seed)).text

    def require(self, function: str) -> None:
        if function not in self.functions:
            lack = f"defines no {function}(rng)" if self.is_alive else "no such file"
            raise KitError(self.path, f"{lack}; write one like: {_EXAMPLES[function]}")

    def call(self, call: Call) -> Made:
        self.require(call.function)
        with contextlib.suppress(OSError):  # `_receive` finds out why
            message = pickle.dumps(call)
            while message:
                message = message[self._calls.write(message) :]
        text, choices = self._receive()
        return Made(as_input(text), choices)

    def _start(self, stack: contextlib.ExitStack) -> None:
        """The worker reads calls from its stdin, and writes answers to its stdout."""
        (stdin, calls), (answers, stdout) = os.pipe(), os.pipe()
        runner = self._runner = stack.enter_context(lent_runner([stdin, stdout]))
        # The order of a set of strings must not keep a seed from repeating a run.
        environment = home_environment(runner) | {"PYTHONHASHSEED": "0"}
        packages = str(Path(__file__).parents[3])
        arguments = packages, os.path.abspath(self.path), os.getcwd()
        command = [sys.executable, "-P", "-c", _WORKER, *arguments]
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
