"""The pasted file's syntax tree, without a template's helpers that nothing uses."""

import ast
import importlib.util
import operator
import threading
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any

_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Pow: operator.pow,
    ast.LShift: operator.lshift,
}
_LARGEST_CONSTANT, _LARGEST_EXPONENT = 2**256, 256  # so that 9**9**9 takes no time


class Code:
    def __init__(self, data: bytes) -> None:
        self.text = importlib.util.decode_source(data)
        with warnings.catch_warnings(action="ignore"):  # about "\d" and the like
            self.tree = ast.parse(self.text)
        with warnings.catch_warnings(record=True, action="always") as heard:
            compile(self.tree, "<solution>", "exec", dont_inherit=True)
        self.compiler_warnings = heard
        self._constants: dict[ast.expr, float | None] = {}
        self._constants_lock = threading.RLock()  # the traps run side by side
        self.nodes: list[ast.AST] = []  # those that may run
        unused: dict[str, list[ast.stmt]] = defaultdict(list)
        for statement in self.tree.body:
            unused[_defined_by(statement)].append(statement)
        statements = unused.pop("", [])
        for statement in statements:  # the list grows by the definitions that it uses
            for node in ast.walk(statement):
                self.nodes.append(node)
                if isinstance(node, ast.Name):
                    statements += unused.pop(node.id, [])
        self.unused_lines = [
            line
            for definitions in unused.values()
            for definition in definitions
            for line in range(definition.lineno, (definition.end_lineno or 0) + 1)
        ]

    @cached_property
    def calls(self) -> list[ast.Call]:
        found = (node for node in self.nodes if isinstance(node, ast.Call))
        return sorted(found, key=lambda call: call.lineno)

    @cached_property
    def names(self) -> set[str]:
        """Of every variable and attribute that is used."""
        return set(map(last_name, self.nodes))

    @cached_property
    def parents(self) -> dict[ast.AST, ast.AST]:
        return {part: n for n in self.nodes for part in ast.iter_child_nodes(n)}

    @cached_property
    def bindings(self) -> dict[str, list[ast.AST]]:
        """All that gives each name a value, in any scope. Imports are left out."""
        found = defaultdict(list)
        for node in self.nodes:
            match node:
                case ast.Name(name, ast.Store()):
                    found[name].append(self.parents[node])
                case ast.FunctionDef(name) | ast.arg(name):
                    found[name].append(node)
        return dict(found)

    def value_of(self, node: ast.expr) -> ast.expr:
        """A variable's value, if it is given only one; otherwise the node itself."""
        match self.bindings.get(node.id) if isinstance(node, ast.Name) else None:
            case [ast.Assign(value=value) | ast.AnnAssign(value=ast.expr() as value)]:
                return value
        return node

    def constant(self, node: ast.expr) -> float | None:
        """What an expression comes to, if it is made only of fixed numbers."""
        with self._constants_lock:
            if node not in self._constants:
                self._constants[node] = None  # ends a circle, as in `a = a + 1`
                value = self._evaluate(node)
                if value is not None and abs(value) <= _LARGEST_CONSTANT:
                    self._constants[node] = value
            return self._constants[node]

    def _evaluate(self, node: ast.expr) -> float | None:
        match node:
            case ast.Constant(int(value) | float(value)):
                return value
            case ast.Name() if (assigned := self.value_of(node)) is not node:
                return self.constant(assigned)
            case ast.Call(ast.Name("int"), [argument]):
                inner = self.constant(argument)
                return inner and int(inner)
            case ast.UnaryOp(ast.USub(), argument):
                inner = self.constant(argument)
                return inner and -inner
            case ast.BinOp(left, sign, right):
                return _calculate(self.constant(left), sign, self.constant(right))
            case ast.Call(ast.Name("pow"), [left, right]):
                return _calculate(self.constant(left), ast.Pow(), self.constant(right))
        return None

    def wrapped(self, wraps: Iterable[tuple[ast.expr, str, str]]) -> str:
        """The same lines, with a text before and a text after each of some nodes."""
        # Before 3.12, the columns inside an f-string of several lines are unreliable.
        misplaced = {
            part
            for node in self.nodes
            if isinstance(node, ast.JoinedStr) and node.lineno != node.end_lineno
            for part in ast.walk(node)
        }
        edits: list[tuple[tuple[int, int], int, tuple[int, int], int, str]] = []
        for node, before, after in wraps:
            if node not in misplaced:
                start = node.lineno, node.col_offset
                end = node.end_lineno or 0, node.end_col_offset or 0
                # At one column, an outer node opens first and closes last.
                edits.append((start, 1, (-end[0], -end[1]), len(edits), before))
                edits.append((end, 0, (-start[0], -start[1]), -len(edits), after))
        lines = list(map(bytearray, self.text.encode().splitlines(keepends=True)))
        for (number, column), *_, text in sorted(edits, reverse=True):
            line = lines[number - 1]
            space = b" " if line[:column][-1:].isalnum() else b""  # as in `in{1, 2}`
            line[column:column] = space + text.encode()
        return b"".join(lines).decode()


def _calculate(a: float | None, sign: ast.operator, b: float | None) -> float | None:
    if a is None or b is None or type(sign) not in _OPERATORS:
        return None
    if isinstance(sign, ast.Pow | ast.LShift) and b > _LARGEST_EXPONENT:
        return None
    try:
        result = _OPERATORS[type(sign)](a, b)
    except (ArithmeticError, TypeError, ValueError):
        return None
    return result if isinstance(result, int | float) else None


def last_name(node: ast.AST) -> str:
    """Both `sqrt` and `math.sqrt` give "sqrt". What is no name gives ""."""
    return str(getattr(node, "id", getattr(node, "attr", "")))


def _defined_by(statement: ast.stmt) -> str:
    """The name of a definition that does nothing until that name is used."""
    match statement:
        case ast.FunctionDef(name, decorator_list=[]) | ast.ClassDef(name):
            return name
        case ast.Assign([ast.Name(name)], ast.Lambda()):
            return name
    return ""
