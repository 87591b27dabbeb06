"""What the bundler knows of Python's own library, the same on every version."""

import builtins
import importlib
import sys
import warnings

BUILTINS = frozenset(dir(builtins)) - {"_"} | {"exit", "quit", "help", "copyright"}
STDLIB = sys.stdlib_module_names | set(
    "annotationlib compression distutils imp asyncore asynchat cgi lib2to3".split()
)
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
    if module in PORTABLE:
        return name not in PORTABLE[module]
    return module in ("typing", "collections.abc") or module in UNHIDEABLE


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
