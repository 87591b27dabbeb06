"""Runs a bundle under cProfile, on the target's Python. It must work on Python 3.6.

`cli/output/profile.py` appends a call of `profile` to a copy of this file, and runs
that copy.
"""

import _thread
import atexit
import cProfile
import faulthandler
import functools
import marshal
import os
import signal
import sys
import threading
import time
import types

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# From 3.12 there is one profiler for all threads, and it keeps one stack for them all.
ONE_FOR_ALL = sys.implementation.name == "cpython" and sys.version_info >= (3, 12)
_exit = os._exit


def profile(
    code: bytes,
    script: str,
    report: str,
    stuck: str,
    seconds: float,
    is_typed: bool,
    waits: bool,
) -> None:
    """Run `code` as `script`, and write `report` however it ends.

    If the program `waits` for replies, its reads are timed apart, to be left out later.
    No report can be written during one long built-in call. The file `stuck` then
    gets the stack instead.
    """
    with open(script, "wb") as file:
        file.write(code)
    profilers = Profilers(report, sees_builtins=waits)
    atexit.register(profilers.write)  # the first registered is the last to run
    vars(os)["_exit"] = profilers.exit
    signal.signal(signal.SIGINT, profilers.stop)
    # A person's pauses are not the program's time.
    clock = time.process_time if is_typed else time.monotonic
    _thread.start_new_thread(profilers.stop_at, (clock, clock() + seconds))
    if not is_typed:
        faulthandler.dump_traceback_later(seconds + 1, file=open(stuck, "w"))
    threading.setprofile(profilers.join_thread)

    main = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(main).update(__file__=script, __builtins__=sys.modules["builtins"])
    sys.argv[0] = script
    try:
        compiled = compile(code, script, "exec")
        profilers.start()
        exec(compiled, vars(main))
    except Exception as error:
        below_us = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(below_us), below_us)
        sys.exit(1)


class Profilers:
    """One for each thread. Unless `sees_builtins`, a built-in counts as its caller."""

    def __init__(self, report: str, sees_builtins: bool) -> None:
        self.report, self.sees_builtins = report, sees_builtins
        self.started: "list[cProfile.Profile]" = []
        self.pid, self.main_thread = os.getpid(), _thread.get_ident()
        self.lock, self.is_written = threading.RLock(), False

    def start(self) -> None:
        profiler = cProfile.Profile(builtins=self.sees_builtins)
        self.started.append(profiler)
        profiler.enable()

    def join_thread(self, *_: object) -> None:
        """Called as each new thread begins."""
        sys.setprofile(None)
        if not ONE_FOR_ALL:
            return self.start()
        # Wait until the main thread is at rest, or its returns would pop our frames.
        # Only the first thread does this, since templates run `main` in that one.
        threading.setprofile(None)
        for _attempt in range(200):
            time.sleep(0.001)
            doing = sys._current_frames()[self.main_thread].f_code.co_name
            if doing in ("join", "_wait_for_tstate_lock", "_shutdown"):
                return time.sleep(0.001)

    def stop_at(self, clock: "Any", deadline: float) -> None:
        # Calls through `partial` are hidden from a profiler that sees every thread.
        now, pause = functools.partial(clock), functools.partial(time.sleep, 0.05)
        while now() < deadline:
            pause()
        self.stop()

    def stop(self, *_: object) -> None:
        try:
            self.write(was_stopped=True)
            sys.stdout.flush()
        finally:
            _exit(1)

    def exit(self, status: int) -> None:
        self.write()
        _exit(status)

    def write(self, was_stopped: bool = False) -> None:
        if os.getpid() != self.pid:  # a forked worker
            return
        with self.lock:
            if self.is_written:
                return
            self.is_written = True
            for profiler in self.started:
                profiler.disable()  # which also closes the calls that are under way
            entries = [e for profiler in self.started for e in profiler.getstats()]
            with open(self.report, "wb") as file:
                # Version 2 is the same on every Python.
                marshal.dump((was_stopped, list(map(_plain, entries))), file, 2)


def _plain(entry: "Any") -> "Any":
    calls = [(_name(c.code), c.inlinetime, c.totaltime) for c in entry.calls or []]
    return _name(entry.code), entry.callcount, entry.inlinetime, calls


def _name(code: "Any") -> "tuple[str, int, str]":
    if isinstance(code, str):  # a built-in
        return "", 0, code
    return code.co_filename, code.co_firstlineno, code.co_name
