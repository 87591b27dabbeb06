"""Run commands within limits, each in a fresh empty folder, several at a time."""

import contextlib
import errno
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
from typing import Any, NamedTuple, TypeVar

from cpkit.errors import KitError
from cpkit.judge.supervisor import system

MB = 1 << 20
MAX_WORKERS = 4  # more would compete for memory bandwidth and distort the times
SLOW_POLL = 0.03  # seconds between looks at a server, whose work they would slow
_DISK_ERRORS = errno.ENOSPC, errno.EDQUOT, errno.EFBIG
Job = TypeVar("Job")
Answer = TypeVar("Answer")
Dialogue = tuple[tuple[bool, bytes], ...]  # whether the solution said it, and what
# The supervisor is imported as a top-level package, so it loads no other part of cpkit.
_SUPERVISOR = (
    "import sys; sys.path.append(sys.argv[1]);"
    "from supervisor.jobs import serve; serve()"
)


class Limits(NamedTuple):
    seconds: float  # of CPU
    memory: float  # MB, resident
    output: int = 64 * MB
    stack: float | None = None  # MB for the main thread; by default, what we have

    @property
    def wall(self) -> float:
        return 3 * self.seconds + 1


class Task(NamedTuple):
    command: list[str]
    limits: Limits
    environment: dict[str, str] | None = None  # by default, ours
    input_file: str = ""  # in the run's folder, instead of stdin
    output_file: str = ""
    files: Path | None = None  # a folder whose contents the run's folder starts with
    keeps_stdin: bool = False  # the input is there even with an input file


class Run(NamedTuple):
    status: int  # negative for a signal
    seconds: float
    memory: float
    stderr: bytes  # its two ends, if it is long
    exceeded: str  # "output", "memory", "time", "wall", "interrupt" or nothing
    stdout: bytes = b""  # or the output file
    stderr_size: int = 0
    thread_crashed: bool = False  # which leaves the status at 0
    lacks_output_file: bool = False  # then `stdout` is what it printed
    talk: "Talk | None" = None

    @property
    def failed(self) -> bool:
        return bool(self.exceeded or self.status)

    @property
    def has_overflowed(self) -> bool:
        """Whether it died as a process does when its stack is full."""
        return system.is_overflow(self.status)


class Talk(NamedTuple):
    """The other half of an interactive run."""

    interactor: Run
    dialogue: Dialogue
    is_cut: bool  # only the end of the dialogue was kept
    interactor_was_first: bool  # it ended without meeting the end of its input


class Runner:
    """A supervisor process, and a scratch folder for it."""

    def __init__(self, scratch: Path, streams: Sequence[int] = ()) -> None:
        self.scratch, self.crash_note = scratch, scratch / "thread-crashed"
        scratch.mkdir(exist_ok=True)
        # It starts apart from the terminal, so Ctrl-C cannot cut its clean-up short.
        options, self.lent = system.lend(list(streams))
        self.supervisor = subprocess.Popen(
            [sys.executable, "-I", "-S", "-c", _SUPERVISOR, Path(__file__).parents[1]],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            **options,
        )

    def put(self, name: str, data: bytes) -> str:
        try:
            (self.scratch / name).write_bytes(data)
        except OSError as error:
            raise _no_room(error.errno or errno.EIO) from None
        return str(self.scratch / name)

    def _with_room(self, run: Run) -> Run:
        """Refuse a run that a full disk may have spoilt, with or without an error."""
        os.unlink(self.put("room", bytes(1 << 13)))
        for number in _DISK_ERRORS:  # another run may have freed some room since
            if f"OSError: [Errno {number}]".encode() in run.stderr[-500:]:
                raise _no_room(number)
        return run

    def perform(self, task: Task, given: bytes) -> Run:
        is_on_stdin = task.keeps_stdin or not task.input_file
        stdin = self.put("stdin", given if is_on_stdin else b"")
        with self.staged(task, given) as fields:
            self.send("alone", fields, stdin, str(self.scratch / "stdout"))
            run = self._with_room(Run(**self.receive(task)[0]))
            return self.with_output(run, task, fields)

    def converse(self, task: Task, interactor: Task, accepted: int) -> Run:
        """If the interactor ends with any status but `accepted`, the task is killed."""
        with self.staged(task, b"") as ours, self.staged(interactor, b"") as theirs:
            self.send("dialogue", ours, theirs, accepted)
            report, other, talk = self.receive(task)
            return self._with_room(Run(**report, talk=Talk(Run(**other), *talk)))

    @contextlib.contextmanager
    def staged(self, task: Task, given: bytes) -> Iterator[dict[str, Any]]:
        """Make a folder for the task, and give the task as the supervisor takes it."""
        folder, limits = Path(tempfile.mkdtemp(dir=self.scratch)), task.limits
        outputs = [self.scratch / "stdout"]
        if task.output_file:
            outputs.append(folder / task.output_file)
        try:
            if task.files:
                _copy_contents(task.files, folder)
            if task.input_file:
                (folder / task.input_file).write_bytes(given)
            self.crash_note.unlink(missing_ok=True)
            outputs[0].write_bytes(b"")
            yield {
                "command": task.command,
                "folder": str(folder),
                "environment": task.environment or dict(os.environ),
                "outputs": list(map(str, outputs)),
                "crash_note": str(self.crash_note),
                "seconds": limits.seconds,
                "wall": limits.wall,
                "memory": limits.memory * MB,
                "output": limits.output,
                "stack": limits.stack,
            }
        finally:
            shutil.rmtree(folder, ignore_errors=True)

    def with_output(self, run: Run, task: Task, fields: dict[str, Any]) -> Run:
        if run.exceeded == "output":
            return run
        printed, output = Path(fields["outputs"][0]), Path(fields["outputs"][-1])
        if task.output_file and not output.is_file():
            return run._replace(stdout=printed.read_bytes(), lacks_output_file=True)
        return run._replace(stdout=output.read_bytes())

    def send(self, *job: Any) -> None:
        assert self.supervisor.stdin
        with contextlib.suppress(OSError, ValueError):  # `receive` reports it
            marshal.dump(job, self.supervisor.stdin)
            self.supervisor.stdin.flush()

    def receive(self, task: Task) -> Any:
        assert self.supervisor.stdout
        try:
            return marshal.load(self.supervisor.stdout)
        except (EOFError, OSError, ValueError):
            cause = "the process that watched it was killed"
            raise KitError(task.command[0], cause) from None

    def close(self) -> None:
        """Closing its input makes the supervisor kill whatever is running, and end."""
        assert self.supervisor.stdin
        with contextlib.suppress(OSError):
            self.supervisor.stdin.close()
        self.supervisor.wait()


