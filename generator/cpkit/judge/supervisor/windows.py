"""Processes on Windows. A job object holds all that a command starts."""

import ctypes
import os
import struct
import subprocess
import sys
import time
from ctypes import byref, c_size_t, c_uint32, c_void_p
from typing import Any

assert sys.platform == "win32"  # on other systems, mypy stops reading here

import msvcrt  # noqa: E402

FIRST_LOOK = 0.0  # a process can only be measured if it was seen alive
IDLE = 1.0  # seconds without work, after which a process counts as waiting
_TICK = 1e-7  # seconds
_CREATE_SUSPENDED, _KILL_ON_JOB_CLOSE, _QUERY_AND_READ = 0x4, 0x2000, 0x410
_ACCOUNTING, _PROCESS_IDS, _EXTENDED_LIMITS = 1, 3, 9  # kinds of a job's information
_CRASHES = {0xC00000FD: "a stack overflow", 0xC0000005: "an access violation"}
_kernel, _ntdll = ctypes.WinDLL("kernel32"), ctypes.WinDLL("ntdll")
_kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = c_void_p


class Group:
    def __init__(
        self,
        command: list[str],
        folder: str,
        environment: dict[str, str],
        streams: list[int],
        stack: float | None,  # unused, as an executable fixes its own
    ) -> None:
        self.status: int | None = None
        self.seconds, self.memory = 0.0, 0  # CPU, and the peak of resident bytes
        self.is_runnable = False  # not known here, hence the long IDLE
        self.handles: dict[int, c_void_p] = {}  # an open one keeps a process's figures
        self.sampled_seconds: dict[int, float] = {}
        self.job = _new_job()
        try:
            self.process = subprocess.Popen(
                command,
                cwd=folder,
                env=environment,
                stdin=streams[0],
                stdout=streams[1],
                stderr=streams[2],
                creationflags=_CREATE_SUSPENDED,  # it starts nothing outside the job
            )
        except OSError as error:
            os.write(streams[2], f"{error.strerror}\n".encode())
            self.status = 127
            return
        handle = c_void_p(int(self.process._handle))  # type: ignore[attr-defined]
        if not _kernel.AssignProcessToJobObject(self.job, handle):
            self.process.kill()
            raise ctypes.WinError()
        self.measure()
        _ntdll.NtResumeProcess(handle)

    def has_ended(self) -> bool:
        if self.status is None:
            self.status = self.process.poll()
        return self.status is not None

    def measure(self) -> None:
        for pid in self._members():
            if pid not in self.handles:
                opened = _kernel.OpenProcess(_QUERY_AND_READ, False, pid)
                self.handles[pid] = c_void_p(opened)
        resident = 0
        for handle in self.handles.values():
            counters = (c_size_t * 10)()  # PROCESS_MEMORY_COUNTERS
            _kernel.K32GetProcessMemoryInfo(handle, counters, ctypes.sizeof(counters))
            peak, now = struct.unpack_from("IINN", counters)[2:]
            resident += now
            self.memory = max(self.memory, peak, resident)
        totals = (ctypes.c_uint64 * 6)()  # user time, kernel time, ...
        _kernel.QueryInformationJobObject(self.job, _ACCOUNTING, totals, 48, None)
        self.seconds = (totals[0] + totals[1]) * _TICK
        if not self.seconds:  # Wine keeps no accounts for a job
            self.sampled_seconds |= _seconds_of(set(self.handles))
            self.seconds = sum(self.sampled_seconds.values())

    def interrupt(self) -> None:
        """Ctrl-C cannot be sent to one process of a console."""
        _kernel.TerminateJobObject(self.job, 1)

    def kill(self) -> None:
        """Return once none of its processes is left, and the figures are final."""
        self.measure()
        while self._members() or not self.has_ended():
            _kernel.TerminateJobObject(self.job, 1)
            time.sleep(0.001)
        for handle in [*self.handles.values(), self.job]:
            _kernel.CloseHandle(handle)

    def _members(self) -> list[int]:
        listing = ctypes.create_string_buffer(1 << 14)
        size = len(listing)
        _kernel.QueryInformationJobObject(self.job, _PROCESS_IDS, listing, size, None)
        count = struct.unpack_from("II", listing)[1]
        return list(struct.unpack_from(f"{count}N", listing, 8))


def _new_job() -> c_void_p:
    """Its processes die with its last handle, so even if the supervisor is killed."""
    job = c_void_p(_kernel.CreateJobObjectW(None, None))
    layout = "qqINNINII6Q4N"  # JOBOBJECT_EXTENDED_LIMIT_INFORMATION
    limits = struct.pack(layout, 0, 0, _KILL_ON_JOB_CLOSE, *[0] * 16)
    if not _kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, len(limits)):
        raise ctypes.WinError()
    return job


def _seconds_of(pids: set[int]) -> dict[int, float]:
    """The CPU time of those that are running, from the table of all processes."""
    needed = c_uint32(1 << 16)
    for _ in range(3):  # the table may grow between two calls
        table = ctypes.create_string_buffer(2 * needed.value)
        if not _ntdll.NtQuerySystemInformation(5, table, len(table), byref(needed)):
            break
    else:
        return {}
    found, offset = {}, 0
    while True:  # through each SYSTEM_PROCESS_INFORMATION
        step, user, kernel, *_, pid = struct.unpack_from("I36xqqHHPiN", table, offset)
        if pid in pids and user + kernel:
            found[pid] = (user + kernel) * _TICK
        if not step:
            return found
        offset += step


def prepare() -> None:
    _kernel.SetErrorMode(0x8003)  # a child's crash opens no dialog that waits


def wait(seconds: float) -> bool:
    time.sleep(seconds)
    jobs = c_void_p(msvcrt.get_osfhandle(0))
    return bool(_kernel.PeekNamedPipe(jobs, None, 0, None, byref(c_uint32()), None))


def lend(descriptors: list[int]) -> tuple[dict[str, Any], list[int]]:
    """Popen's options, and the numbers for `borrow`."""
    handles = [msvcrt.get_osfhandle(descriptor) for descriptor in descriptors]
    for handle in handles:
        os.set_handle_inheritable(handle, True)
    inherited = subprocess.STARTUPINFO(lpAttributeList={"handle_list": list(handles)})
    apart = subprocess.CREATE_NEW_PROCESS_GROUP
    return {"creationflags": apart, "startupinfo": inherited}, handles


def borrow(number: int) -> int:
    return msvcrt.open_osfhandle(number, os.O_NOINHERIT)


def describe(status: int) -> str:
    if status >= 0xC0000000:
        return f"was ended by {_CRASHES.get(status, 'an exception')} ({status:#X})"
    return f"exited with status {status}"


def is_overflow(status: int) -> bool:
    """Whether a full stack ends a process in this way."""
    return status in _CRASHES


def is_asleep(pid: int) -> bool:
    """Windows has no cheap way to tell."""
    return False


def granted_stack(asked: float | None) -> float:
    """Always 0 MB: an executable fixes the size of its stack, and we cannot tell it."""
    return 0
