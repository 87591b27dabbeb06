"""What this machine lacks and the judge has. A run that dies of it gets no verdict."""

import os
import re
import shlex
import subprocess

ONLY_PYPY = "pypyjit", "__pypy__", "_continuation"
_NO_MODULE = re.compile(r"ModuleNotFoundError: No module named '(\w+)'")
_DISTRIBUTIONS = {
    "acl_cpp": "acl-cpp-python",
    "atcoder": "ac-library-python",
    "sklearn": "scikit-learn",
    "z3": "z3-solver",
}


def missing_module(exception: str) -> str:
    """The top-level module that a traceback's last line says is not installed."""
    found = _NO_MODULE.fullmatch(exception.strip())
    return found[1] if found else ""


def how_to_install(module: str, python: str) -> str:
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    package = _DISTRIBUTIONS.get(module, module)
    pip = join([python, "-m", "pip", "install", package])
    uv = join(["uv", "pip", "install", "--python", python, package])
    return f"`{pip}` or `{uv}`"


def lack_at_home(exception: str, python: str) -> str:
    """What to say of a module that gen.py or brute.py could not import, if any."""
    if not (module := missing_module(exception)):
        return ""
    if module in ONLY_PYPY:
        cure = "put the import in a `try`"
        return f"imports {module}, which only PyPy has, and runs on CPython; {cure}"
    cause = f"imports {module}, which the Python that runs it lacks"
    return f"{cause}; if that is a package, use {how_to_install(module, python)}"