@contextlib.contextmanager
def lent_runner(streams: list[int]) -> Iterator[Runner]:
    """A runner for one "attached" job. It takes over the descriptors of its streams."""
    with tempfile.TemporaryDirectory(prefix="cpkit-") as scratch:
        runner = Runner(Path(scratch), streams)
        for stream in streams:
            os.close(stream)
        try:
            yield runner
        finally:
            runner.close()


def _no_room(number: int) -> KitError:
    cause = (
        f"{os.strerror(number)}; free some room there, or set TMPDIR to another disk"
    )
    return KitError(tempfile.gettempdir(), cause)


def _copy_contents(source: Path, folder: Path) -> None:
    """Permissions are not copied, so that the copies can be written and removed."""
    for path in sorted(source.rglob("*")):
        if path.is_dir():
            (folder / path.relative_to(source)).mkdir()
        else:
            shutil.copyfile(path, folder / path.relative_to(source))


class Pool:
    def __init__(self, size: int = MAX_WORKERS) -> None:
        usable = getattr(os, "sched_getaffinity", lambda _: range(os.cpu_count() or 1))
        self.size = max(1, min(size, MAX_WORKERS, len(usable(0))))
        self.runners: list[Runner] = []
        self.threads: list[threading.Thread] = []
        self.waiting: list[tuple[int, Any]] = []  # the jobs that no thread has taken
        self.scratch = Path(tempfile.mkdtemp(prefix="cpkit-"))

    def __enter__(self) -> "Pool":
        self.runners += [Runner(self.scratch / str(n)) for n in range(self.size)]
        return self

    def __exit__(self, *_: object) -> None:
        self.waiting.clear()
        for runner in self.runners:
            runner.close()
        for thread in self.threads:
            if thread.is_alive():  # Ctrl-C may have come before it was started
                thread.join()
        shutil.rmtree(self.scratch, ignore_errors=True)

    def map(
        self, work: Callable[[Runner, Job], Answer], jobs: Sequence[Job]
    ) -> Iterator[Answer]:
        """The answers in order. The first exception ends the work, and is raised."""
        waiting = self.waiting = list(enumerate(jobs))[::-1]
        done: queue.SimpleQueue[tuple[int, list[Answer] | Exception]]
        done = queue.SimpleQueue()

        def serve(runner: Runner) -> None:
            with contextlib.suppress(IndexError):
                while True:
                    index, job = waiting.pop()
                    try:
                        done.put((index, [work(runner, job)]))
                    except Exception as error:
                        waiting.clear()
                        done.put((index, error))

        self.threads = [threading.Thread(target=serve, args=[r]) for r in self.runners]
        for thread in self.threads:
            thread.start()
        early: dict[int, list[Answer] | Exception] = {}
        for index in range(len(jobs)):
            while index not in early:
                with contextlib.suppress(queue.Empty):  # on Windows, lets Ctrl-C in
                    early.update([done.get(timeout=0.2)])
            if isinstance(answer := early.pop(index), Exception):
                for thread in self.threads:
                    thread.join()
                raise answer
            yield answer[0]  # boxed, since an answer may itself be an exception
