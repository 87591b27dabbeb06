"""Whether the code around a node catches an exception that it may raise."""

import ast
from collections.abc import Iterator

from cpkit.bundle.model.meanings import DEFINED, OWN, Meanings
from cpkit.bundle.text.source import Function

IMPORT_ERRORS = {"builtins.ImportError", "builtins.ModuleNotFoundError"}
NAME_ERRORS = {"builtins.NameError", "builtins.UnboundLocalError"}
ANY_ERROR = {"builtins.Exception", "builtins.BaseException"}


def named(meanings: Meanings, kinds: ast.expr | None) -> set[str]:
    """The exceptions that an `except` clause may name."""
    if kinds is None:
        return {"builtins.BaseException"}
    if isinstance(kinds, ast.Tuple):
        return set().union(*(named(meanings, kind) for kind in kinds.elts))
    found = meanings.of(kinds)
    is_variable = any(kind.startswith(OWN) and kind != DEFINED for kind in found)
    return found | ANY_ERROR if is_variable else found


def caught_by(meanings: Meanings, statement: ast.AST) -> set[str]:
    """The exceptions that a `try` or a `with` stops."""
    kinds = [handler.type for handler in getattr(statement, "handlers", [])]
    for item in getattr(statement, "items", []):
        match item.context_expr:
            case ast.Call(func, args) if "contextlib.suppress" in meanings.of(func):
                kinds += args
    return set().union(*(named(meanings, kind) for kind in kinds))


def catchers(meanings: Meanings, node: ast.AST, errors: set[str]) -> Iterator[ast.AST]:
    """The statements around a node, in its own function, that catch one of `errors`."""
    for child, parent in meanings.source.ancestry(node):
        if isinstance(parent, Function | ast.Lambda):
            return
        may_catch = isinstance(parent, ast.Try | ast.TryStar | ast.With)
        if may_catch and child in vars(parent)["body"]:
            if caught_by(meanings, parent) & errors:
                yield parent


def is_caught(meanings: Meanings, node: ast.AST, errors: set[str]) -> bool:
    return any(catchers(meanings, node, errors | ANY_ERROR))
