"""Processes on Linux, macOS and their kin."""

import os
import resource
import select
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal
    from typing import Any
else:  # the same functions without the enums, which are a third of our start-up
    import _signal as signal

FIRST_LOOK = 0.02  # seconds; a process that ends sooner is measured when it is reaped
IDLE = 0.1  # seconds without work, after which a process counts as waiting
_groups: "list[Group]" = []  # those running; a stray process counts to the first
_wakers: list[int] = []  # a byte arrives here whenever a child ends


class Group:
    def __init__(
        self,
        command: list[str],
        folder: str,
        environment: dict[str, str],
        streams: list[int],
        stack: float | None,  # MB
    ) -> None:
        self.status: int | None = None  # of the command itself; negative for a signal
        self.seconds, self.memory = 0.0, 0  # CPU, and the peak of resident bytes
        self.reaped_seconds = 0.0
        self.is_runnable = False  # when last seen; it may be waiting for a core
        self.members: dict[int, tuple[float, int]] = {}
        self.pid = os.fork()
        if self.pid:
            _groups.append(self)
            return
        try:
            os.setsid()
            for target, stream in enumerate(streams):
                os.dup2(stream, target)
            os.chdir(folder)
            signal.signal(signal.SIGPIPE, signal.SIG_DFL)
            _ask_for_stack(stack)
            os.execve(command[0], command, environment)
        except (OSError, ValueError) as error:
            os.write(2, f"{getattr(error, 'strerror', error)}\n".encode())
        finally:
            os._exit(127)

    def has_ended(self) -> bool:
        _reap()
        return self.status is not None

    def measure(self) -> None:
        self.members = self._find_members()
        usage = self.members.values()
        self.seconds = self.reaped_seconds + sum(spent for spent, _ in usage)
        self.memory = max(self.memory, sum(size for _, size in usage))

    def interrupt(self) -> None:
        _send(-self.pid, signal.SIGINT)

    def kill(self) -> None:
        """Return once none of its processes is left, and the figures are final."""
        _send(-self.pid, signal.SIGKILL)
        while _reap():
            self.members = self._find_members()
            is_gone = self.status is not None and not self.members
            if is_gone and len(_groups) > 1:  # the children left are the other group's
                break
            for victim in [-self.pid, *self.members]:
                _send(victim, signal.SIGKILL)
            if self.status is None:
                _send(self.pid, signal.SIGKILL)  # it may not have its own group yet
            time.sleep(0.001)
        self.seconds = self.reaped_seconds
        _groups.remove(self)

    def _find_members(self) -> dict[int, tuple[float, int]]:
        """The CPU seconds and resident bytes of each of its processes."""
        me = os.getpid()
        if not os.path.exists(f"/proc/{me}/stat"):
            found, self.is_runnable = descendants_by_ps(self.pid)
            return found
        listed = os.path.exists(f"/proc/{me}/task/{me}/children")
        children_of = children if listed else children_by_scan
        ours = _children_of_thread(me, me) if listed else children_by_scan(me)
        found, pids = {}, [pid for pid in ours if _owner(pid) is self]
        self.is_runnable = False
        for pid in pids:
            try:
                pids += children_of(pid)
                fields = status_fields(pid)
                seconds = sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")
                found[pid] = seconds, int(fields[21]) * os.sysconf("SC_PAGE_SIZE")
                self.is_runnable |= _is_runnable(pid, fields)
            except (OSError, IndexError):
                pass  # it has just ended
        return found


def _owner(child: int) -> Group:
    try:
        session = os.getsid(child)
    except OSError:
        session = 0
    for group in _groups:
        if group.pid in (child, session) or child in group.members:
            return group
    return _groups[0]


def _reap() -> bool:
    """Account for the children that have ended, and say whether any is left."""
    while True:
        try:
            pid, status, used = os.wait4(-1, os.WNOHANG)
        except ChildProcessError:
            return False
        if not pid:
            return True
        group = _owner(pid)
        group.reaped_seconds += used.ru_utime + used.ru_stime
        unit = 1 if sys.platform == "darwin" else 1024
        group.memory = max(group.memory, used.ru_maxrss * unit)
        if pid == group.pid:
            group.status = os.waitstatus_to_exitcode(status)


def _send(pid: int, number: int) -> None:
    try:
        os.kill(pid, number)
    except OSError:
        pass  # it has just ended


def status_fields(pid: int | str) -> list[bytes]:
    with open(f"/proc/{pid}/stat", "rb", 0) as file:
        return file.read().rpartition(b")")[2].split()


def is_asleep(pid: int) -> bool:
    """Whether all its threads are known to be waiting, which only Linux tells."""
    try:
        return not _is_runnable(pid, status_fields(pid))
    except (OSError, IndexError):
        return False


