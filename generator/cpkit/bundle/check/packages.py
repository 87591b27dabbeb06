"""Warnings for imports from outside the standard library."""

import ast
from collections.abc import Iterator, Sequence

from cpkit.bundle.model.conditions import is_reached
from cpkit.bundle.model.guards import IMPORT_ERRORS, NAME_ERRORS, named
from cpkit.bundle.model.program import Import, Module, Statement
from cpkit.bundle.model.stdlib import ONLY_PYPY, is_established, is_stdlib, presence
from cpkit.bundle.model.target import ANY_TARGET, Target
from cpkit.errors import KitError

_SIGNS_OF_ABSENCE = {"builtins.AttributeError", "builtins.TypeError"}


def missing_packages(
    live: list[Statement], target: Target | None, provided: Sequence[str]
) -> Iterator[KitError]:
    advice = "--lib or --inline bundles pure Python"
    if any("sys.path" in statement.outside for statement in live):
        advice = "sys.path is not followed: name the folder with --lib"
    warned = set()
    for imported in (i for statement in live for i in statement.imports):
        top = imported.name.partition(".")[0]
        if imported.inlined and is_established(top):
            cause = f"your own {top} hides the standard one, and is inlined"
        elif top in provided or not _may_be_missing(imported, top, target):
            continue
        elif top in ONLY_PYPY:
            cause = f"only PyPy has {top}; set a PyPy target, or import it in a try"
        else:
            cause = f"{top} is not in the standard library, so the judge may lack it"
            cause += f" ({advice})"
        if top not in warned:
            warned.add(top)
            source = imported.statement.module.source
            yield source.error(imported.node, f"warning: {cause}")


def _may_be_missing(imported: Import, top: str, target: Target | None) -> bool:
    module = imported.statement.module
    is_standard = presence(top) if target else is_stdlib(top)
    if imported.inlined or imported.local or is_standard:
        return False
    if imported.guarded or is_fallback(module, imported.node):
        return False
    targets = [target] if target else ANY_TARGET
    lacking = [t for t in targets if t.implementation != "pypy" or top not in ONLY_PYPY]
    return any(is_reached(module.meanings, imported.node, t, top) for t in lacking)


def is_fallback(module: Module, node: ast.AST) -> bool:
    """Whether a node runs only after something else has turned out to be missing."""
    while parent := module.source.parents.get(node):
        if isinstance(parent, ast.ExceptHandler):
            caught = named(module.meanings, parent.type)
            if caught & (IMPORT_ERRORS | NAME_ERRORS | _SIGNS_OF_ABSENCE):
                return True
            tried = vars(module.source.parents[parent])["body"]
            if any(isinstance(line, ast.Import | ast.ImportFrom) for line in tried):
                return True
        node = parent
    return False
