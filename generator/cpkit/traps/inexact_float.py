"""A float that is made into an integer, in a problem whose numbers no float holds."""

import ast
import itertools
import re
from collections.abc import Iterator

from cpkit.judge import Runner
from cpkit.traps._code import Code, last_name
from cpkit.traps._scene import Scene, Subject, Trap

_LONG_INTEGER = re.compile(rb"(?<!\S)-?([1-9]\d{15,})(?!\S)")
_ROUNDERS = "int", "floor", "ceil", "trunc", "round"
_EXACT_TYPES = {"Decimal", "Fraction"}
_ROOTS = {"0.5": "sqrt", "1 / 2": "sqrt", "1 / 3": "cbrt"}
_QUOTIENT = "a // b, or -(-a // b) to round up"
_CURES = {
    "sqrt": "math.isqrt(n)",
    "cbrt": "a binary search on integers",
    "log2": "n.bit_length() - 1",
}


def find(scene: Scene, runner: Runner) -> Iterator[Trap]:
    code = scene.code
    suspects = {
        call.lineno: cure
        for call in code.calls
        if last_name(call.func) in _ROUNDERS and len(call.args) == 1
        if (cure := _cure(code, code.value_of(call.args[0])))
        if not _is_only_an_estimate(code, call)
    }
    if suspects and _EXACT_TYPES.isdisjoint(map(last_name, code.nodes)):
        if _has_large_integer(scene.subject):
            cause = "floats are inexact above 2**53, and an input has such an integer"
            for line, cure in suspects.items():
                yield scene.trap(line, f"{cause}, so this can be off; write {cure}")


def _cure(code: Code, node: ast.expr) -> str:
    """What to write instead, if the expression makes a float of a variable."""
    match node:
        case ast.Call(function, [number]) if last_name(function) in _CURES:
            is_own = last_name(function) in code.bindings
            return (
                "" if is_own or _is_small(code, number) else _CURES[last_name(function)]
            )
        case ast.BinOp(base, ast.Pow(), power) | ast.Call(
            ast.Name("pow") | ast.Attribute(attr="pow"), [base, power]
        ) if root := _ROOTS.get(ast.unparse(power)):
            return "" if _is_small(code, base) else _CURES[root]
        case ast.BinOp(left, operator, right):
            divides = isinstance(operator, ast.Div) and not _is_small(code, left)
            own = _QUOTIENT if divides else ""
            return _cure(code, left) or _cure(code, right) or own
        case ast.UnaryOp(operand=number) | ast.Call(ast.Name("abs"), [number]):
            return _cure(code, number)
    return ""


def _is_small(code: Code, node: ast.AST, assumed: tuple[str, ...] = ()) -> bool:
    """Whether it is made only of constants, lengths, logarithms and counters."""
    match node:
        case ast.Call(function) if last_name(function) not in _ROUNDERS:
            return last_name(function) in ("len", "log", "log10", "range", "bit_length")
        case ast.Call(args=[part]) | ast.UnaryOp(operand=part) | ast.For(iter=part):
            return _is_small(code, part, assumed)
        case ast.Assign(value=part) | ast.AugAssign(op=ast.Add(), value=part):
            return _is_small(code, part, assumed)
        case ast.BinOp(left, _, right):
            return _is_small(code, left, assumed) and _is_small(code, right, assumed)
        case ast.Name(name) if name in code.bindings:
            bindings = [] if name in assumed else code.bindings[name]
            return all(_is_small(code, b, (*assumed, name)) for b in bindings)
    return isinstance(node, ast.Constant)


def _is_only_an_estimate(code: Code, node: ast.AST) -> bool:
    """Whether it bounds a loop, which must be short, or is corrected afterwards."""
    while isinstance(parent := code.parents[node], ast.BinOp):
        node = parent
    match parent:
        case ast.Call(ast.Name("range")):
            return True
        case ast.Assign([ast.Name(name)]):
            tests = (n for n in code.nodes if isinstance(n, ast.While | ast.If))
            return any(
                test.lineno > parent.lineno
                and name in map(last_name, ast.walk(test.test))
                and not set(code.bindings[name]).isdisjoint(ast.walk(test))
                for test in tests
            )
    return False


def _has_large_integer(subject: Subject) -> bool:
    inputs = (case.read()[0] for case in subject.cases)
    worst = (case.input for case in subject.worst_cases())
    for data in itertools.chain(worst, inputs):
        for digits in (match[1] for match in _LONG_INTEGER.finditer(data)):
            is_bit_string = not digits.strip(b"01") and digits.count(b"1") > 2
            if not is_bit_string and int(digits[:17]) > 2**53:
                return True
    return False
