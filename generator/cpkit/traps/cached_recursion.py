"""Recursion through lru_cache, which CPython 3.13 on Windows cuts short."""

import ast
from collections.abc import Iterator

from cpkit.judge import Runner
from cpkit.traps import _trials
from cpkit.traps._code import Code, last_name
from cpkit.traps._scene import NotChecked, Scene, Trap

TOPIC = "how deep lru_cache recurses"
DEEPEST = 998
MESSAGE = (
    "on the judge's Windows, CPython 3.13 stops recursion through lru_cache at a depth"
    f" of {DEEPEST}, whatever the recursion limit or the stack, {{}}; use @deep_cache"
    " from snippets.recursion in its place, and write each recursive call as"
    " (yield f(x))"
)
# The counter adds a frame to each level, so the recursion limit is doubled.
_PROBE = """
import functools, os, sys
depth, plain_cache, set_limit = [0], functools.lru_cache, sys.setrecursionlimit

def counting(function):
    @functools.wraps(function)
    def counted(*arguments, **keywords):
        depth[0] += 1
        if depth[0] > {deepest}:
            note(({line}, getattr(function, "__name__", "")))
            os._exit(0)
        try:
            return function(*arguments, **keywords)
        finally:
            depth[0] -= 1
    return counted

def lru_cache(maxsize=128, typed=False):
    if callable(maxsize):
        return plain_cache(128)(counting(maxsize))
    return lambda function: plain_cache(maxsize, typed)(counting(function))

functools.lru_cache = lru_cache
sys.setrecursionlimit = lambda limit: set_limit(min(2 * limit, 10**9))
"""


def find(scene: Scene, runner: Runner) -> Iterator[Trap]:
    subject, code = scene.subject, scene.code
    if (subject.system, subject.target) != ("windows", "cpython3.13"):
        return
    if "setrecursionlimit" not in code.names:  # then it would fail here too
        return
    lines = {
        function.name: decorator.lineno
        for function in code.nodes
        if isinstance(function, ast.FunctionDef)
        for decorator in function.decorator_list
        if _is_a_cache(code, decorator) and _recurses(code, function)
        if scene.wants(decorator.lineno)
    }
    if not lines:
        return
    first = min(lines.values())
    probe = _PROBE.format(deepest=DEEPEST, line=first)
    endings = "path", "greatest", "random", "largest"
    try:
        for case, (_, name) in _trials.watch(
            scene, runner, [first], probe, "", endings
        ):
            if name in lines:
                yield scene.trap(lines[name], MESSAGE.format(f"and {case} goes deeper"))
            return
        if next(scene.worst_cases(), None):
            return
    except NotChecked:
        pass  # the message below claims no more than the code shows
    for line in lines.values():
        yield scene.trap(line, MESSAGE.format("so setrecursionlimit does not help"))


def _is_a_cache(code: Code, decorator: ast.expr) -> bool:
    function = decorator.func if isinstance(decorator, ast.Call) else decorator
    is_own = isinstance(function, ast.Name) and function.id in code.bindings
    return last_name(function) in ("lru_cache", "cache") and not is_own


def _recurses(code: Code, function: ast.FunctionDef) -> bool:
    """Whether it names itself, directly or through other functions."""
    reached = [function]
    for caller in reached:  # the list grows by the functions that it names
        for name in {
            last_name(node) for part in caller.body for node in ast.walk(part)
        }:
            if name == function.name:
                return True
            for binding in code.bindings.get(name, []):
                if isinstance(binding, ast.FunctionDef) and binding not in reached:
                    reached.append(binding)
    return False