def _is_runnable(pid: int, fields: list[bytes]) -> bool:
    """Whether any of its threads is running, or waiting for a core or the disk."""
    states = [fields[0]]
    if int(fields[17]) > 1:  # the number of threads
        threads = os.listdir(f"/proc/{pid}/task")
        states += [status_fields(f"{pid}/task/{thread}")[0] for thread in threads]
    return b"R" in states or b"D" in states


def children(parent: int) -> list[int]:
    threads = map(int, os.listdir(f"/proc/{parent}/task"))
    return [pid for thread in threads for pid in _children_of_thread(parent, thread)]


def _children_of_thread(parent: int, thread: int) -> list[int]:
    try:
        with open(f"/proc/{parent}/task/{thread}/children", "rb", 0) as file:
            return list(map(int, file.read().split()))
    except OSError:
        return []  # the thread has just ended


def children_by_scan(parent: int) -> list[int]:
    """For kernels that don't list a process's children."""
    found = []
    for pid in map(int, filter(str.isdigit, os.listdir("/proc"))):
        try:
            if int(status_fields(pid)[1]) == parent:
                found.append(pid)
        except (OSError, IndexError):
            pass  # it has just ended
    return found


def descendants_by_ps(group: int) -> tuple[dict[int, tuple[float, int]], bool]:
    """Where there is no /proc: the members of a group, and whether any is runnable."""
    columns = "-o pid= -o ppid= -o pgid= -o rss= -o time= -o state="
    with os.popen(f"ps -A {columns}") as listing:
        table = [line.split() for line in listing]
    found: dict[int, tuple[float, int]] = {}
    is_runnable = False
    # Twice, since a child may be listed before its parent.
    for pid, parent, its_group, kilobytes, clock, state in table + table:
        if int(its_group) == group or int(parent) in found:
            parts = reversed(clock.rpartition("-")[2].split(":"))
            seconds = sum(float(part) * 60**power for power, part in enumerate(parts))
            found[int(pid)] = seconds, int(kilobytes) * 1024
            is_runnable |= state.startswith("R")
    return found, is_runnable


def prepare() -> None:
    _adopt_orphans()
    reader, writer = os.pipe()
    _wakers.append(reader)
    os.set_blocking(writer, False)
    signal.set_wakeup_fd(writer, warn_on_full_buffer=False)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    for stop in signal.SIGTERM, signal.SIGINT, signal.SIGHUP:
        signal.signal(stop, lambda *_: sys.exit())
    # The judge passes Ctrl-Z on to us, since no terminal can reach our programs.
    signal.signal(signal.SIGTSTP, lambda *_: _send_to_all(signal.SIGSTOP))
    signal.signal(signal.SIGCONT, lambda *_: _send_to_all(signal.SIGCONT))


def _send_to_all(number: int) -> None:
    for group in _groups:
        _send(-group.pid, number)


def _adopt_orphans() -> None:
    """Become the parent of any descendant that detaches itself (Linux only)."""
    if sys.platform == "linux":
        try:
            import ctypes
        except ImportError:
            return
        ctypes.CDLL(None).prctl(36, 1, 0, 0, 0)  # PR_SET_CHILD_SUBREAPER


def wait(seconds: float) -> bool:
    ready = select.select([0, *_wakers], [], [], seconds)[0]
    if _wakers[0] in ready:
        os.read(_wakers[0], 4096)
    return 0 not in ready


def lend(descriptors: list[int]) -> "tuple[dict[str, Any], list[int]]":
    """Popen's options, and the numbers for `borrow`. No descriptor may be 0 to 2."""
    return {"start_new_session": True, "pass_fds": descriptors}, descriptors


def borrow(number: int) -> int:
    os.set_inheritable(number, False)
    return number


def describe(status: int) -> str:
    if status < 0:
        return f"was killed by signal {-status} ({signal.strsignal(-status)})"
    return f"exited with status {status}"


def is_overflow(status: int) -> bool:
    """Whether a full stack ends a process in this way."""
    return -status in (signal.SIGSEGV, signal.SIGBUS)


def granted_stack(asked: float | None) -> float:
    """The MB of stack that a main thread gets when so many are asked for."""
    before = resource.getrlimit(resource.RLIMIT_STACK)
    _ask_for_stack(asked)
    granted = resource.getrlimit(resource.RLIMIT_STACK)
    if granted != before:
        resource.setrlimit(resource.RLIMIT_STACK, before)
    return _megabytes(granted[0])


def _ask_for_stack(megabytes: float | None) -> None:
    ceiling = resource.getrlimit(resource.RLIMIT_STACK)[1]
    if megabytes:
        is_below = megabytes < _megabytes(ceiling)
        size = int(megabytes * 2**20) if is_below else ceiling
        try:
            resource.setrlimit(resource.RLIMIT_STACK, (size, ceiling))
        except (OSError, ValueError):
            pass  # macOS may refuse any change, which `granted_stack` then shows


def _megabytes(limit: int) -> float:
    return float("inf") if limit == resource.RLIM_INFINITY else limit / 2**20
