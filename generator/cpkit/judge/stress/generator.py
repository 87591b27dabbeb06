"""A problem's `gen.py`, in a process of its own, under limits of time and memory.

The process lives for a whole search, since `gen.py` may be slow to load.
"""

import contextlib
import os
import sys
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from cpkit.errors import KitError
from cpkit.judge.cases.find import mend
from cpkit.judge.referees.protocols import last_words
from cpkit.judge.running.programs import home_environment
from cpkit.judge.running.runner import Limits, Pool, Run, Task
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
        self._run: Run | None = None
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
            self._connection.send(call)
        text, choices = self._receive()
        return Made(mend(text), choices)  # as it would be read once saved

    def _start(self, stack: contextlib.ExitStack) -> None:
        from multiprocessing.connection import Client, Listener

        def supervise(task: Task, address: str) -> None:
            with contextlib.suppress(KitError, OSError):  # as when we close the runner
                self._run = runner.perform(task, b"")
            with contextlib.suppress(OSError):  # it may have died before it connected
                Client(address).close()

        (runner,) = stack.enter_context(Pool(1)).runners
        # The order of a set of strings must not keep a seed from repeating a run.
        environment = home_environment(runner) | {"PYTHONHASHSEED": "0"}
        packages = str(Path(__file__).parents[3])
        with Listener() as listener:
            address = str(listener.address)
            arguments = packages, address, os.path.abspath(self.path), os.getcwd()
            command = [sys.executable, "-P", "-c", _WORKER, *arguments]
            task = Task(command, _LIMITS, environment)
            self._thread = threading.Thread(target=supervise, args=(task, address))
            self._thread.start()
            stack.callback(self._thread.join)
            stack.callback(runner.close)
            self._connection = stack.enter_context(listener.accept())
        self.is_alive = True

    def _receive(self) -> Any:
        try:
            if not self._connection.poll(SECONDS):
                self.is_alive = False
                raise KitError(self.path, f"still running after {SECONDS} s")
            answer = self._connection.recv()
        except (EOFError, OSError):
            self.is_alive = False
            self._thread.join(SECONDS)
            raise KitError(self.path, self._cause_of_death()) from None
        if isinstance(answer, Fault):
            raise KitError(self.path, answer.cause, answer.line)
        return answer

    def _cause_of_death(self) -> str:
        if not self._run:
            return "stopped answering"
        return ": ".join(
            filter(None, [ending(self._run, _LIMITS), last_words(self._run)])
        )
