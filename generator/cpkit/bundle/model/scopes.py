"""Python's rules for which variable a name means."""

import ast

from cpkit.bundle.model.program import Binding, Mention, Scope


def attach(mention: Mention, globals_: Scope) -> None:
    """Give a mention the innermost variable of its name, skipping outer classes."""
    scope, name = mention.scope, mention.name
    owner = scope
    while owner.parent and (
        name not in owner.symbols or (owner.is_class and owner is not scope)
    ):
        visible = owner is scope or not owner.is_class
        is_global = visible and isinstance(owner.declared.get(name), ast.Global)
        owner = globals_ if is_global else owner.parent
    mention.symbol = owner.symbol(name)
    mention.remote = runs_later(scope, owner)
    if isinstance(mention, Binding):
        mention.symbol.add(mention)


def runs_later(scope: Scope, than: Scope | None = None) -> bool:
    """Whether a scope is in a function, looking outwards only as far as `than`."""
    if scope is than or not scope.parent:
        return False
    return scope.runs_later or runs_later(scope.parent, than)


def mangled(name: str, scope: Scope | None) -> str:
    """Inside `class C`, the name `__x` means `_C__x`."""
    while scope and name.startswith("__") and not name.endswith("__"):
        if isinstance(scope.node, ast.ClassDef):
            prefix = scope.node.name.lstrip("_")
            return f"_{prefix}{name}" if prefix else name
        scope = scope.parent
    return name
