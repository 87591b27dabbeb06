"""The pasted file's syntax tree, without a template's helpers that nothing uses."""

import ast
import importlib.util
import warnings
from collections import defaultdict
from functools import cached_property


class Code:
    def __init__(self, data: bytes) -> None:
        self.text = importlib.util.decode_source(data)
        with warnings.catch_warnings(action="ignore"):  # about "\d" and the like
            self.tree = ast.parse(self.text)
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
