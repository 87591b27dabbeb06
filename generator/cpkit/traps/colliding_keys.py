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
    " make them collide and cause TLE; use x ^ SALT as the key, with"
    " SALT = random.getrandbits(30); if they are few, add # cpkit: ok"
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
    sizes = [len(case.input.split(None, FEW)) for case in scene.subject.worst_cases()]
    if sizes and max(sizes) <= FEW:
        return True
    return any(last_name(call.func) == "shuffle" for call in scene.code.calls)


def _watched(code: Code) -> str:
    """The same lines, with `_cpkit_watch(...)` around all that may make a table."""
    lines = [bytearray(line) for line in code.text.encode().splitlines(keepends=True)]
    edits = []
    for node in code.nodes:
        if isinstance(node, ast.expr) and _may_make_table(code, node):
            closing = b", False)" if _is_a_handful(node) else b")"
            edits.append((node.lineno, node.col_offset, b" _cpkit_watch("))
            edits.append((node.end_lineno or 0, node.end_col_offset or 0, closing))
    for number, column, text in sorted(edits, reverse=True):
        line = lines[number - 1]
        line[column:column] = text if line[:column].strip() else text.lstrip()
    return b"".join(lines).decode()


def _may_make_table(code: Code, node: ast.expr) -> bool:
    if isinstance(node, ast.Name) and node.id in ("set", "dict"):
        parent = code.parents[node]  # as in defaultdict(set), or map(set, rows)
        return isinstance(parent, ast.Call) and parent.args[:1] == [node]
    if isinstance(node, ast.Call):  # these are left out only to keep hot loops fast
        return last_name(node.func) not in ("append", "len", "max", "min", "pow")
    return isinstance(node, ast.Set | ast.Dict | ast.SetComp | ast.DictComp)


def _is_a_handful(node: ast.expr) -> bool:
    """Whether it spells its keys out, as `{a, b, c}` and `set([a, b])` do."""
    match node:
        case ast.Set(keys) | ast.Call(args=[ast.List(keys) | ast.Tuple(keys)]):
            return len(keys) > 1 and not any(isinstance(k, ast.Starred) for k in keys)
        case ast.Dict(entries):
            return sum(not isinstance(k, ast.Constant | None) for k in entries) > 1
    return False
