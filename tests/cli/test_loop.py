"""`test`, `--watch`, `copy` and `new`."""

import json
import os
import subprocess

import pytest

from support import background, cpkit, error_line, find_python, wait_for, write_files

HELPER = "solutions/src/helper.py"


def test_all_well_is_one_line(workspace):
    done = cpkit("test", cwd=workspace)
    assert done.returncode == 0 and done.stderr == ""
    (line,) = done.stdout.splitlines()
    assert line.split()[:2] == ["add", "AC"]
    assert json.loads(cpkit("test", "--json", cwd=workspace).stdout)["verdict"] == "AC"


@pytest.mark.parametrize("command", [["test"], ["judge", "solutions/add.py", "tests"]])
def test_traceback_points_into_the_sources(workspace, command):
    helper = (
        "x = 1; y = 2\n\n\ndef total(a: list[int]) -> int: return (x\n  + y // 0)\n"
    )
    write_files(workspace, {HELPER: helper})
    cpkit("build", cwd=workspace)
    text = cpkit(*command, cwd=workspace).stdout
    frames = [line.strip() for line in text.splitlines() if "File" in line]
    assert frames == [
        'File "solutions/src/add.py", line 3, in <module>',
        'File "solutions/src/helper.py", line 4, in total',
    ]


def test_one_broken_problem_does_not_hide_the_others(workspace):
    cpkit("new", "aaa", cwd=workspace)
    done = cpkit("test", cwd=workspace)
    assert error_line(done).startswith("tests/problems/aaa: no cases")
    assert done.stdout.split()[:2] == ["add", "AC"]
    done = cpkit("test", "--json", cwd=workspace)
    report = json.loads(done.stdout)
    assert report["verdict"] != "AC" and report["errors"] == [error_line(done)]
    assert [case["problem"] for case in report["cases"]] == ["add"]


def test_one_case_in_full(workspace):
    numbers = "1 " * 5000 + "777\n"
    write_files(
        workspace / "tests/problems/add", {"big.in": numbers, "big.out": "5777"}
    )
    write_files(workspace / "tests/problems/add", {"broken.in": "1\n"})
    done = cpkit("test", "add", "--case", "big", cwd=workspace)
    assert done.returncode == 0 and numbers in done.stdout
    assert "1/1 passed" in done.stdout
    assert "no such case" in error_line(
        cpkit("test", "add", "--case", "x", cwd=workspace)
    )


@pytest.mark.parametrize("command", ["test", "copy"])
@pytest.mark.parametrize("lines, is_warned", [(1, False), (9999, True)])
def test_much_stderr_is_a_warning(workspace, command, lines, is_warned):
    debug = f"import sys\nsys.stderr.write('debug\\n' * {lines})\ntotal = sum\n"
    write_files(workspace, {HELPER: debug})
    done = cpkit(command, "add", cwd=workspace, env={"PATH": "", "DISPLAY": ""})
    assert ("debug output is about to be submitted" in done.stderr) == is_warned


def test_time_out_names_the_command_that_profiles(workspace):
    write_files(workspace, {HELPER: "def total(numbers):\n    while True: pass\n"})
    write_files(workspace, {"tests/problems/add/problem.toml": "time_limit = 0.2"})
    text = cpkit("test", cwd=workspace).stdout
    assert text.endswith(": cpkit run add --case sample-1 --profile\n")


def test_it_runs_on_the_target(workspace, need):
    pypy = need("pypy", find_python("pypy"))
    said = subprocess.check_output([pypy, "-c", "import sys; print(sys.version[:4])"])
    target = "pypy" + said.decode().strip(".\n")
    source = "import sys\nprint(3 if sys.implementation.name == 'pypy' else 4)\n"
    write_files(workspace, {"solutions/src/add.py": source})
    env = {"PATH": os.path.dirname(pypy), "DISPLAY": ""}
    for flags, status in ([], 1), (["--target", target], 0), (["--python", "pypy"], 0):
        assert cpkit("test", "add", *flags, cwd=workspace, env=env).returncode == status


@pytest.mark.parametrize(
    "files, doubt",
    [
        ({"input2.txt": "1"}, "input2.txt: warning: not run"),
        ({"2.in": "", "2.out": ""}, "2.in: warning: this case is empty"),
        ({"problem.toml": "tolerance = 6"}, "a tolerance of 6"),
        ({"problem.toml": "time_limit = 2000"}, "2000 is in seconds"),
        ({"problem.toml": 'checker = "c.py"', "c.py": ""}, "the checker is empty"),
    ],
)
def test_pass_that_may_mean_little_is_not_silent(workspace, files, doubt):
    write_files(workspace / "tests/problems/add", files)
    assert doubt in cpkit("test", cwd=workspace).stderr


def test_bundle_whose_source_is_gone_says_so(workspace):
    assert cpkit("test", "solutions/src/add.py", cwd=workspace).returncode == 0
    (workspace / "solutions/src/add.py").unlink()
    assert "this is the old code" in cpkit("test", "add", cwd=workspace).stderr


