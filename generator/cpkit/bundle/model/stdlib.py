"""What the bundler knows of Python's own library, the same on every version."""

import builtins
import functools
import importlib
import os
import sys
import warnings

BUILTINS = frozenset(dir(builtins)) - {"_"} | {"exit", "quit", "help", "copyright"}
# Standard modules that some versions, systems or builds lack.
_RARE = set(
    "annotationlib asynchat asyncore bz2 cgi compression contextvars ctypes curses"
    " dataclasses distutils dummy_threading fcntl graphlib grp imp lib2to3 lzma msvcrt"
    " nt posix pty pwd readline resource sqlite3 ssl termios tkinter tomllib tty turtle"
    " winreg winsound zoneinfo".split()
)
STDLIB = sys.stdlib_module_names | _RARE
TYPING = "__future__", "collections.abc", "typing"
# Python has these before it looks at any folder, so a user's file never hides them.
UNHIDEABLE = set(
    "__future__ abc atexit builtins codecs encodings errno gc io itertools marshal os"
    " site stat sys time".split()
)
ACTS_ON_IMPORT = set(
    "__hello__ __phello__ antigravity idlelib readline rlcompleter site this".split()
)
# Modules that every judge has, and their names that only some of 3.6 to 3.14 have.
PORTABLE = {
    module: names.split()
    for module, names in {
        "array": "",
        "bisect": "",
        "cmath": "",
        "collections": "",
        "copy": "replace",
        "decimal": "HAVE_CONTEXTVAR IEEEContext IEEE_CONTEXT_MAX_BITS",
        "fractions": "gcd",
        "functools": "Placeholder cache cached_property singledispatchmethod",
        "heapq": "heapify_max heappop_max heappush_max heappushpop_max heapreplace_max",
        "itertools": "batched pairwise",
        "math": "cbrt comb dist exp2 fma isqrt lcm nextafter perm prod remainder"
        " sumprod ulp",
        "operator": "call is_none is_not_none",
        "random": "binomialvariate randbytes",
        "re": "Match NOFLAG Pattern PatternError RegexFlag template",
        "statistics": "NormalDist correlation covariance fmean geometric_mean kde"
        " kde_random linear_regression multimode quantiles",
        "string": "",
    }.items()
}


def is_stdlib(module: str) -> bool:
    return module.partition(".")[0] in STDLIB


def is_quiet(module: str) -> bool:
    """Whether importing a module does nothing that a program could notice."""
    return is_stdlib(module) and module.partition(".")[0] not in ACTS_ON_IMPORT


def is_everywhere(module: str, name: str | None) -> bool:
    """Whether `import module`, or `from module import name`, works on every judge."""
    top = module.partition(".")[0]
    if name is None:
        return top in STDLIB and top not in _RARE and not top.startswith("_")
    if module in PORTABLE:
        return name not in PORTABLE[module]
    return module == "sys" and name in ("exit", "maxsize", "setrecursionlimit")


@functools.cache
def is_submodule(dotted: str) -> bool:
    """Whether a name such as `urllib.parse` exists only once something imports it."""
    path = os.path.join(os.path.dirname(os.__file__), *dotted.split("."))
    on_disk = os.path.isdir(path) or os.path.isfile(path + ".py")
    return dotted == "collections.abc" or (dotted.islower() and on_disk)


def star_names(module: str) -> list[str] | None:
    """What `from module import *` may bind; None if only running it would tell."""
    if not is_quiet(module) or module.endswith("__main__"):
        return None
    # Only the standard library's folders are searched, so no user's file can run.
    searched = sys.path[:]
    sys.path[:] = [folder for folder in searched if folder.startswith(_PREFIXES)]
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            loaded = importlib.import_module(module)
    except ImportError:
        return None
    finally:
        sys.path[:] = searched
    public = [name for name in vars(loaded) if not name.startswith("_")]
    return sorted({*getattr(loaded, "__all__", public), *PORTABLE.get(module, [])})


_PREFIXES = (sys.base_prefix, sys.base_exec_prefix)
