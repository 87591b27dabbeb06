"""Runs under each surveyed Python, 3.6 too, and prints what its library holds.

Its input is a JSON object of the names to look for in each module.
"""

import importlib
import json
import os
import pkgutil
import sys
import warnings

# Listed but never imported: they act, or hold nothing that a solution would want.
UNOPENED = set(
    "antigravity distutils encodings ensurepip idlelib lib2to3 pydoc_data readline"
    " rlcompleter site this turtledemo venv".split()
)
NOT_STANDARD = ("test", "_test", "xx", "_xx", "_sysconfigdata", "sitecustomize")


def visit(name, wanted, found):
    found.setdefault(name, None)
    if name in UNOPENED or name.startswith("__"):
        return
    taken = {}
    try:
        exec("from %s import *" % name, taken)
    except Exception:
        return
    module = importlib.import_module(name)
    found[name] = {
        "starred": [key for key in taken if key != "__builtins__"],
        "present": [key for key in wanted.get(name, []) if hasattr(module, key)],
    }
    for _, part, _ in pkgutil.iter_modules(getattr(module, "__path__", [])):
        if not part.startswith(("_", "test")):
            visit(name + "." + part, wanted, found)


def main():
    warnings.simplefilter("ignore")
    wanted, found = json.load(sys.stdin), {}
    names = {name for _, name, _ in pkgutil.iter_modules()}
    names.update(sys.builtin_module_names)
    for name in sorted(names - {"__main__"}) + ["os.path", "collections.abc"]:
        if not name.startswith(NOT_STANDARD) and "-" not in name:
            visit(name, wanted, found)
    is_pypy, is_windows = sys.implementation.name == "pypy", os.name == "nt"
    print(json.dumps([sys.version_info[1], is_pypy, is_windows, found]))


if __name__ == "__main__":
    main()
