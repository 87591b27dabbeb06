"""A package that adds folders to its `__path__`: work them out without running it."""

import ast
import operator
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from cpkit.bundle.model.meanings import Meanings
from cpkit.bundle.text.edits import Edit, edited
from cpkit.bundle.text.source import Definition, Source
from cpkit.errors import KitError

_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "builtins.list": list,
    "builtins.sorted": sorted,
    "builtins.str": str,
    "os.fspath": os.fspath,
    "os.listdir": lambda folder: sorted(os.listdir(folder)),
    "pathlib.Path": Path,
    **{
        f"os.path.{name}": getattr(os.path, name)
        for name in "abspath dirname exists isdir join normpath realpath".split()
    },
}
_ATTRIBUTES = set(
    "absolute append extend insert is_dir iterdir joinpath name parent resolve split"
    " startswith".split()
)
_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Div: operator.truediv,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
}
_UNKNOWN = (
    "only running it would tell what __path__ becomes; write"
    " __path__.append(os.path.join(os.path.dirname(__file__), FOLDER))"
)
_NOT_UNDERSTOOD = TypeError, ValueError, LookupError, AttributeError, OSError


def settle_path(source: Source, folders: list[Path]) -> tuple[Source, list[Path]]:
    """An `__init__` without its changes to `__path__`, and the folders after them."""
    if "__path__" not in source.words:
        return source, folders
    machine = _Machine(source, folders)
    local = {"__file__", "__path__"}  # names whose values are of this machine
    edits = []
    for statement in source.tree.body:
        names = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
        spelt = {name.id for name in names}
        try:
            machine.run(statement)
        except _NOT_UNDERSTOOD:
            if "__path__" in spelt and not isinstance(statement, Definition):
                raise source.error(statement, _UNKNOWN) from None
            machine.variables = {
                name: value
                for name, value in machine.variables.items()
                if name not in spelt - local
            }
            continue
        if spelt & local:
            bound = {n.id for n in names if isinstance(n.ctx, ast.Store)} - {"__path__"}
            lines = [machine.stand_in(name, local) for name in sorted(bound)]
            edits.append(
                Edit(*source.span(statement), "; ".join(filter(None, lines)) or "pass")
            )
    found = machine.variables["__path__"]
    if not all(isinstance(folder, str) and os.path.isabs(folder) for folder in found):
        raise KitError(
            source.path, _UNKNOWN, 1
        )  # it would depend on the current folder
    return edited(source, edits), list(map(Path, found))


class _Machine:
    """Evaluates literals and the few functions on paths, and nothing else."""

    def __init__(self, source: Source, folders: list[Path]) -> None:
        self.source, self.meanings = source, Meanings("", source)
        self.variables: dict[str, Any] = {
            "__file__": os.path.abspath(source.path),
            "__path__": list(map(os.path.abspath, folders)),
        }

    def stand_in(self, name: str, local: set[str]) -> str:
        """The code that keeps a variable whose statement goes."""
        if name not in self.variables:
            return ""
        value = self.variables[name]
        if isinstance(value, str) and not os.path.isabs(value):
            return f"{name} = {value!r}"
        local.add(name)
        deleted = (
            n.targets for n in self.source.tree.body if isinstance(n, ast.Delete)
        )
        if any(name in map(ast.unparse, targets) for targets in deleted):
            if not self.is_read_by_the_rest(name):
                return f"{name} = None"
        return f"{name} = __file__"  # refused, but only if something needs it

    def is_read_by_the_rest(self, name: str) -> bool:
        for statement in self.source.tree.body:
            nodes = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
            read = {node.id for node in nodes if isinstance(node.ctx, ast.Load)}
            if name in read and "__path__" not in {node.id for node in nodes}:
                return True
        return False

    def run(self, statement: ast.stmt) -> None:
        match statement:
            case ast.Assign([ast.Name(name)], value):
                self.variables[name] = self.value(value)
            case ast.AugAssign(ast.Name(name), ast.Add(), value):
                self.variables[name] += self.value(value)
            case ast.Expr(value):
                self.value(value)
            case ast.For(ast.Name(name), values, body, []):
                for item in list(self.value(values)):
                    self.variables[name] = item
                    for inner in body:
                        self.run(inner)
            case ast.If(test, body, orelse):
                for inner in body if self.value(test) else orelse:
                    self.run(inner)
            case _:
                raise ValueError(statement)

    def value(self, node: ast.expr) -> Any:
        if function := _FUNCTIONS.get(self.meanings.likely(node)):
            return function
        match node:
            case ast.Constant(constant):
                return constant
            case ast.Name(name):
                return self.variables[name]
            case ast.Tuple(parts) | ast.List(parts):
                return list(map(self.value, parts))
            case ast.JoinedStr(parts):
                return "".join(map(self.value, parts))
            case ast.FormattedValue(inner, -1, None):
                return str(self.value(inner))
            case ast.BinOp(left, op, right) | ast.Compare(left, [op], [right]):
                return _OPERATORS[type(op)](self.value(left), self.value(right))
            case ast.UnaryOp(ast.Not(), operand):
                return not self.value(operand)
            case ast.BoolOp(ast.And(), parts):
                return all(map(self.value, parts))
            case ast.Subscript(owner, index):
                return self.value(owner)[self.value(index)]
            case ast.Attribute(owner, name) if name in _ATTRIBUTES:
                return getattr(self.value(owner), name)
            case ast.Call(func, arguments, []):
                return self.value(func)(*map(self.value, arguments))
            case ast.ListComp(item, [loop]) | ast.GeneratorExp(item, [loop]):
                outer, items = self.variables.copy(), []
                for each in self.value(loop.iter):
                    self.variables[ast.unparse(loop.target)] = each
                    if all(map(self.value, loop.ifs)):
                        items.append(self.value(item))
                self.variables = outer
                return items
        raise ValueError(node)
