"""What only this machine lacks is no verdict."""

import subprocess
import sys
import venv
from functools import partial

import pytest

from cpkit.errors import KitError
from cpkit.judge import Limits, Pool, Program, Rules, judge
from cpkit.workspace.stand_ins import lack_of
from support import cpkit, error_line, find_python, write_files

FOLDER = "tests/problems/add"


def on_stand_in(need, code, stand_in="cpython3.7", target="cpython3.11"):
    python = need(stand_in, find_python(stand_in))
    lacks = partial(lack_of, stand_in, target)
    program = Program(code.encode(), python, stand_in_lacks=lacks)
    with Pool(1) as pool:
        return judge(pool.runners[0], program, Rules(Limits(5, 256)), b"", b"")


@pytest.mark.parametrize(
    "code",
    [
        "from itertools import pairwise\nprint(pairwise)",
        "from itertools import *\nprint(pairwise)",
        "import math\nprint(1,\n    math.isqrt(4),\n)",
        "import graphlib\nprint(graphlib)",
        "def f(n):\n    return n.bit_count()\nprint(f(5))",
        "from bisect import bisect\nprint(bisect([1], 1, key=abs))",
        "print(pow(3, -1, 7))",
        "if n := 1:\n    print(n)",
    ],
)
def test_what_the_stand_in_lacks(need, code):
    with pytest.raises(KitError, match="no verdict.*uv python install cpython@3.11"):
        on_stand_in(need, code)


def test_pypys_module_on_a_cpython(need):
    with pytest.raises(KitError, match="no verdict.*uv python install pypy"):
        on_stand_in(need, "import pypyjit\npypyjit.set_param('')", target="pypy")


@pytest.mark.parametrize(
    "code",
    [
        "import math\nprint(math.gdc(1, 2))\nprint(math.isqrt(4))",
        "print([][0].bit_count())",
        "from itertools import batched\nprint(batched)",
        "print(",
    ],
)
def test_what_fails_on_the_target_too(need, code):
    assert on_stand_in(need, code).verdict == "RE"


def test_a_package_of_the_judge_until_it_is_installed(workspace, tmp_path):
    venv.create(tmp_path / "env")
    python = tmp_path / "env/bin/python"
    files = {
        "pyproject.toml": "[tool.cpkit.judges.club]\npackages = ['absent']",
        "solutions/src/add.py": "import absent\nprint(absent.ANSWER)",
        f"{FOLDER}/problem.toml": "judge = 'club'",
        f"{FOLDER}/gen.py": "print(1, 2)",
    }
    write_files(workspace, files)
    for command in "test", "stress":
        line = error_line(cpkit(command, "add", "--python", python, cwd=workspace))
        assert f"`{python} -m pip install absent`" in line
    assert not list(workspace.rglob("stress-*"))
    where = "import sysconfig; print(sysconfig.get_path('purelib'), end='')"
    site = subprocess.check_output([python, "-c", where], text=True)
    write_files(workspace / site, {"absent.py": "ANSWER = 3"})
    assert cpkit("test", "add", "--python", python, cwd=workspace).returncode == 0


@pytest.mark.parametrize("file", ["gen.py", "brute.py"])
def test_a_package_that_a_tool_lacks(workspace, file):
    files = {"gen.py": "print(1, 2)", "brute.py": "print(3)"}
    write_files(workspace / FOLDER, files | {file: "import sklearn_absent"})
    line = error_line(cpkit("stress", "add", cwd=workspace))
    assert file in line and f"{sys.executable} -m pip install sklearn_absent" in line


@pytest.mark.parametrize(
    "target, code, status",
    [
        ("pypy3.9", "print(len(str(10**5000)) - 4998)", 0),
        ("pypy3.9", "import sys; sys.set_int_max_str_digits(0); print(3)", 1),
        ("cpython3.11", "print(len(str(10**5000)) - 4998)", 1),
    ],
)
def test_library_checkers_pypy_has_no_limit_on_digits(workspace, target, code, status):
    settings = f"judge = 'library-checker'\ntarget = '{target}'"
    files = {"solutions/src/add.py": code, f"{FOLDER}/problem.toml": settings}
    assert cpkit("test", "add", cwd=write_files(workspace, files)).returncode == status


def test_atcoders_stack_is_large(workspace):
    code = (
        "import resource as r; print(r.getrlimit(r.RLIMIT_STACK)[0].bit_length() - 28)"
    )
    files = {
        "solutions/src/add.py": code,
        f"{FOLDER}/problem.toml": "judge = 'atcoder'",
    }
    assert cpkit("test", "add", cwd=write_files(workspace, files)).returncode == 0
