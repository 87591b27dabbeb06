"""Take out `cast`, `@overload` stubs, `@final` and `@override`."""

import ast
import itertools

from cpkit.bundle.model.meanings import Meanings
from cpkit.bundle.text.edits import Edit, remove, replace_rows, rows
from cpkit.bundle.text.source import Function, is_atom, last_name

TYPING_CALLS = {"cast", "final", "overload", "override"}


def drop_typing_calls(meanings: Meanings, rebound: frozenset[str]) -> list[Edit]:
    source = meanings.source
    if not TYPING_CALLS & source.words:
        return []

    def meaning(node: ast.expr) -> str:
        return "" if last_name(node) in rebound else meanings.sure(node)

    def is_stub(node: Function) -> bool:
        return "typing.overload" in map(meaning, node.decorator_list)

    stubs: set[ast.AST] = set()
    for _, block in source.blocks():
        for name, group in itertools.groupby(block, _function_name):
            *earlier, last = group
            # A stub can go only if a real definition replaces it before it is read.
            if isinstance(last, Function) and not is_stub(last):
                head = [*last.decorator_list, last.args]
                if not any(_mentions(part, name) for part in head):
                    functions = (s for s in earlier if isinstance(s, Function))
                    stubs.update(stub for stub in functions if is_stub(stub))
    edits = []
    for node in source.nodes:
        for decorator in getattr(node, "decorator_list", []):
            if meaning(decorator) in ("typing.final", "typing.override"):
                edits.append(replace_rows(source, rows(source, decorator)))
        match node:
            case ast.Call(args=[kind, value], keywords=[]) if (
                meaning(node.func) == "typing.cast"
                and not isinstance(value, ast.Starred)
                and not isinstance(kind, ast.Starred)
                and not has_call(meanings, kind)
            ):
                (start, end), inner = source.span(node), source.span(value)
                bare = is_atom(value)
                edits.append(Edit(start, inner[0], "" if bare else "("))
                edits.append(Edit(inner[1], end, "" if bare else ")"))
    return edits + remove(source, stubs)


def _function_name(statement: ast.stmt) -> str:
    return statement.name if isinstance(statement, Function) else ""


def _mentions(node: ast.AST, name: str) -> bool:
    return any(getattr(part, "id", "") == name for part in ast.walk(node))


def has_call(meanings: Meanings, annotation: ast.AST) -> bool:
    """Whether a type expression may do more than name a type."""
    active = ast.Call | ast.NamedExpr | ast.Await | ast.Yield | ast.YieldFrom
    return any(
        meanings.sure(getattr(node, "func", node)) != "builtins.type"
        for node in ast.walk(annotation)
        if isinstance(node, active)
    )
