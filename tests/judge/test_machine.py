"""What is wrong with the machine is never the solution's verdict."""

import os
import resource
import subprocess
import sys

import pytest

from cpkit.judge.supervisor import jobs, posix
from support import CPKIT, error_line, wait_for, write_files

CASE = {"cases/1.in": "1\n", "cases/1.out": "1\n"}
SPIN = "def main():\n    while True: pass\n"


def judge_under(limit, size, folder, code, settings=""):
    write_files(folder, {"s.py": code, "cases/problem.toml": settings, **CASE})
    return subprocess.run(
        [*CPKIT, "judge", "s.py", "cases"],
        cwd=folder,
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(limit, (size, size)),
    )


@pytest.mark.parametrize("is_runnable, exceeded", [(True, ""), (False, "wall")])
def test_waiting_for_a_core_is_no_time_out(monkeypatch, is_runnable, exceeded):
    """A stand-in process gets 1 ms of CPU in each second, on a stand-in clock."""

    class Starved:
        seconds = memory = 0

        def __init__(self, *_):
            self.is_runnable = is_runnable

        def measure(self):
            self.seconds += 0.001

    monkeypatch.setattr(jobs, "_running", [])
    monkeypatch.setattr(jobs.system, "Group", Starved)
    clock = iter(range(1000))
    monkeypatch.setattr(jobs, "time", type("Time", (), {"monotonic": clock.__next__}))
    task = dict.fromkeys(["command", "folder", "environment", "stack"])
    task |= {"seconds": 1, "wall": 4, "memory": 1, "output": 1, "outputs": ["none"]}
    side = jobs.Side(task, [])
    for _ in range(100):
        side.look()
    assert side.exceeded == exceeded


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_thread_that_wants_a_core_is_seen():
    code = f"import threading\n{SPIN}threading.Thread(target=main).start()"
    with subprocess.Popen([sys.executable, "-c", code]) as child:
        try:
            wait_for(lambda: len(os.listdir(f"/proc/{child.pid}/task")) == 2)
            wait_for(lambda: posix.status_fields(child.pid)[0] == b"S")
            wait_for(lambda: posix._is_runnable(child.pid, [b"S", *[b"2"] * 17]), 10)
        finally:
            child.kill()


def test_no_room_for_the_output(tmp_path):
    done = judge_under(resource.RLIMIT_FSIZE, 50_000, tmp_path, "print('1' * 10**5)")
    assert "set TMPDIR" in error_line(done) and "RE" not in done.stdout


def test_stack_that_is_not_granted(tmp_path):
    def judged(code):
        limit = resource.RLIMIT_STACK
        return judge_under(limit, 8 << 20, tmp_path, code, "stack_limit = 64")

    done = judged("print(1)")
    assert done.returncode == 0 and "will not grant stack_limit" in done.stderr
    done = judged("import os; os.kill(os.getpid(), 11)")
    assert done.returncode == 2 and "cannot be judged here" in done.stderr


def test_long_stderr_is_cut_between_lines_with_a_mark():
    drain = jobs.Drain()
    lines = [b"line %d" % number for number in range(100_000)]
    with open(drain.writer, "wb") as pipe:
        pipe.write(b"\n".join(lines) + b"\n")
    wait_for(drain.done)
    kept = drain.text().splitlines()
    (mark,) = set(kept) - set(lines)
    assert b"left out" in mark and (kept[0], kept[-1]) == (lines[0], lines[-1])
