"""What a solution finds when it starts: imports, stack, threads and files."""

import json
import subprocess
import sys
import threading
import time

import pytest

from cpkit.judge import Limits, Pool, Program, Rules, run_attached
from support import cpkit, error_line, write_files

CASE = {"cases/1.in": "1 2\n", "cases/1.out": "3\n"}


def run(folder, code, *flags, settings="", env=None):
    write_files(folder, {"s.py": code, "cases/problem.toml": settings, **CASE})
    return cpkit("judge", "s.py", "cases", *flags, cwd=folder, env=env)


def verdict(*arguments, **options):
    return json.loads(run(*arguments, "--json", **options).stdout)["verdict"]


def in_thread(body):
    return f"from threading import *\ndef main(): {body}\nThread(target=main).start()"


@pytest.mark.parametrize(
    "body, expected, said",
    [
        ("[][0]", "RE", 'File "s.py", line 2, in main'),
        ("[0] * 10**17", "MLE", "MemoryError"),
        ("print(3); exit(1)", "AC", ""),
        ("print(3); [][0]", "AC", "warning: the answer is right, but a thread crashed"),
    ],
)
def test_thread_that_crashes(body, expected, said, tmp_path):
    done = run(tmp_path, in_thread(body))
    assert done.stdout.split()[1] == expected and said in done.stdout + done.stderr


def test_it_starts_as_a_plain_script_on_every_python(python, tmp_path):
    """As deep as a bare Python goes, with `exit`, and a thread's crash noticed."""
    dive = (
        "import sys\ndef dive():\n    try: return dive() + 1\n"
        "    except RecursionError: return 0\n"
        "is_exact = sys.implementation.name == 'cpython'\n"
        "print(sys._getframe().f_back, dive() if is_exact else 0, len(sys.argv))\n"
    )
    bare = subprocess.check_output([python, "-c", dive])
    crash = "import threading\nthreading.Thread(target=[].pop).start()\n"
    code = f"if input() == 'crash':\n    exec({crash!r}); exit()\n{dive}"
    files = {"s.py": code, "c/1.in": "x", "c/2.in": "crash"}
    write_files(tmp_path, files | {"c/1.out": bare, "c/2.out": bare})
    done = cpkit("judge", "s.py", "c", "--python", python, "--json", cwd=tmp_path)
    cases = json.loads(done.stdout)["cases"]
    assert [case["verdict"] for case in cases] == ["AC", "RE"]


def test_our_environment_does_not_reach_it(tmp_path):
    env = {"PYTHONOPTIMIZE": "1", "PYTHONPATH": str(tmp_path)}
    write_files(tmp_path, {"beside.py": ""})
    for code in "assert False", "import beside":
        assert verdict(tmp_path, f"{code}; print(3)", env=env) == "RE"


JUDGES = """\
[tool.cpkit]
local = ["pyperclip"]
[tool.cpkit.judges.mine]
packages = ["pytest"]
python_flags = ["-X", "int_max_str_digits=0"]
output_limit = 1
"""


@pytest.mark.parametrize(
    "settings, code, expected",
    [
        ("site_packages = true", "import atcoder", "AC"),
        ("site_packages = true", "import snippets.matrix", "RE"),
        ("site_packages = true", "import pyperclip", "RE"),
        ('judge = "mine"', "import pytest, heapq, _struct", "AC"),  # pytest has needs
        ('judge = "mine"', "import pytest, atcoder", "RE"),
        ('judge = "mine"', "str(10**5000)", "AC"),
        ('judge = "mine"', "print(' ' * 2**21)", "OLE"),
        ('judge = "dmoj"', "exit", "RE"),
        ('judge = "dmoj"\nsite_packages = true', "quit", "RE"),
    ],
)
def test_it_has_what_the_judge_has(settings, code, expected, workspace):
    write_files(workspace, {"pyproject.toml": JUDGES})
    settings += "\ntime_limit = 20"
    assert verdict(workspace, f"{code}\nprint(3)", settings=settings) == expected


def test_absent_package_fails_as_on_the_judge(tmp_path):
    text = run(tmp_path, "import snippets", settings="site_packages = true").stdout
    assert text.count("File") == 1 and "No module named 'snippets'" in text


def test_stack_limit(tmp_path):
    code = (  # `map` makes each call use the C stack
        "import sys; sys.setrecursionlimit(10**6)\n"
        "def dive(n): return n and sum(map(dive, [n - 1]))\nprint(3 + dive(20000))"
    )
    if sys.version_info >= (3, 12):  # these stop a deep C stack themselves
        code = "import os, resource as r\nif r.getrlimit(r.RLIMIT_STACK)[0] < 2**21:"
        code += " os.kill(os.getpid(), 11)\nprint(3)"
    text = run(tmp_path, code, settings="stack_limit = 1").stdout
    assert "deep recursion" in text and "stack limit is 1 MB" in text
    assert verdict(tmp_path, code, settings="stack_limit = 60") == "AC"


@pytest.mark.parametrize(
    "limit, said",
    [("262144", "meant in KB, write 256"), ("1", "an empty Python needs")],
)
def test_memory_limit_in_another_unit(limit, said, tmp_path):
    assert said in run(tmp_path, "print(3)", "--memory-limit", limit).stderr


def test_attached_run_waits_for_a_slow_reader_of_stderr():
    chunks = []

    def read(chunk):
        time.sleep(0 if chunks else 1.5)
        chunks.append(chunk)

    program = Program(b"raise SystemExit('last words')", sys.executable)
    ended = run_attached(program, Rules(Limits(10, 256)), b"", read)
    assert ended.status == 1 and b"".join(chunks).strip() == b"last words"


BOTH = 'input_file = "a.in"\noutput_file = "a.out"'
ADD = "print(sum(map(int, {}.read().split())), file={})"
FROM_FILE, TO_FILE = "open('a.in')", "open('a.out', 'w')"


@pytest.mark.parametrize(
    "settings, code, expected, said",
    [
        (BOTH, ADD.format(FROM_FILE, TO_FILE) + "; print('noise')", "AC", ""),
        ('input_file = "a.in"', ADD.format(FROM_FILE, None), "AC", ""),
        ('output_file = "a.out"', ADD.format("open(0)", TO_FILE), "AC", ""),
        (BOTH, "print(3)", "WA", "wrote no a.out"),
        (BOTH, "import os; os.mkfifo('a.out')", "WA", "wrote no a.out"),
        (BOTH, "input()", "RE", "its input is in a.in"),
        (BOTH, f"f = {TO_FILE}\nwhile True: f.write('x' * 10**6)", "OLE", ""),
    ],
)
def test_files(settings, code, expected, said, tmp_path):
    text = run(tmp_path, code, settings=settings).stdout
    assert text.split()[1] == expected and said in text


@pytest.mark.parametrize(
    "settings, said",
    [('io = "files"', "output_file"), ('output_file = "../a.out"', "output_file")],
)
def test_files_without_usable_names(settings, said, tmp_path):
    assert said in error_line(run(tmp_path, "", settings=settings))


def test_an_interrupted_pool_takes_no_more_jobs():
    started = []
    with pytest.raises(KeyboardInterrupt), Pool() as pool:
        for _ in pool.map(lambda _, n: started.append(time.sleep(0.005)), range(900)):
            raise KeyboardInterrupt
    assert len(started) < 900


def test_ctrl_c_while_a_pool_starts_its_threads(monkeypatch):
    def interrupt(thread):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), Pool() as pool:
        monkeypatch.setattr(threading.Thread, "start", interrupt)
        list(pool.map(max, [1]))
    assert not pool.scratch.exists()