def test_watch_follows_source_modules_and_cases(workspace):
    steps = [
        ({HELPER: "total = max\n"}, "WA"),
        ({"tests/problems/add/sample-1.out": "2\n"}, "AC"),
        ({HELPER: "def (\n"}, "syntax error"),
        ({HELPER: "from later import total\n"}, "RE"),
        ({"solutions/src/later.py": "total = max\n"}, "AC"),
        ({"solutions/src/add.py": "print(0)\n"}, "WA"),
    ]
    with background("test", "add", "--watch", cwd=workspace) as (process, log):
        wait_for(lambda: "Watching" in log())
        for change, expected in steps:
            start = len(log())
            write_files(workspace, change)
            wait_for(
                lambda s=start, e=expected: e in log()[s:].rpartition("Watching")[0]
            )
    assert process.returncode == 0


def test_copy_on_a_real_clipboard(workspace, display):
    def pasted():
        command = ["xclip", "-o", "-selection", "clipboard"]
        return subprocess.check_output(command, env={**os.environ, **display})

    bundle = workspace / "solutions/add.py"
    write_files(workspace, {HELPER: "total = sum  # é\n"})
    assert cpkit("copy", "add", cwd=workspace, env=display).returncode == 0
    accepted = bundle.read_bytes()
    assert pasted() == accepted
    write_files(workspace, {HELPER: "total = max\n"})
    assert cpkit("copy", "add", cwd=workspace, env=display).returncode == 1
    assert pasted() == accepted
    assert cpkit("copy", "add", "--force", cwd=workspace, env=display).returncode == 1
    assert pasted() == bundle.read_bytes() != accepted


def test_copy_takes_the_last_edited_and_names_the_language(workspace, display):
    write_files(workspace, {"tests/problems/add/problem.toml": 'judge = "atcoder"'})
    done = cpkit("copy", cwd=workspace, env=display)
    assert done.returncode == 0 and "Pick PyPy 3.11" in done.stdout


def test_any_failure_of_pyperclip_is_one_line(workspace):
    failing = "def copy(text): raise Exception('Error pasting from clipboard')"
    write_files(workspace, {"wsl/pyperclip.py": failing})
    done = cpkit("copy", cwd=workspace, env={"PYTHONPATH": str(workspace / "wsl")})
    assert done.returncode == 2 and "no clipboard" in done.stderr


@pytest.mark.parametrize("helper", [None, "#!/bin/sh\n/bin/cat >/dev/null\n"])
def test_without_a_working_clipboard_it_gives_the_path(workspace, helper):
    if helper:
        (write_files(workspace, {"bin/xclip": helper}) / "bin/xclip").chmod(0o755)
    env = {"PATH": str(workspace / "bin"), "DISPLAY": "unused" if helper else ""}
    line = error_line(cpkit("copy", "add", cwd=workspace, env=env))
    assert line.startswith("solutions/add.py: no clipboard")


def test_new_starts_a_workspace_that_cannot_pass_by_itself(tmp_path):
    assert cpkit("new", "two_sum", cwd=tmp_path).returncode == 0
    assert "no cases" in error_line(cpkit("test", cwd=tmp_path))
    write_files(tmp_path / "tests/problems/two_sum", {"1.in": "", "1.out": ""})
    assert cpkit("test", cwd=tmp_path).returncode == 1


@pytest.mark.parametrize(
    "name", ["add", "own", "../up", "a b", "", "heapq", "snippets"]
)
def test_new_refuses_and_changes_nothing(workspace, name):
    write_files(workspace, {"solutions/own.py": "mine"})
    before = {path: path.read_bytes() for path in workspace.rglob("*.*")}
    error_line(cpkit("new", name, cwd=workspace))
    assert {path: path.read_bytes() for path in workspace.rglob("*.*")} == before


def test_time_out_of_a_short_snippet_names_the_full_one(workspace):
    source = "from snippets.short import *\nwhile mat_pow([[1]], 2): pass\n"
    files = {
        "solutions/src/add.py": source,
        "tests/problems/add/problem.toml": "time_limit = 0.1",
    }
    text = cpkit("test", "add", cwd=write_files(workspace, files)).stdout
    assert text.count("snippets.short") == 1
    assert "write: from snippets.matrix import mat_pow\n" in text
    write_files(workspace, {"snippets/short.py": "def mat_pow(a, k): return 1"})
    text = cpkit("test", "add", cwd=workspace).stdout
    assert "TLE" in text and "snippets.matrix" not in text


def test_trap_changes_no_verdict_and_is_in_the_json(workspace):
    write_files(
        workspace, {HELPER: "def total(a):\n    return sum(a) if a else nothng\n"}
    )
    done = cpkit("test", "--json", cwd=workspace)
    (line,) = json.loads(done.stdout)["warnings"]
    assert done.returncode == 0 and done.stderr == line + "\n"
    assert line.startswith(f"{HELPER}:2: warning:") and "nothng" in line
