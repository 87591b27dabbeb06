"""Run commands within limits, each in a fresh empty folder, several at a time."""

import contextlib
import marshal
import os
import queue
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from cpkit.errors import KitError

MB = 1 << 20
MAX_WORKERS = 4  # more would compete for memory bandwidth and distort the times
Job = TypeVar("Job")
Answer = TypeVar("Answer")


class Limits(NamedTuple):
    seconds: float  # of CPU
    memory: float  # MB, resident
    output: int = 64 * MB

    @property
    def wall(self) -> float:
        return 3 * self.seconds + 1


class Run(NamedTuple):
    status: int  # negative for a signal
    seconds: float
    memory: float
    stderr: bytes
    exceeded: str  # "output", "memory", "time", "wall" or nothing
    stdout: bytes


class Runner:
    """A supervisor process, and a scratch folder for it."""

    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        scratch.mkdir()
        supervisor = Path(__file__).with_name("supervisor.py")
        self.supervisor = subprocess.Popen(
            [sys.executable, "-I", "-S", supervisor],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,  # Ctrl-C must not stop it before it has cleaned up
        )

    def put(self, name: str, data: bytes) -> str:
        (self.scratch / name).write_bytes(data)
        return str(self.scratch / name)

    def run(self, command: list[str], stdin: bytes, limits: Limits) -> Run:
        assert self.supervisor.stdin and self.supervisor.stdout
        folder, output = tempfile.mkdtemp(dir=self.scratch), self.scratch / "stdout"
        what = command, folder, self.put("stdin", stdin), str(output)
        caps = limits.seconds, limits.wall, limits.memory * MB, limits.output
        try:
            marshal.dump((what, caps), self.supervisor.stdin)
            self.supervisor.stdin.flush()
            status, seconds, memory, stderr, exceeded = marshal.load(
                self.supervisor.stdout
            )
        except (EOFError, OSError, ValueError):
            raise KitError(
                command[0], "the process that watched it was killed"
            ) from None
        finally:
            shutil.rmtree(folder, ignore_errors=True)
        if output.stat().st_size > limits.output:
            exceeded = "output"
        elif memory > limits.memory:
            exceeded = "memory"
        elif seconds > limits.seconds:
            exceeded = "time"
        stdout = b"" if exceeded else output.read_bytes()
        return Run(status, seconds, memory, stderr, exceeded, stdout)

    def close(self) -> None:
        """Closing its input makes the supervisor kill whatever is running, and end."""
        assert self.supervisor.stdin
        with contextlib.suppress(OSError):
            self.supervisor.stdin.close()
        self.supervisor.wait()


class Pool:
    def __init__(self, size: int = MAX_WORKERS) -> None:
        if os.name != "posix":
            raise KitError("cpkit", "judging needs a POSIX system; on Windows use WSL")
        usable = getattr(os, "sched_getaffinity", lambda _: range(os.cpu_count() or 1))
        self.size = max(1, min(size, MAX_WORKERS, len(usable(0))))
        self.runners: list[Runner] = []
        self.threads: list[threading.Thread] = []
        self.scratch = Path(tempfile.mkdtemp(prefix="cpkit-"))

    def __enter__(self) -> "Pool":
        self.runners += [Runner(self.scratch / str(n)) for n in range(self.size)]
        return self

    def __exit__(self, *_: object) -> None:
        for runner in self.runners:
            runner.close()
        for thread in self.threads:
            thread.join()
        shutil.rmtree(self.scratch, ignore_errors=True)

    def map(
        self, work: Callable[[Runner, Job], Answer], jobs: Sequence[Job]
    ) -> Iterator[Answer]:
        """The answers in order. The first exception ends the work, and is raised."""
        waiting = list(enumerate(jobs))[::-1]
        done: queue.SimpleQueue[tuple[int, Answer | Exception]] = queue.SimpleQueue()

        def serve(runner: Runner) -> None:
            with contextlib.suppress(IndexError):
                while True:
                    index, job = waiting.pop()
                    try:
                        done.put((index, work(runner, job)))
                    except Exception as error:
                        waiting.clear()
                        done.put((index, error))

        self.threads = [threading.Thread(target=serve, args=[r]) for r in self.runners]
        for thread in self.threads:
            thread.start()
        early: dict[int, Answer | Exception] = {}
        for index in range(len(jobs)):
            while index not in early:
                early.update([done.get()])
            if isinstance(answer := early.pop(index), Exception):
                for thread in self.threads:
                    thread.join()
                raise answer
            yield answer
