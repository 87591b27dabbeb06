"""A thread's stack that is larger than Windows allows."""

import ast
from collections.abc import Iterator

from cpkit.judge import Runner
from cpkit.traps._scene import Scene, Trap

MESSAGE = (
    "the judge runs Windows, where stack_size raises ValueError from 2**28 up;"
    " write threading.stack_size(2**27)"
)


def find(scene: Scene, runner: Runner) -> Iterator[Trap]:
    if scene.subject.system != "windows":
        return
    for node in ast.walk(scene.tree):
        match node:
            case ast.Call(ast.Attribute(attr="stack_size"), [size]):
                if _value(size) >= 2**28:
                    yield scene.trap(node.lineno, MESSAGE)


def _value(node: ast.expr) -> int:
    match node:
        case ast.Constant(int(value)):
            return value
        case ast.BinOp(left, ast.Pow(), right):
            return int(_value(left) ** _value(right))
        case ast.BinOp(left, ast.LShift(), right):
            return _value(left) << _value(right)
        case ast.BinOp(left, ast.Mult(), right):
            return _value(left) * _value(right)
    return 0
