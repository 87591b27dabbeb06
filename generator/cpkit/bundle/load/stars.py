"""Which names a star import binds."""

import ast

from cpkit.bundle.model.conditions import is_reached
from cpkit.bundle.model.flow import reaching
from cpkit.bundle.model.guards import ANY_ERROR, IMPORT_ERRORS, catchers
from cpkit.bundle.model.program import END, Binding, Import, Module, Moment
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
    """None if only running the import would tell."""
    module = imported.statement.module
    if imported.local:  # on the judge it fails, so only its fallback's names matter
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
    """A module's `__all__`, which must be spelled out at its top level."""
    names: list[str] | None = None
    symbol = module.scope.symbol("__all__")

    def value(node: ast.expr) -> list[str]:
        match node:
            case ast.Constant(value=str(name)):
                return [name]
            case ast.List(elts=parts) | ast.Tuple(elts=parts):
                return [name for part in parts for name in value(part)]
            case ast.BinOp(left=left, op=ast.Add(), right=right):
                return value(left) + value(right)
            case ast.Starred(value=inner):
                return value(inner)
            case ast.Call(func, [inner]) if (
                module.meanings.sure(func) == "builtins.list"
            ):
                return value(inner)
            case ast.Name(id="__all__"):
                return names or []
            case ast.Attribute(value=owner, attr="__all__"):
                for name in (f"{module.name}.{ast.unparse(owner)}", ast.unparse(owner)):
                    if name in modules and modules[name] is not module:
                        return listed_names(modules[name], END, modules) or []
        raise module.source.error(node, _COMPUTED_ALL)

    uses = [u for s in module.statements for u in s.uses if u.symbol is symbol]
    mentions = [*symbol.bindings, *uses]
    changers = {
        mention.statement
        for mention in mentions
        if isinstance(mention, Binding)
        or isinstance(
            module.source.parents[mention.node], ast.Attribute | ast.Subscript
        )
    }
    for statement in module.statements:
        if statement in changers and statement.order < at.order:
            match statement.node:
                case ast.Assign(targets=[ast.Name("__all__")], value=listed):
                    names = value(listed)
                case ast.AugAssign(ast.Name("__all__"), ast.Add(), more) | ast.Expr(
                    ast.Call(ast.Attribute(ast.Name(), "append" | "extend"), [more])
                ):
                    names = (names or []) + value(more)
                case _:
                    raise module.source.error(statement.node, _COMPUTED_ALL)
    return names
