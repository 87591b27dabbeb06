"""What this machine lacks and the judge has. A run that dies of it gets no verdict."""

import functools
import os
import re
import shlex
import subprocess

ONLY_PYPY = "pypyjit", "__pypy__", "_continuation"
_NO_MODULE = re.compile(r"ModuleNotFoundError: No module named '(\w+)'")
_IS_MANAGED = (
    "import os, sys, sysconfig; print(sys.prefix == sys.base_prefix and"
    " os.path.isfile(sysconfig.get_path('stdlib') + '/EXTERNALLY-MANAGED'))"
)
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
    pip = [python, "-m", "pip", "install"]
    uv = ["uv", "pip", "install", "--python", python]
    if _is_managed(python):
        pip += ["--user", "--break-system-packages"]
        uv += ["--break-system-packages"]
    return f"`{join([*pip, package])}` or `{join([*uv, package])}`"


@functools.cache
def _is_managed(python: str) -> bool:
    """Whether a plain install is refused, as for Debian's or uv's Pythons (PEP 668)."""
    command = [python, "-I", "-c", _IS_MANAGED]
    said = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    return said.stdout.strip() == b"True"


def lack_at_home(exception: str, python: str) -> str:
    """What to say of a module that gen.py or brute.py could not import, if any."""
    if not (module := missing_module(exception)):
        return ""
    if module in ONLY_PYPY:
        cure = "put the import and its uses in a `try`"
        return f"imports {module}, which only PyPy has, and runs on CPython; {cure}"
    cause = f"imports {module}, which the Python that runs it lacks"
    return f"{cause}; if that is a package, use {how_to_install(module, python)}"
