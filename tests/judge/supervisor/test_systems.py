"""What every system must do alike. `make wine` runs this on Windows's Python too."""

import json
import subprocess
import sys

import pytest

from support import CPKIT, cpkit, wait_for, write_files

CASE = {"cases/1.in": "1 2\n", "cases/1.out": "3\n"}
PROBLEM = "tests/problems/add"


def judged(folder, code, *flags):
    write_files(folder, {"s.py": code, **CASE})
    done = cpkit("judge", "s.py", "cases", "--json", *flags, cwd=folder)
    assert done.returncode != 2, done.stderr
    return json.loads(done.stdout)["cases"][0]


def in_child(code):
    return f"import subprocess, sys\nsubprocess.run([sys.executable, '-c', {code!r}])\n"


@pytest.mark.parametrize(
    "code, verdict",
    [
        ("print(sum(map(int, input().split()))); exit()", "AC"),
        ("print('\\N{SNOWMAN}')", "WA"),
        ("print(3); 1 / 0", "RE"),
        ("import faulthandler; print(3, flush=True); faulthandler._sigsegv()", "RE"),
        ("import threading; threading.Thread(target=[].pop).start()", "RE"),
        ("import time; time.sleep(999)", "TLE"),
        ("a = []\nwhile True: a.append(b'x' * 10**6)", "MLE"),
        ("while True: print('x' * 10**6)", "OLE"),
    ],
)
def test_verdict(code, verdict, tmp_path):
    limit = "0.5" if verdict == "TLE" else "20"
    assert judged(tmp_path, code, "--time-limit", limit)["verdict"] == verdict


def test_time_and_memory_include_children(tmp_path):
    work = "import time\nx = b'x' * 10**8\nwhile time.process_time() < 1: pass"
    case = judged(tmp_path, in_child(work) + "print(3)", "--time-limit", "20")
    assert case["verdict"] == "AC" and case["time"] > 0.9 and 95 < case["memory"] < 200


def holder(folder):
    """A grandchild that holds a lock on a database for as long as it lives."""
    hold = (
        f"import sqlite3, time; db = sqlite3.connect({str(folder / 'lock')!r})\n"
        f"db.execute('begin exclusive'); open({str(folder / 'held')!r}, 'w')\n"
        "time.sleep(120)"
    )
    start = (
        f"import subprocess, sys; subprocess.Popen([sys.executable, '-c', {hold!r}])"
    )
    await_it = f"while not os.path.exists({str(folder / 'held')!r}): time.sleep(0.01)\n"
    return f"import os, time\n{in_child(start)}{await_it}"


def is_held(folder):
    take = "import sqlite3; sqlite3.connect('lock', 0).execute('begin exclusive')"
    command = [sys.executable, "-c", take]
    return subprocess.run(command, cwd=folder, capture_output=True).returncode != 0


def test_no_process_outlives_its_case(tmp_path):
    case = judged(tmp_path, holder(tmp_path) + "print(3)", "--time-limit", "20")
    assert case["verdict"] == "AC" and not is_held(tmp_path)


def test_no_process_outlives_a_killed_judge(tmp_path):
    write_files(tmp_path, {"s.py": holder(tmp_path) + "time.sleep(120)", **CASE})
    command = [*CPKIT, "judge", "s.py", "cases", "--time-limit", "99"]
    with subprocess.Popen(command, cwd=tmp_path) as judge:
        try:
            wait_for((tmp_path / "held").exists)
            assert is_held(tmp_path)
        finally:
            judge.kill()
    wait_for(lambda: not is_held(tmp_path))


def test_workspace_with_files_and_a_checker(workspace):
    source = "n = len(open('in').read())\nopen('out', 'w').write(str(n // (n - 1)))\n"
    files = {
        "problem.toml": 'input_file = "in"\noutput_file = "out"\nchecker = "c.py"',
        "c.py": "import sys\nassert open(sys.argv[2]).read() == '1'",
        "short.in": "x",
    }
    write_files(workspace / PROBLEM, files)
    write_files(workspace, {"solutions/src/add.py": source})
    text = cpkit("test", "add", cwd=workspace).stdout.replace("\\", "/")
    assert "1/2 passed" in text and 'File "solutions/src/add.py", line 2' in text


def test_run_on_piped_input(workspace):
    done = subprocess.run(
        [*CPKIT, "run", "add"], cwd=workspace, input=b"20 22\n", capture_output=True
    )
    assert (done.returncode, done.stdout.strip()) == (0, b"42"), done.stderr


def test_stress_finds_a_failure(workspace):
    files = {
        "gen.py": "def generate(rng): return f'{rng.randint(0, 1)} 2\\n'",
        "brute.py": "print(3)",
    }
    write_files(workspace / PROBLEM, files)
    done = cpkit("stress", "add", "--seed", "1", cwd=workspace)
    assert done.returncode == 1, done.stderr
    assert (workspace / PROBLEM / "stress-1.in").read_bytes() == b"0 2\n"
