"""Numbers from the input as keys, which a rival's test can make collide.

A sample is run once more, after `_key_probe.py`, which explains the method.
"""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from cpkit.judge import Runner
from cpkit.traps._code import Code, last_name
from cpkit.traps._scene import Scene, Trap

MESSAGE = (
    "numbers from the input become keys here; if there can be thousands, a hack can"
    " make them collide, for TLE; use x ^ SALT as the key, with"
    " SALT = random.getrandbits(30)"
)
FEW = 1000  # so many keys cannot collide enough to matter
_REPORT = re.compile(rb"cpkit: keys on line (\d+)")


def find(scene: Scene, runner: Runner) -> Iterator[Trap]:
    if not scene.subject.hacks or not scene.samples or _is_safe_anyway(scene):
        return
    case = scene.samples[0]
    given = case.read()[0]
    # An interactive solution reads the interactor's words, which are not in the case.
    words = None if scene.subject.is_interactive else set(given.decode().split())
    probe = Path(__file__).with_name("_key_probe.py").read_text("utf-8")
    preparation = f"{probe}\ninstall(script_globals, {words!a})"
    outcome = scene.trial(runner, case, preparation, _watched(scene.code), given)
    if outcome.verdict == "AC":
        for line in _REPORT.findall(outcome.stderr):
            yield scene.trap(int(line), MESSAGE)


def _is_safe_anyway(scene: Scene) -> bool:
    """A hack needs many numbers, and needs them to come in its own order."""
    sizes = [len(data.split(None, FEW)) for data in scene.subject.made_inputs]
    if sizes and max(sizes) <= FEW:
        return True
    return any(last_name(call.func) == "shuffle" for call in scene.code.calls)


def _watched(code: Code) -> str:
    """The same lines, with `_cpkit_watch(...)` around all that may make a table."""
    lines = [bytearray(line) for line in code.text.encode().splitlines(keepends=True)]
    edits = []
    for node in code.nodes:
        if isinstance(node, ast.expr) and _may_grow(code, node):
            edits.append((node.lineno, node.col_offset, b" _cpkit_watch("))
            edits.append((node.end_lineno or 0, node.end_col_offset or 0, b")"))
    for number, column, text in sorted(edits, reverse=True):
        line = lines[number - 1]
        line[column:column] = text if line[:column].strip() else text.lstrip()
    return b"".join(lines).decode()


def _may_grow(code: Code, node: ast.expr) -> bool:
    """Whether it may make a table of many keys, as `{a, b, c}` does not."""
    match node:
        case ast.Set(items) | ast.Call(args=[ast.List(items) | ast.Tuple(items)]):
            return len(items) < 2 or any(isinstance(i, ast.Starred) for i in items)
        case ast.Dict(keys):
            return sum(not isinstance(key, ast.Constant | None) for key in keys) < 2
        case ast.Call(function):
            return last_name(function) not in ("append", "len", "max", "min", "pow")
        case ast.Name("set" | "dict"):  # as in defaultdict(set), or map(set, rows)
            parent = code.parents[node]
            return isinstance(parent, ast.Call) and parent.args[:1] == [node]
    return isinstance(node, ast.SetComp | ast.DictComp)
