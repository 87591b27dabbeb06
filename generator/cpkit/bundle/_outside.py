"""Names from outside the bundle, and code that reaches for names at run time."""

import ast

from cpkit.bundle._finder import Finder
from cpkit.bundle._model import Binding, Module, Program, Use
from cpkit.bundle._scopes import runs_later
from cpkit.bundle._source import last_name

_EVALUATORS = {"builtins.eval", "builtins.exec"}
_NAMESPACES = {"builtins.locals", "builtins.vars", "builtins.dir"}
_IMPORTERS = {"builtins.__import__", "importlib.import_module", "importlib.__import__"}
_RUN_IN_MAIN = {"cProfile.run", "profile.run", "pdb.run", "doctest.testmod"}
_RUN_IN_MAIN |= {"timeit.timeit", "timeit.repeat", "timeit.Timer", "unittest.main"}
_PEEKS = {"__globals__", "f_globals", "f_locals", "__module__"}
_PRINTERS = {"print", "repr", "str", "ascii", "format"}


def origin(binding: Binding) -> str:
    """The dotted name of what an import from outside binds; otherwise nothing."""
    imported = binding.imported
    if not imported or imported.inlined:
        return ""
    if binding.member:
        return f"{imported.name}.{binding.member}"
    whole = getattr(binding.node, "asname", None)
    return imported.name if whole else imported.name.partition(".")[0]


def origins(use: Use, depth: int = 0) -> set[str]:
    """What a name may be, such as "builtins.len"; "" is the program's own value."""
    found = {origin(binding) for binding in use.reach.bindings if not binding.copied}
    for binding in use.reach.bindings:
        if binding.copied:
            found |= origins(binding.copied, depth + 1) if depth < 20 else {""}
    if use.symbol.is_global and (use.reach.maybe_unbound and not use.redirected):
        found.add(f"builtins.{use.name}")
    return found or {""}


def qualified(program: Program, node: ast.AST) -> str:
    """The dotted name that an expression surely means outside the bundle, if any."""
    if use := program.uses.get(node):
        found = origins(use)
        return found.pop() if len(found) == 1 else ""
    if isinstance(node, ast.Attribute) and (owner := qualified(program, node.value)):
        return f"{owner}.{node.attr}"
    return ""


def check_dynamic(program: Program, finder: Finder) -> None:
    """Note what the solution may reach by name; refuse what flat code would change."""
    alone = len(program.modules) == 1
    for use in list(program.uses.values()):
        parents = use.statement.module.source.parents
        for name in filter(None, origins(use)):
            node = use.node
            while isinstance(attribute := parents.get(node), ast.Attribute):
                if name in ("sys.modules", "builtins.globals"):
                    break
                node, name = attribute, f"{name}.{attribute.attr}"
                if not isinstance(attribute.ctx, ast.Load):
                    program.patched.add(attribute.attr)
            if (cause := _danger(program, finder, use, node, name)) and not alone:
                use.refuse(cause)
    program.reads_any_global |= alone and bool(_PEEKS & program.words)
    program.prints_classes = any(_prints_a_class(program, m) for m in program.modules)
    for statement in [] if alone else program.statements:
        source = statement.module.source
        for node in ast.walk(statement.node) if _PEEKS & source.words else ():
            if isinstance(node, ast.Attribute) and node.attr in _PEEKS:
                copied_to = getattr(source.parents[node], "targets", [node])[0]
                if isinstance(node.ctx, ast.Load) and (
                    copied_to is node or last_name(copied_to) != node.attr
                ):
                    cause = f"a bundle is one module, so {node.attr} would differ"
                    error = source.error(node, f"{cause}; pass the value explicitly")
                    statement.refusals.append(error)


def _danger(
    program: Program, finder: Finder, use: Use, node: ast.AST, name: str
) -> str:
    module = use.statement.module
    parent = module.source.parents.get(node)
    call = parent if isinstance(parent, ast.Call) and parent.func is node else None
    arguments = call.args if call else []
    short = name.removeprefix("builtins.")
    if name in _IMPORTERS or name == "sys.modules":
        key = arguments[0] if arguments else getattr(parent, "slice", None)
        key = parent.left if isinstance(parent, ast.Compare) else key
        wanted = key.value if isinstance(key, ast.Constant) else None
        top = wanted.partition(".")[0] if isinstance(wanted, str) else ""
        if top in ("", "__main__") or finder.find(top):
            program.reads_any_global |= len(program.modules) == 1
            return f"{short} finds modules at run time; use an import statement"
    elif name == "builtins.setattr" and arguments and qualified(program, arguments[0]):
        program.patched |= {str(getattr(a, "value", "")) for a in arguments[1:2]}
    elif name.startswith("contextlib.redirect_"):
        program.patched |= {"stdout", "stderr"}
    elif name in _NAMESPACES and call and not arguments and runs_later(use.scope):
        for binding in (b for s in use.scope.symbols.values() for b in s.bindings):
            binding.needed = binding.imported is not None
    elif (
        name in ("builtins.globals", *_RUN_IN_MAIN)
        or (name in _NAMESPACES and call and not arguments and not use.scope.is_class)
        or (name in _EVALUATORS and not _has_own_globals(arguments))
    ):
        if not module.is_main:
            return (
                f"{short} reaches the module's globals by name, and a bundle may rename"
                " them; use a dict of your own, as in eval(text, {'MOD': MOD})"
            )
        program.reads_any_global = True
        program.binds_any_global |= name != "builtins.eval"
        if name not in _EVALUATORS and not _looks_up_one(module.source.parents, call):
            return (
                f"{short}() would also see the libraries' names; list what you need"
                " in a dict of your own"
            ) * (name not in _RUN_IN_MAIN)
        for binding in (b for s in module.statements for b in s.bindings if b.module):
            return (
                f"{short} cannot see the module {binding.name} in a bundle;"
                " write `from ... import name` instead"
            )
    return ""


def _prints_a_class(program: Program, module: Module) -> bool:
    """Only the plain cases: `print(type(x))`, `repr(Point)`, `f"{x.__class__}"`."""

    def is_class(node: ast.AST) -> bool:
        if use := program.uses.get(node):
            return bound_to_class(use)
        is_call = isinstance(node, ast.Call)
        return last_name(node) == ("type" if is_call else "__class__")

    def bound_to_class(use: Use) -> bool:
        return any(
            isinstance(b.node, ast.ClassDef)
            or (
                b.copied
                and any(
                    isinstance(c.node, ast.ClassDef) for c in b.copied.reach.bindings
                )
            )
            for b in use.reach.bindings
        )

    return any(
        (
            is_class(node.value)
            if isinstance(node, ast.FormattedValue)
            else last_name(node) in _PRINTERS and any(map(is_class, node.args))
        )
        for node in module.source.nodes
        if isinstance(node, ast.Call | ast.FormattedValue)
    )


def _has_own_globals(arguments: list[ast.expr]) -> bool:
    given = arguments[1] if len(arguments) > 1 else None
    return given is not None and not isinstance(given, ast.Constant | ast.Starred)


def _looks_up_one(parents: dict[ast.AST, ast.AST], call: ast.Call | None) -> bool:
    """Whether `globals()` is only asked for one name at a time."""
    user = parents.get(call) if call else None
    return (
        isinstance(user, ast.Subscript | ast.Compare | ast.keyword)
        or isinstance(user, ast.Attribute)
        and user.attr in ("get", "pop", "setdefault", "update")
        or isinstance(user, ast.Call)
        and last_name(user) in ("eval", "exec", "format_map", "runctx")
    )
