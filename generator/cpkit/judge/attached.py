"""Run a program on the user's own streams, and judge nothing."""

import os
import sys
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path

from cpkit.judge.running.programs import Program
from cpkit.judge.running.runner import Run, Runner
from cpkit.judge.verdicts import Rules, task_under


def run_attached(
    program: Program,
    rules: Rules,
    given: bytes | None,
    on_stderr: Callable[[bytes], object],
) -> Run:
    """With nothing given, it reads our stdin. Its stdout is ours.

    At a limit or a Ctrl-C it is interrupted, and soon after killed.
    """
    if given is None and rules.input_file:
        given = sys.stdin.buffer.read()
    with tempfile.TemporaryDirectory(prefix="cpkit-") as scratch:
        feed = Path(scratch, "given")
        feed.write_bytes(b"" if rules.input_file else given or b"")
        errors, writer = os.pipe()
        stdin = os.dup(0) if given is None else os.open(feed, os.O_RDONLY)
        streams = [stdin, os.dup(1), writer]
        runner = Runner(Path(scratch), streams)
        for stream in streams:
            os.close(stream)
        try:
            task = task_under(runner, program, rules)
            with runner.staged(task, given or b"") as fields:
                runner.send("attached", fields, runner.lent)
                _forward(errors, on_stderr, runner)
                return runner.with_output(Run(**runner.receive(task)[0]), task, fields)
        finally:
            runner.close()


def _forward(errors: int, on_stderr: Callable[[bytes], object], runner: Runner) -> None:
    """Until the run is over. In a thread, since Windows cannot interrupt a read."""
    done, is_busy = threading.Event(), threading.Event()

    def forward() -> None:
        try:
            with open(errors, "rb", buffering=0) as stream:
                while chunk := stream.read(1 << 16):
                    is_busy.set()
                    on_stderr(chunk)
                    is_busy.clear()
        finally:
            done.set()

    threading.Thread(target=forward, daemon=True).start()
    try:
        while runner.supervisor.poll() is None and not done.wait(0.1):
            pass
    except KeyboardInterrupt:
        runner.close()
    # A slow reader is waited for, but not a pipe that an escaped process holds open.
    while not done.wait(1) and is_busy.is_set():
        pass
