"""The supervisor's work: a program alone, on a terminal, or with an interactor.

A job is the name of one of those three and its arguments. A task, which is a program
with its limits, and the report on it are dicts; `runner.py` makes and reads them.
"""

import _thread
import marshal
import os
import sys
import time

from . import system

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Fields = dict[str, Any]

POLL = 0.005  # seconds; a runaway gains some 10 MB in that time
GRACE = 1  # seconds that a program gets for its last words, after each interrupt
INTERRUPTS = 2  # CPython's `input` drops one that comes while it flushes the output
STDERR_KEPT = 1 << 16  # bytes, at each end
CHUNK, CHUNKS_KEPT = 1 << 14, 200  # of a dialogue


class JudgeGone(Exception):
    """The judge has closed our input."""


class Drain:
    """Reads a pipe in a thread, so that its writer never waits, and keeps both ends."""

    def __init__(self) -> None:
        self.source, self.writer = os.pipe()
        self.head, self.tail, self.size = b"", b"", 0
        self.done = _in_thread(self._read)

    def _read(self) -> None:
        while chunk := os.read(self.source, STDERR_KEPT):
            self.size += len(chunk)
            room = STDERR_KEPT - len(self.head)
            self.head += chunk[:room]
            self.tail = (self.tail + chunk[room:])[-STDERR_KEPT:]
        os.close(self.source)

    def text(self) -> bytes:
        """All that was written, or whole lines from both ends with a mark between."""
        if len(self.head) + len(self.tail) == self.size:
            return self.head + self.tail
        head = self.head.rpartition(b"\n")[0] or self.head + b"..."
        tail = self.tail.partition(b"\n")[2] or b"..." + self.tail
        missing = self.size - len(head) - len(tail)
        return head + f"\n... (about {missing:,} bytes left out)\n".encode() + tail


class Channel:
    """Passes on what one side says, and logs it.

    The listener meets the end of its input only after `hang_up`, so that who ended
    first is no race. The speaker can always write, so it never dies of a broken pipe.
    """

    def __init__(self, log: "Callable[[bytes], None]") -> None:
        self.source, self.speaker = os.pipe()
        self.listener, self.sink = os.pipe()
        self.size = 0
        self.line = _thread.allocate_lock()
        self.line.acquire()
        self.hang_up = self.line.release
        self.done = _in_thread(lambda: self._pass_on(log))

    def _pass_on(self, log: "Callable[[bytes], None]") -> None:
        while chunk := os.read(self.source, CHUNK):
            log(chunk)
            self.size += len(chunk)
            try:
                while chunk:
                    chunk = chunk[os.write(self.sink, chunk) :]
            except OSError:
                pass  # the listener has ended
        self.line.acquire()
        os.close(self.source)
        os.close(self.sink)


def _in_thread(work: "Callable[[], None]") -> "Callable[[], object]":
    """Start it, and give a way to wait for it. `threading` would slow our start."""
    running = _thread.allocate_lock()
    running.acquire()

    def run() -> None:
        work()
        running.release()

    _thread.start_new_thread(run, ())
    return lambda: running.acquire(timeout=1)  # an escaped process may hold its pipe


class Side:
    """One program, from its start until none of its processes is left."""

    def __init__(self, task: "Fields", streams: list[int]) -> None:
        """It takes over the streams. If they are only two, stderr is collected."""
        self.task, self.exceeded, self.ended = task, "", False
        self.errors = Drain() if len(streams) == 2 else None
        if self.errors:
            streams = [*streams, self.errors.writer]
        self.group = system.Group(
            task["command"], task["folder"], task["environment"], streams, task["stack"]
        )
        for stream in streams:
            os.close(stream)
        self.busy_at = self.looked_at = time.monotonic()
        self.deadline = self.busy_at + task["wall"]
        self.due, self.pause = self.busy_at + system.FIRST_LOOK, task.get("pause", POLL)
        self.written: Callable[[], int] = lambda: max(map(_size, task["outputs"]))
        _running.append(self)

    def look(self) -> None:
        before = self.group.seconds
        self.group.measure()
        now = time.monotonic()
        if self.group.is_runnable:  # time spent waiting for a core is not its fault
            self.deadline += now - self.looked_at - (self.group.seconds - before)
        if self.group.is_runnable or self.group.seconds > before:
            spell, self.busy_at = min(now - self.busy_at, system.IDLE), now
            for other in _running:  # a side is not charged for waiting on the other
                if other is not self:
                    other.deadline += spell
        self.looked_at, self.due = now, now + self.pause
        self.exceeded = self._passed_limit()
        if not self.exceeded and now > self.deadline:
            self.exceeded = "wall"

    def _passed_limit(self) -> str:
        if self.written() > self.task["output"]:
            return "output"
        if self.group.memory > self.task["memory"]:
            return "memory"
        return "time" if self.group.seconds > self.task["seconds"] else ""

    def stop(self) -> None:
        if not self.ended:
            self.group.kill()
            self.ended = True
            _running.remove(self)
            self.exceeded = self._passed_limit() or self.exceeded

    def is_idle(self) -> bool:
        return self.looked_at > self.busy_at + system.IDLE

    def thread_crashed(self) -> bool:
        return os.path.exists(self.task["crash_note"])

    def report(self) -> "Fields":
        if self.errors:
            self.errors.done()
        return {
            "status": self.group.status,
            "seconds": self.group.seconds,
            "memory": self.group.memory / 2**20,
            "exceeded": self.exceeded or self._passed_limit(),
            "stderr": self.errors.text() if self.errors else b"",
            "stderr_size": self.errors.size if self.errors else 0,
            "thread_crashed": self.thread_crashed(),
        }


