import os
import pty
import subprocess

import pytest

from cpkit.workspace.importing.scaffold import save_failure
from support import CPKIT, cpkit, error_line, write_files

FOLDER = "tests/problems/add"
BRUTE = "print(sum(map(int, input().split())))"


def add(workspace, piped, files=(), typed=None):
    """The status and the new files. With `typed`, there is a terminal."""
    folder = write_files(workspace / FOLDER, dict(files))
    before = {path.name: path.read_bytes() for path in folder.iterdir()}
    options = {"input": piped, "stderr": subprocess.PIPE}
    keyboard, terminal = pty.openpty()
    if typed is not None:
        os.write(keyboard, typed)
        name = os.ttyname(terminal)
        options = {"stdin": terminal} if piped is None else {"input": piped}
        options["stderr"] = terminal
        # The first terminal that a new session opens becomes its /dev/tty.
        options["preexec_fn"] = lambda: os.close(os.open(name, os.O_RDWR))
    done = subprocess.run(
        [*CPKIT, "add"], cwd=workspace, start_new_session=True, timeout=60, **options
    )
    os.close(keyboard)
    os.close(terminal)
    assert b"Traceback" not in (done.stderr or b"")
    after = {path.name: path.read_bytes() for path in folder.iterdir()}
    assert before.items() <= after.items()
    return done.returncode, {name: after[name] for name in after.keys() - before.keys()}


def case(number):
    return {f"added-{number}.in": b"4 5\n", f"added-{number}.out": b"9\n"}


def test_the_answer_comes_from_brute_force_and_the_name_is_free(workspace):
    files = {"brute.py": BRUTE, "added-1.ans": "mine"}
    assert add(workspace, b"4 5", files) == (0, case(2))
    assert add(workspace, "4 5\r\n".encode("utf-16")) == (0, case(3))


@pytest.mark.parametrize("files", [{}, {"brute.py": "1 / 0"}])
def test_or_else_it_is_asked_for(workspace, files):
    assert add(workspace, None, files, typed=b"4 5\n\x049\n\x04") == (0, case(1))
    assert add(workspace, b"4 5\n", typed=b"9\n\x04") == (0, case(2))


@pytest.mark.parametrize(
    "piped, files, typed",
    [
        (b"4 5\n", {}, None),
        (b"\n", {"brute.py": BRUTE}, None),
        (b"4 x\n", {"brute.py": BRUTE}, None),
        (b"4 5\n", {"brute.py": "print(9)"}, None),  # wrong on the sample
        (None, {}, b"4 5\n\x04\x04"),
    ],
)
def test_half_a_case_is_never_left(workspace, piped, files, typed):
    assert add(workspace, piped, files, typed) == (2, {})


@pytest.mark.parametrize(
    "settings", ["checker = 'j.py'", "io = 'interactive'\ninteractor = 'j.py'"]
)
def test_no_answer_is_needed_where_a_program_decides(workspace, settings):
    files = {"problem.toml": settings, "j.py": "assert input() == '9'"}
    assert add(workspace, b"4 5\n", files) == (0, {"added-1.in": b"4 5\n"})


def test_an_input_with_no_answer_is_run_for_crashes_and_limits(workspace):
    assert "--no-answer" in error_line(cpkit("add", "add", cwd=workspace, stdin="4 x"))
    assert (
        cpkit("add", "add", "--no-answer", cwd=workspace, stdin="4 x").returncode == 0
    )
    done = cpkit("test", "add", cwd=workspace)
    assert done.returncode == 1 and "unanswered-1  RE" in done.stdout

    write_files(workspace, {"solutions/src/add.py": "print(3)"})
    done = cpkit("test", "add", cwd=workspace)
    assert (
        done.returncode == 0 and "2/2" in done.stdout and "largest" not in done.stdout
    )
    write_files(workspace / FOLDER, {"unanswered-1.out": "4"})
    assert "unanswered-1  WA" in cpkit("test", "add", cwd=workspace).stdout


def test_an_input_with_no_answer_excuses_no_other(workspace):
    write_files(workspace / FOLDER, {"unanswered-1.in": "4 5"})
    (workspace / FOLDER / "sample-1.out").unlink()
    assert "no expected output" in error_line(cpkit("test", "add", cwd=workspace))
    (workspace / FOLDER / "sample-1.in").unlink()
    assert "no case has an answer" in error_line(cpkit("test", "add", cwd=workspace))


def test_a_checker_is_not_asked_about_an_input_with_no_answer(workspace):
    checker = "import sys\nassert open(sys.argv[2]).read() == open(sys.argv[3]).read()"
    files = {"problem.toml": "checker = 'j.py'", "j.py": checker}
    write_files(workspace / FOLDER, files | {"unanswered-1.in": "4 5"})
    done = cpkit("test", "add", cwd=workspace)
    assert done.returncode == 0 and "largest" not in done.stdout
    write_files(workspace / FOLDER, {"problem.toml": "time_limit = 0.2"})
    write_files(workspace, {"solutions/src/add.py": "while input() > '4': 9**9**9"})
    write_files(workspace / FOLDER, {"sample-1.out": ""})
    assert "--case unanswered-1 --profile" in cpkit("test", cwd=workspace).stdout


def test_a_crash_from_stress_with_no_answer_is_kept_in_the_same_way(workspace):
    for _ in range(2):
        path = save_failure(workspace / FOLDER, b"4 x\n", None, needs_answer=True)
    assert path.name == "unanswered-1.in"
    assert cpkit("test", "add", cwd=workspace).returncode == 1
