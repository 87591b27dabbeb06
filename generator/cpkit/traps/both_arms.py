"""A statement that PyPy 3.11 compiles wrongly before 7.3.21.

Its compiler copies a function's final `return None` into the branches that lead there.
It goes wrong where a statement that is itself a choice ends an `else`, or ends an `if`
that has no `else`.
"""

import ast
from collections.abc import Iterator, Sequence

from cpkit.judge import Runner
from cpkit.traps._scene import Scene, Trap

TOPIC = "for what PyPy 3.11 compiles wrongly"
_CURE = "write it as an if statement"
_BOTH_ARMS = f"PyPy 3.11 before 7.3.21 can run both arms of this statement; {_CURE}"
_CRASH = f"PyPy 3.11 before 7.3.21 crashes when it compiles this statement; {_CURE}"


def find(scene: Scene, runner: Runner) -> Iterator[Trap]:
    if scene.subject.target != "pypy3.11":
        return
    code = scene.code
    functions = [node for node in code.nodes if isinstance(node, ast.FunctionDef)]
    for body in code.tree.body, *(function.body for function in functions):
        for statement in _endangered(body):
            match statement:
                case ast.Expr(ast.IfExp(orelse=ast.Constant() | ast.Name())):
                    pass  # to run that arm as well does no harm
                case ast.Expr(ast.IfExp()):
                    yield scene.trap(statement, _BOTH_ARMS)
                case ast.Expr(ast.BoolOp()):
                    yield scene.trap(statement, _CRASH)


def _endangered(block: Sequence[ast.stmt]) -> Iterator[ast.stmt]:
    """The last statements of such blocks, if nothing in the function follows them."""
    match block[-1:]:
        case [ast.If(_, body, orelse)]:
            last, others = orelse or body, [body] if orelse else []
        case [ast.For(orelse=last) | ast.While(orelse=last)]:
            others = []
        case [ast.Try(body, handlers, last, finalbody=[])]:
            others = [handler.body for handler in handlers] + ([] if last else [body])
        case [ast.Try(finalbody=body)]:
            last, others = [], [body]
        case [ast.Match(_, cases)]:
            last, others = [], [case.body for case in cases]
        case _:
            return
    yield from last[-1:]
    for inner in last, *others:
        yield from _endangered(inner)
