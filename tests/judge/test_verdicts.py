import json
import os
import pty
import signal
import subprocess
import sys

import pytest

from cpkit.judge.supervisor import posix
from support import (
    CPKIT,
    background,
    cpkit,
    error_line,
    find_python,
    wait_for,
    write_files,
)

CASE = {"cases/1.in": "1 2\n", "cases/1.out": "3\n"}


def run(folder, code, *flags, files=CASE):
    write_files(folder, {"s.py": code, **files})
    return cpkit("judge", "s.py", "cases", *flags, cwd=folder)


def report(folder, code, *flags, files=CASE):
    done = run(folder, code, "--json", *flags, files=files)
    result = json.loads(done.stdout)
    assert done.returncode == (result["verdict"] != "AC")
    return result


PROGRAMS = {
    "right": ("print(sum(map(int, input().split())))", "AC"),
    "bare exit": ("print(3); exit()", "AC"),
    "big stack": (
        "import threading; threading.stack_size(2**29)\n"
        "threading.Thread(target=print, args=[3]).start()",
        "AC",
    ),
    "floods stderr": ("import sys; sys.stderr.write('x' * 10**7); print(3)", "AC"),
    "alone": ("import os; print(3 + len(os.listdir()))", "AC"),
    "wrong": ("print(4)", "WA"),
    "silent": ("", "WA"),
    "not text": ("import os; os.write(1, b'\\xff')", "WA"),
    "right but fails": ("print(3); raise SystemExit(1)", "RE"),
    "signal": ("import os; print(3, flush=True); os.kill(os.getpid(), 11)", "RE"),
    "syntax": ("print(", "RE"),
    "forgotten import": ("sys.stdout.write('3')", "RE"),
    "installed package": ("import snippets.matrix; print(3)", "RE"),
    "neighbour": ("import beside; print(3)", "RE"),
    "spins": ("while True: pass", "TLE"),
    "child spins": ("import os\nif os.fork(): os.wait()\nwhile True: pass", "TLE"),
    "sleeps": ("import time; time.sleep(999)", "TLE"),
    "hoards": ("a = []\nwhile True: a.append(b'x' * 10**6)", "MLE"),
    "asks for too much": ("[0] * 10**17", "MLE"),
    "endless output": ("while True: print('x' * 10**6)", "OLE"),
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_verdict(name, tmp_path):
    code, verdict = PROGRAMS[name]
    limit = "0.2" if verdict == "TLE" else "10"
    write_files(tmp_path, {"beside.py": ""})
    result = report(tmp_path, code, "--time-limit", limit, "--memory-limit", "64")
    assert result["verdict"] == verdict


def test_limits_are_on_by_default(tmp_path):
    assert report(tmp_path, "x = b'x' * 3 * 10**8; print(3)")["verdict"] == "MLE"
    assert report(tmp_path, "while True: pass")["verdict"] == "TLE"


def test_memory_is_the_solutions_own(tmp_path):
    """The judge holds 80 MB of input; the solution reads none of it."""
    files = {**CASE, "cases/1.in": b"1" * 80_000_000}
    assert (
        report(tmp_path, "print(3)", "--memory-limit", "40", files=files)["verdict"]
        == "AC"
    )


def test_interpreters_side_by_side(tmp_path, need):
    pypy = need("pypy", find_python("pypy"))
    code = "import sys; print(3 if sys.implementation.name == 'pypy' else 4)"
    cases = report(tmp_path, code, "--python", pypy, "--python", sys.executable)[
        "cases"
    ]
    verdicts = [(case["python"], case["verdict"]) for case in cases]
    assert verdicts == [(pypy, "AC"), (sys.executable, "WA")]


@pytest.mark.parametrize("python", ["no-such-python", "true"])
def test_bad_interpreter_is_no_verdict(python, tmp_path):
    assert python in error_line(run(tmp_path, "", "--python", python))


def test_kattis_folder_in_natural_order(tmp_path):
    names = {"sample/1": 1, "secret/g/2": 0, "secret/g/10": 2}
    files = {f"cases/data/{n}.in": f"\ufeff{value}" for n, value in names.items()}
    files |= {f"cases/data/{n}.ans": "1\r\n".encode("utf-16") for n in names}
    files["cases/data/invalid_input/x.in"] = ""
    result = report(tmp_path, "n = int(input()); print(n // n * n)", files=files)
    seen = [(case["name"], case["verdict"]) for case in result["cases"]]
    assert seen == list(
        zip([f"data/{n}" for n in names], ["AC", "RE", "WA"], strict=True)
    )
    assert result["verdict"] == "RE"


@pytest.mark.parametrize(
    "files, cause",
    [
        ({}, "cases: no such folder"),
        ({"cases/notes.txt": ""}, "cases: no cases"),
        ({**CASE, "cases/2.in": ""}, "cases/2.in: no expected output"),
        ({**CASE, "cases/2.out": ""}, "cases/2.out: no input"),
        ({**CASE, "cases/1.ans": "4"}, "cases/1.in: its .out and its .ans differ"),
    ],
)
def test_incomplete_cases_never_pass(files, cause, tmp_path):
    assert error_line(run(tmp_path, "print(3)", files=files)).startswith(cause)


def test_broken_case_does_not_hide_the_others(tmp_path):
    files = {**CASE, "cases/0.in": "5 5\n"}
    done = run(tmp_path, "print(3)", "--json", files=files)
    result = json.loads(done.stdout)
    assert result["verdict"] != "AC" and result["errors"] == [error_line(done)]
    assert [(case["name"], case["verdict"]) for case in result["cases"]] == [
        ("1", "AC")
    ]
    assert "1/1 passed, 1 not judged" in run(tmp_path, "print(3)", files=files).stdout


def test_flags_override_the_folders_settings(tmp_path):
    files = {**CASE, "cases/problem.toml": "tolerance = 0.1"}
    assert run(tmp_path, "print(3.01)", files=files).returncode == 0
    assert run(tmp_path, "print(3.01)", "--tolerance", "1e-9").returncode == 1
    assert "above 0" in error_line(run(tmp_path, "", "--time-limit", "nan"))


def test_wrong_answer_fits_a_glance(tmp_path):
    files = {"cases/1.in": "7 " * 9999 + "\n" * 99, "cases/1.out": "a\nb " + "1" * 999}
    code = "import sys; print('a\\nb', '1' * 500 + '2' * 499)\n"
    text = run(tmp_path, code + "sys.stderr.write('debug\\x1b[2J')", files=files).stdout
    assert "7 7 7" in text and "line 2, token 2" in text and "1112222" in text
    assert "debug" in text and "\x1b" not in text
    assert len(text.splitlines()) < 20 and max(map(len, text.splitlines())) < 150


@pytest.mark.parametrize("no_color", ["", "1"])
def test_colour_on_a_terminal_unless_declined(no_color, tmp_path):
    write_files(tmp_path, {"s.py": "print(3)", **CASE})
    screen, terminal = pty.openpty()
    env = {**os.environ, "NO_COLOR": no_color, "TERM": "xterm"}
    subprocess.run(
        [*CPKIT, "judge", "s.py", "cases"], cwd=tmp_path, stdout=terminal, env=env
    )
    assert (b"\x1b[32mAC" in os.read(screen, 999)) == (not no_color)
    os.close(screen)
    os.close(terminal)


def stubborn(folder, ending):
    """A child, and on Linux a daemon, both hold stdout and ignore SIGTERM."""
    return f"""
import os, signal, sys, time
signal.signal(signal.SIGTERM, signal.SIG_IGN)
def note():
    with open({str(folder / "pids")!r}, "a") as file:
        print(os.getpid(), file=file)
for detach in False, sys.platform == "linux":
    if not os.fork():
        if detach and (os.setsid() or os.fork()):
            os._exit(0)
        note()
        time.sleep(120)
        os._exit(0)
note()
while len(open({str(folder / "pids")!r}).read().split()) < 3:
    time.sleep(0.01)
{ending}
"""


def noted(folder):
    return (folder / "pids").read_text().split() if (folder / "pids").exists() else []


def alive(pids):
    return subprocess.run(
        ["ps", "-o", "pid=", "-p", ",".join(pids)], capture_output=True
    ).stdout


@pytest.mark.parametrize("ending, verdict", [("print(3)", "AC"), ("while 1: 0", "TLE")])
def test_no_process_outlives_its_case(ending, verdict, tmp_path):
    assert (
        report(tmp_path, stubborn(tmp_path, ending), "--time-limit", "1")["verdict"]
        == verdict
    )
    assert len(noted(tmp_path)) == 3 and not alive(noted(tmp_path))


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_no_process_outlives_the_judge(stop, tmp_path):
    write_files(tmp_path, {"s.py": stubborn(tmp_path, "time.sleep(120)"), **CASE})
    with background("judge", "s.py", "cases", "--time-limit", 99, cwd=tmp_path) as (
        judge,
        _,
    ):
        wait_for(lambda: len(noted(tmp_path)) == 3)
        assert alive(noted(tmp_path))
        judge.send_signal(stop)
        assert judge.wait(60) in (128 + stop, -stop)
        wait_for(lambda: not alive(noted(tmp_path)))


def test_finding_processes_on_other_kernels():
    code = "x = b'x' * 50_000_000; print(flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(
        [sys.executable, "-c", code], start_new_session=True, **pipes
    ) as child:
        child.stdout.readline()
        _, size = posix.descendants_by_ps(child.pid)[0][child.pid]
        if sys.platform == "linux":
            assert child.pid in posix.children_by_scan(os.getpid())
            assert posix.children_by_scan(child.pid) == []
        child.communicate(b"\n")
    assert 50_000_000 < size < 100_000_000
