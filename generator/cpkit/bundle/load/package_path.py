"""Work out the folders that a package adds to its `__path__`, without running it."""

import ast
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from cpkit.bundle.model.evaluator import NOT_UNDERSTOOD, Evaluator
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
_UNKNOWN = (
    "cannot tell what __path__ becomes without running this; import os, and write"
    " __path__.append(os.path.join(os.path.dirname(__file__), FOLDER))"
)


def settle_path(source: Source, folders: list[Path]) -> tuple[Source, list[Path]]:
    """Return an `__init__` without its changes to `__path__`, and the final folders."""
    if "__path__" not in source.words:
        return source, folders
    evaluator = Evaluator(Meanings("", source), _FUNCTIONS)
    evaluator.variables["__file__"] = os.path.abspath(source.path)
    evaluator.variables["__path__"] = list(map(os.path.abspath, folders))
    of_this_machine = {"__file__", "__path__"}  # values that the bundle must not hold
    edits = []
    for statement in source.tree.body:
        spelt = _names(statement, ast.expr_context)
        try:
            evaluator.run(statement)
        except NOT_UNDERSTOOD:
            if "__path__" in spelt and not isinstance(statement, Definition):
                raise source.error(statement, _UNKNOWN) from None
            for name in spelt - of_this_machine:
                evaluator.variables.pop(name, None)
            continue
        if spelt & of_this_machine:
            bound = _names(statement, ast.Store) - {"__path__"}
            lines = [
                _stand_in(source, name, evaluator.variables[name], of_this_machine)
                for name in sorted(bound & evaluator.variables.keys())
            ]
            edits.append(Edit(*source.span(statement), "; ".join(lines) or "pass"))
    found = evaluator.variables["__path__"]
    # A relative folder would depend on where the program is started.
    if not all(isinstance(folder, str) and os.path.isabs(folder) for folder in found):
        raise KitError(source.path, _UNKNOWN, 1)
    return edited(source, edits), list(map(Path, found))


def _stand_in(
    source: Source, name: str, value: object, of_this_machine: set[str]
) -> str:
    """The code that keeps a variable whose statement is taken out."""
    if isinstance(value, str) and not os.path.isabs(value):
        return f"{name} = {value!r}"
    of_this_machine.add(name)
    is_deleted = is_read = False
    for statement in source.tree.body:
        if "__path__" not in _names(statement, ast.expr_context):
            is_deleted |= name in _names(statement, ast.Del)
            is_read |= name in _names(statement, ast.Load)
    # A library's `__file__` is refused, but only if the bundle needs the variable.
    return f"{name} = {'None' if is_deleted and not is_read else '__file__'}"


def _names(statement: ast.stmt, context: type) -> set[str]:
    nodes = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
    return {node.id for node in nodes if isinstance(node.ctx, context)}
