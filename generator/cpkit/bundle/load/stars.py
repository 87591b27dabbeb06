"""Which names a star import binds."""

import ast
from typing import Any

from cpkit.bundle.model.conditions import is_reached
from cpkit.bundle.model.evaluator import NOT_UNDERSTOOD, Evaluator
from cpkit.bundle.model.flow import reaching
from cpkit.bundle.model.guards import ANY_ERROR, IMPORT_ERRORS, catchers
from cpkit.bundle.model.program import END, Import, Module, Moment
from cpkit.bundle.model.stdlib import ONLY_PYTHON_2, star_names
from cpkit.bundle.model.target import ANY_TARGET

_COMPUTED_ALL = "__all__ is computed at run time; write it as a plain list of strings"
Taken = dict[str, bool]  # for each name, whether it is sure to come


def taken_from_module(target: Module, at: Moment, listed: list[str] | None) -> Taken:
    if listed is not None:
        return dict.fromkeys(listed, True)
    taken = {}
    for name, symbol in target.scope.symbols.items():
        reach = reaching(symbol, at)
        if reach.bindings and not name.startswith("_"):
            loaded = (b.module and not b.module.on_demand for b in reach.bindings)
            taken[name] = not reach.maybe_unbound or any(loaded)
    return taken


def taken_from_outside(imported: Import, added: frozenset[str]) -> Taken | None:
    """What `*` takes from a module that is not inlined; None if we cannot tell."""
    module = imported.statement.module
    if imported.local:  # it fails on the judge, so only its fallback's names matter
        tries = catchers(module.meanings, imported.node, IMPORT_ERRORS | ANY_ERROR)
        handlers = [h for tried in tries for h in getattr(tried, "handlers", [])]
        inside = {n for h in handlers for line in h.body for n in ast.walk(line)}
        fallbacks = (b for b in imported.statement.bindings if b.node in inside)
        return {b.name: True for b in fallbacks if b.symbol.is_global}
    if names := star_names(imported.name):
        taken = {name: found.always_starred for name, found in names.items()}
        for owner, _, name in (dotted.rpartition(".") for dotted in sorted(added)):
            if owner == imported.name and not name.startswith("_"):
                taken[name] = False
        return taken
    return {} if is_for_python_2(imported) else None


def is_for_python_2(imported: Import) -> bool:
    meanings = imported.statement.module.meanings
    return imported.name in ONLY_PYTHON_2 or not any(
        is_reached(meanings, imported.node, on, unsure=True) for on in ANY_TARGET
    )


def listed_names(
    module: Module, at: Moment, modules: dict[str, Module]
) -> list[str] | None:
    """A module's `__all__`, or None if it has none. Its top level must spell it out."""
    symbol, parents = module.scope.symbol("__all__"), module.source.parents
    changers = {binding.statement for binding in symbol.bindings} | {
        statement
        for statement in module.statements
        for use in statement.uses
        if use.symbol is symbol
        and isinstance(parents.get(use.node), ast.Attribute | ast.Subscript)
    }
    evaluator, names = _ListEvaluator(module, modules), None
    for statement in module.statements:
        if statement in changers and statement.order < at.order:
            try:
                evaluator.run(statement.node)
                # Through another variable, the list could change without our notice.
                (listed,) = evaluator.variables.values()
                names = list(map(str, listed))
            except NOT_UNDERSTOOD:
                raise module.source.error(statement.node, _COMPUTED_ALL) from None
    return names


class _ListEvaluator(Evaluator):
    """It also knows the `__all__` of the modules that are loaded."""

    def __init__(self, module: Module, modules: dict[str, Module]) -> None:
        super().__init__(module.meanings, {"builtins.list": list})
        self.module, self.modules = module, modules

    def value(self, node: ast.expr) -> Any:
        if isinstance(node, ast.Attribute) and node.attr == "__all__":
            owner = ast.unparse(node.value)
            for name in f"{self.module.name}.{owner}", owner:
                if self.modules.get(name, self.module) is not self.module:
                    return listed_names(self.modules[name], END, self.modules) or []
        return super().value(node)
