"""What the suites and the benchmarks share: paths, interpreters, real processes."""

import functools
import glob
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROBLEMS = ROOT / "tests" / "problems"
INTERPRETERS = [f"cpython3.{minor}" for minor in range(6, 15)] + ["pypy3.6", "pypy"]
_IDENTIFY = (
    "import sys; print(sys.implementation.name + '%d.%d' % sys.version_info[:2])"
)


@functools.cache
def find_python(name):
    """The path of one of INTERPRETERS, or None.

    Looks in CPKIT_TEST_PYTHONS (executables, separated like PATH), on PATH and in
    pyenv. Each candidate is asked what it is, since a pyenv shim may not run.
    """
    command = "pypy3" if name == "pypy" else name.removeprefix("c")
    pyenv = os.environ.get("PYENV_ROOT", os.path.expanduser("~/.pyenv"))
    candidates = [
        *sorted(glob.glob(f"{pyenv}/versions/*/bin/{command}")),
        shutil.which(command),
        *os.environ.get("CPKIT_TEST_PYTHONS", "").split(os.pathsep),
    ]
    for path in filter(None, candidates):
        if os.access(path, os.X_OK):
            said = subprocess.run([path, "-c", _IDENTIFY], capture_output=True)
            identity = said.stdout.decode().strip()
            if identity == name or (name == "pypy" and identity.startswith(name)):
                return path
    return None


def bundle_path(name):
    return ROOT / "solutions" / f"{name}.py"


def generator_of(name):
    """The names that a problem's gen.py defines."""
    return runpy.run_path(str(PROBLEMS / name / "gen.py"))


def run_python(script, stdin=b"", python=sys.executable, cwd=None):
    """Run a script as a judge would, with no packages. Streams are bytes."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    command = [python, "-I", "-S", str(script)]
    return subprocess.run(
        command, input=data, capture_output=True, cwd=cwd, timeout=300
    )


def answer(script, stdin="", python=sys.executable):
    """What a script prints; it must succeed."""
    done = run_python(script, stdin, python)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode()
