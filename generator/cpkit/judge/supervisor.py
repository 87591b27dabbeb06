"""A small process that runs one command at a time within limits, and cleans up.

It is a script of its own for two reasons. A child's peak memory starts at the size of
its parent, so the parent must be small. And when the judge dies, however it dies,
this process sees its input close and still kills what it started.
"""

import marshal
import os
import select
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal
else:  # the same functions without the enums, which are a third of our start-up
    import _signal as signal

POLL = 0.005  # seconds; a runaway gains some 10 MB in that time
STDERR_KEPT = 1 << 16  # bytes, at each end
MB = 1 << 20


def adopt_orphans() -> None:
    """Become the parent of any descendant that detaches itself (Linux only)."""
    if sys.platform == "linux":
        try:
            import ctypes
        except ImportError:
            return
        ctypes.CDLL(None).prctl(36, 1, 0, 0, 0)  # PR_SET_CHILD_SUBREAPER


def descendants(group: int) -> dict[int, tuple[float, int]]:
    """The CPU seconds and resident bytes of each process that we are answerable for."""
    me = os.getpid()
    if not os.path.exists(f"/proc/{me}/stat"):
        return descendants_by_ps(group)
    listed = os.path.exists(f"/proc/{me}/task/{me}/children")
    found, parents = {}, [me]
    for parent in parents:
        try:
            parents += children(parent) if listed else children_by_scan(parent)
            fields = status_fields(parent)
            seconds = sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")
            found[parent] = seconds, int(fields[21]) * os.sysconf("SC_PAGE_SIZE")
        except (OSError, IndexError):
            pass  # it has just ended
    found.pop(me, None)
    return found


def status_fields(pid: int) -> list[bytes]:
    with open(f"/proc/{pid}/stat", "rb") as file:
        return file.read().rpartition(b")")[2].split()


def children(parent: int) -> list[int]:
    found: list[int] = []
    for thread in os.listdir(f"/proc/{parent}/task"):
        with open(f"/proc/{parent}/task/{thread}/children", "rb") as file:
            found += map(int, file.read().split())
    return found


def children_by_scan(parent: int) -> list[int]:
    """For kernels that don't list a process's children."""
    found = []
    for pid in map(int, filter(str.isdigit, os.listdir("/proc"))):
        try:
            found += [pid] * (int(status_fields(pid)[1]) == parent)
        except (OSError, IndexError):
            pass  # it has just ended
    return found


def descendants_by_ps(group: int) -> dict[int, tuple[float, int]]:
    with os.popen("ps -A -o pid= -o ppid= -o pgid= -o rss= -o time=") as listing:
        table = [line.split() for line in listing]
    found: dict[int, tuple[float, int]] = {}
    for pid, parent, its_group, kilobytes, clock in table * 2:
        if int(its_group) == group or int(parent) in found:
            parts = reversed(clock.rpartition("-")[2].split(":"))
            seconds = sum(float(part) * 60**power for power, part in enumerate(parts))
            found[int(pid)] = seconds, int(kilobytes) * 1024
    return found


def start(command: list[str], folder: str, streams: tuple[int, int, int]) -> int:
    pid = os.fork()
    if pid:
        return pid
    try:
        os.setsid()
        for target, stream in enumerate(streams):
            os.dup2(stream, target)
        os.chdir(folder)
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
        os.execv(command[0], command)
    except OSError as error:
        os.write(2, f"{error.strerror}\n".encode())
    finally:
        os._exit(127)


class Case:
    """One run, from its start until none of its processes is left."""

    def __init__(
        self, command: list[str], folder: str, stdin: str, stdout: str
    ) -> None:
        self.output = os.open(stdout, os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
        feed = os.open(stdin, os.O_RDONLY)
        self.errors, writer = os.pipe()
        os.set_blocking(self.errors, False)
        self.pid = start(command, folder, (feed, self.output, writer))
        os.close(feed)
        os.close(writer)
        self.status: int | None = None
        self.seconds, self.memory, self.stderr = 0.0, 0, b""

    def watch(self, seconds: float, wall: float, memory: float, output: int) -> str:
        """Wait for the end, or for the first limit that is passed, and name it."""
        deadline, check = time.monotonic() + wall, time.monotonic() + 4 * POLL
        sources = [JOBS, WAKE, self.errors]
        while self.reap() and self.status is None:
            ready = select.select(sources, [], [], max(0, check - time.monotonic()))[0]
            if JOBS in ready:
                sys.exit()  # the judge is gone
            if WAKE in ready:
                os.read(WAKE, 4096)
            if self.errors in ready and not self.read_errors():
                sources.remove(self.errors)
            if time.monotonic() >= check:
                usage = descendants(self.pid).values()
                self.memory = max(self.memory, sum(size for _, size in usage))
                passed = {
                    "output": os.fstat(self.output).st_size > output,
                    "memory": self.memory > memory,
                    "time": self.seconds + sum(spent for spent, _ in usage) > seconds,
                    "wall": time.monotonic() > deadline,
                }
                for limit in filter(passed.get, passed):
                    return limit
                check = time.monotonic() + POLL
        return ""

    def read_errors(self) -> bool:
        try:
            chunk = os.read(self.errors, 1 << 20)
        except BlockingIOError:
            return False
        self.stderr += chunk
        if len(self.stderr) > 3 * STDERR_KEPT:
            self.stderr = self.stderr[:STDERR_KEPT] + self.stderr[-STDERR_KEPT:]
        return bool(chunk)

    def reap(self) -> bool:
        """Account for the children that have ended, and say whether any is left."""
        while True:
            try:
                pid, status, used = os.wait4(-1, os.WNOHANG)
            except ChildProcessError:
                return False
            if not pid:
                return True
            self.seconds += used.ru_utime + used.ru_stime
            unit = 1 if sys.platform == "darwin" else 1024
            self.memory = max(self.memory, used.ru_maxrss * unit)
            if pid == self.pid:
                self.status = os.waitstatus_to_exitcode(status)

    def finish(self) -> None:
        victims = [-self.pid]
        while True:
            if left := self.reap():
                victims += descendants(self.pid)
            for victim in victims:
                try:
                    os.kill(victim, signal.SIGKILL)
                except OSError:
                    pass
            if not left:
                break
            victims = [-self.pid]
            time.sleep(0.001)
        self.read_errors()
        os.close(self.errors)
        os.close(self.output)


def serve() -> None:
    adopt_orphans()
    os.set_blocking(WAKER, False)
    signal.set_wakeup_fd(WAKER, warn_on_full_buffer=False)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    for stop in signal.SIGTERM, signal.SIGINT, signal.SIGHUP:
        signal.signal(stop, lambda *_: sys.exit())
    while True:
        try:
            what, limits = marshal.load(sys.stdin.buffer)
        except EOFError:
            return
        case = Case(*what)
        try:
            stopped = case.watch(*limits)
        finally:
            case.finish()
        report = case.status, case.seconds, case.memory / MB, case.stderr, stopped
        marshal.dump(report, sys.stdout.buffer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    JOBS = sys.stdin.fileno()
    WAKE, WAKER = os.pipe()  # a byte arrives whenever a child ends
    serve()