_running: list[Side] = []


def _size(path: str) -> int:
    try:
        return os.stat(path).st_size
    except OSError:
        return 0


def _watch(is_over: "Callable[[], object]") -> None:
    """Until it is over, stop each program that ends or exceeds a limit."""
    while not is_over():
        due = min(side.due for side in _running)
        if not system.wait(max(0, due - time.monotonic())):
            raise JudgeGone
        for side in _running[:]:
            if time.monotonic() >= side.due:
                side.look()
            if side.exceeded and side.task.get("gently"):
                _interrupt(side)
            elif side.exceeded or side.group.has_ended():
                side.stop()


def _interrupt(side: Side) -> None:
    for _ in range(INTERRUPTS):
        # A runaway must not go on growing.
        if side.exceeded == "memory" or side.group.has_ended():
            break
        side.group.interrupt()
        deadline = time.monotonic() + GRACE
        while not side.group.has_ended() and time.monotonic() < deadline:
            time.sleep(POLL)
    side.stop()


def alone(task: "Fields", stdin: str, stdout: str) -> "list[Any]":
    writing = os.O_WRONLY | os.O_CREAT | os.O_TRUNC
    side = Side(task, [os.open(stdin, os.O_RDONLY), os.open(stdout, writing)])
    _watch(lambda: side.ended)
    return [side.report()]


def attached(task: "Fields", streams: list[int]) -> "list[Any]":
    """Here the judge closes our input to pass on a Ctrl-C, and awaits the report."""
    side = Side(task | {"gently": True}, list(map(system.borrow, streams)))
    try:
        _watch(lambda: side.ended)
    except JudgeGone:
        _interrupt(side)
        side.exceeded = "interrupt"
    return [side.report()]


def dialogue(task: "Fields", other: "Fields", accepted: int) -> "list[Any]":
    """Run a solution with an interactor. Gives both reports, and a Talk's fields."""
    from collections import deque

    log: deque[tuple[bool, bytes]] = deque(maxlen=CHUNKS_KEPT)
    asks = Channel(lambda chunk: log.append((True, chunk)))
    replies = Channel(lambda chunk: log.append((False, chunk)))
    solution = Side(task, [replies.listener, asks.speaker])
    solution.written = lambda: asks.size
    interactor = Side(other, [asks.listener, replies.speaker])
    interactor.deadline = float("inf")  # its clock starts when the solution has ended
    interactor.pause = 4 * POLL  # each look holds up the dialogue
    _watch(lambda: solution.ended or interactor.ended)

    if solution.exceeded or solution.group.status or solution.thread_crashed():
        # Let the interactor deal with all that was said, however slow it is.
        interactor.busy_at = time.monotonic()
        _watch(lambda: interactor.ended or interactor.is_idle())
    interactor_was_first = interactor.ended
    if interactor_was_first and interactor.group.status != accepted:
        solution.stop()  # nothing that it does now can change the verdict
    interactor.deadline = time.monotonic() + other["wall"]
    first, last = (replies, asks) if interactor_was_first else (asks, replies)
    first.hang_up()
    _watch(lambda: not _running)
    last.hang_up()
    asks.done()
    replies.done()
    is_cut = sum(len(chunk) for _, chunk in log) < asks.size + replies.size
    talk = tuple(log), is_cut, interactor_was_first
    return [solution.report(), interactor.report(), talk]


def serve() -> None:
    system.prepare()
    try:
        while True:
            name, *arguments = marshal.load(sys.stdin.buffer)
            marshal.dump(globals()[name](*arguments), sys.stdout.buffer)
            sys.stdout.buffer.flush()
            if name == "attached":  # only our exit is sure to close the lent streams
                break
    except (EOFError, JudgeGone):
        pass
    finally:
        for side in _running[:]:
            side.stop()
    os._exit(0)  # the judge is waiting, and there is nothing to finalize
