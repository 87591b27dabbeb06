"""Warnings for imports from outside the standard library."""

import ast
from collections.abc import Iterator, Sequence

from cpkit.bundle.check.guarded import is_fallback
from cpkit.bundle.load import ADD_LIB
from cpkit.bundle.model.conditions import is_reached
from cpkit.bundle.model.program import Import, Statement
from cpkit.bundle.model.stdlib import ONLY_PYPY, is_established, is_stdlib, presence
from cpkit.bundle.model.target import ANY_TARGET, Target
from cpkit.errors import KitError

_PATH_CHANGES = {"sys.path.insert", "sys.path.append", "sys.path.extend"}
_UNSEARCHED = "sys.path is not searched by the bundler"
_PATH_ADVICE = f"{_UNSEARCHED}; instead of changing it, {ADD_LIB}"


def missing_packages(
    live: list[Statement], target: Target | None, provided: Sequence[str]
) -> Iterator[KitError]:
    uses_path = any("sys.path" in statement.outside for statement in live)
    warned = set()
    for imported in (i for statement in live for i in statement.imports):
        top = imported.name.partition(".")[0]
        if imported.inlined and is_established(top):
            cause = f"your own {top} hides the standard one, and is inlined"
        elif top in provided or not _may_be_missing(imported, top, target):
            continue
        elif top in ONLY_PYPY:
            advice = "set a PyPy target, or put the import and its uses in a try"
            cause = f"only PyPy has {top}; {advice}"
        else:
            cause = f"{top} is not in the standard library, so the judge may lack it"
            advice = (
                f'to bundle pure Python, {ADD_LIB}, or inline = ["{top}"] if it is'
                " installed"
            )
            cause += f" ({_PATH_ADVICE if uses_path else advice})"
        if top not in warned:
            warned.add(top)
            source = imported.statement.module.source
            yield source.error(imported.node, f"warning: {cause}")


def path_changes(live: list[Statement]) -> Iterator[KitError]:
    """Warn where a change to `sys.path` may find a module that the bundler did not."""
    imports = [imported for statement in live for imported in statement.imports]
    falls_back = any(
        i.guarded and not (i.inlined or i.local or is_stdlib(i.name)) for i in imports
    )
    for statement in live:
        if _PATH_CHANGES & statement.outside:
            source = statement.module.source
            beside = source.path.resolve().parent
            files = (m.source.path for i in imports for m in i.loads[:1])
            # A folder put at the front of the path may hide a module beside the source.
            values = (getattr(n, "value", None) for n in ast.walk(statement.node))
            may_hide = (
                "sys.path.insert" in statement.outside
                and any(isinstance(value, str) for value in values)
                and any(beside in file.parents[:2] for file in files)
            )
            advice = _PATH_ADVICE
            if may_hide:
                advice += (
                    ", and move away any module of the same name beside the source"
                )
            if falls_back or may_hide:
                yield source.error(statement.node, f"warning: {advice}")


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
