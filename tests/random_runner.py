"""Runs random programs under any Python from 3.6 on: a path in, a JSON line out."""

import builtins
import io
import json
import os
import sys
import traceback
import types
import warnings


def is_own(value):
    module = getattr(value, "__module__", None) or ""
    return module.partition(".")[0] in ("__main__", "pk", "solo")


def see(value, depth=0):
    """All that a program could tell about a value, without addresses."""
    if depth > 3:
        return "..."
    if isinstance(value, types.FunctionType) and is_own(value):
        return f"{value.__name__}() -> {see(value(), depth + 1)}"
    if isinstance(value, type) and is_own(value):
        own = {k: v for k, v in vars(value).items() if not k.startswith("__")}
        return f"class {value.__name__} {see(own, depth + 1)}"
    if isinstance(value, dict):
        return see(sorted(value.items(), key=lambda item: item[0]), depth)
    if isinstance(value, (list, tuple)):
        return "[" + ", ".join(see(item, depth + 1) for item in value) + "]"
    if isinstance(value, types.ModuleType):
        return "module"
    if value is None or isinstance(value, (int, float, str)):
        return repr(value)
    name = getattr(value, "__name__", type(value).__name__)
    return name if is_own(value) else f"{getattr(value, '__module__', '')}.{name}"


def execute(path):
    """What a program shows; and, if it fails, the error and its frames."""
    shown, error = [], None
    builtins._see = see
    builtins._show = lambda value: shown.append(see(value))
    builtins._tag = lambda function: shown.append(function.__name__) or function
    sys.path.insert(0, os.path.dirname(path))
    try:
        with open(path) as file:
            code = compile(file.read(), path, "exec")
        exec(code, {"__name__": "__main__"})
    except Exception as raised:
        frames = traceback.walk_tb(raised.__traceback__)
        error = repr(raised), [(f.f_code.co_filename, line) for f, line in frames]
    del sys.path[0]
    sys.path_importer_cache.clear()
    for name in [name for name in sys.modules if name.split(".")[0] in ("pk", "solo")]:
        del sys.modules[name]
    return shown, error


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    sys.setrecursionlimit(200)
    sys.stdin, sys.stdout = io.StringIO(), io.StringIO()  # a program may call input
    for line in sys.__stdin__:
        print(json.dumps(execute(line.rstrip("\n"))), file=sys.__stdout__, flush=True)
