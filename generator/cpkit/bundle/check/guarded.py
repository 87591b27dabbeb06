"""Whether the program is ready for a module, a function or a name to be missing."""

import ast

from cpkit.bundle.model.conditions import is_reached
from cpkit.bundle.model.guards import (
    ANY_ERROR,
    IMPORT_ERRORS,
    NAME_ERRORS,
    catchers,
    named,
)
from cpkit.bundle.model.program import Module
from cpkit.bundle.model.target import ANY_TARGET, Target

_LOOKUP_ERRORS = NAME_ERRORS | {"builtins.AttributeError"}
_SIGNS_OF_ABSENCE = IMPORT_ERRORS | _LOOKUP_ERRORS | {"builtins.TypeError"}
_CALL_ERRORS = {"builtins.TypeError", "builtins.ValueError"}
_FILE_ERRORS = {"builtins.OSError", "builtins.IOError", "builtins.FileNotFoundError"}


def is_guarded(module: Module, node: ast.AST, name: str, target: Target | None) -> bool:
    """Whether a `try` or a test protects a node that needs the dotted `name`."""
    is_import = isinstance(node, ast.Import | ast.ImportFrom)
    errors = IMPORT_ERRORS if is_import else _LOOKUP_ERRORS
    if not is_import and not isinstance(node, ast.Name | ast.Attribute):
        errors = errors | _CALL_ERRORS
        if name.endswith(".open"):
            errors |= _FILE_ERRORS
    around = catchers(module.meanings, node, errors | ANY_ERROR)
    feature, pythons = name.rpartition(".")[2], [target] if target else ANY_TARGET
    return (
        not all(map(_hides_every_crash, around))
        or (is_import and module.tried)
        or is_fallback(module, node)
        or not any(is_reached(module.meanings, node, on, feature) for on in pythons)
    )


def is_fallback(module: Module, node: ast.AST) -> bool:
    """Whether a node runs only after something else has turned out to be missing."""
    for _, parent in module.source.ancestry(node):
        if isinstance(parent, ast.ExceptHandler):
            if named(module.meanings, parent.type) & _SIGNS_OF_ABSENCE:
                return True
            tried = vars(module.source.parents[parent])["body"]
            if any(isinstance(line, ast.Import | ast.ImportFrom) for line in tried):
                return True
    return False


def _hides_every_crash(statement: ast.AST) -> bool:
    """`try: <the whole solution> except: pass` hides a crash, so it is no guard."""
    match statement:
        case ast.Try(handlers=[ast.ExceptHandler(kind, body=[ast.Pass()])]):
            catches_all = not kind or ast.unparse(kind) == "Exception"
            loops = (isinstance(n, ast.For | ast.While) for n in ast.walk(statement))
            return catches_all and any(loops)
    return False
