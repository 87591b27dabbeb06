"""A thread's stack that is larger than Windows allows."""

import ast
import operator
from collections.abc import Callable, Iterator

from cpkit.judge import Runner
from cpkit.traps._code import Code, last_name
from cpkit.traps._scene import Scene, Trap

MESSAGE = (
    "the judge runs Windows, where stack_size raises ValueError from 2**28 up;"
    " write threading.stack_size(2**27)"
)
_OPERATORS: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Pow: operator.pow,
    ast.LShift: lambda a, b: a * 2**b,
}


def find(scene: Scene, runner: Runner) -> Iterator[Trap]:
    if scene.subject.system != "windows":
        return
    code = scene.code
    for call in code.calls:
        if last_name(call.func) == "stack_size" and call.args:
            if _value(code, call.args[0]) >= 2**28 and not _is_guarded(scene, call):
                yield scene.trap(call, MESSAGE)


def _value(code: Code, node: ast.expr) -> float:
    """What an expression of constants comes to; 0 for any other expression."""
    match code.value_of(node):
        case ast.Constant(int(value) | float(value)):
            return float(value)  # so that a huge power overflows, and takes no time
        case ast.Call(ast.Name("int"), [argument]):
            return _value(code, argument)
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            a, b = _value(code, left), _value(code, right)
            return a and b and float(_OPERATORS[type(sign)](a, b))
    return 0


def _is_guarded(scene: Scene, call: ast.Call) -> bool:
    node: ast.AST = call
    while parent := scene.code.parents.get(node):
        if isinstance(parent, ast.Try) and node in parent.body:
            if any("ValueError" in ast.unparse(h) for h in parent.handlers):
                return True
        node = parent
    uses = scene.draft.unguarded_uses()
    places = {use[:2] for use in uses if use.name.endswith("stack_size")}
    return scene.place(call.lineno) not in places
