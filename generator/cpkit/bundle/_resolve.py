"""Stage 2, resolve: tie each name to the variable that it means, across modules."""

import ast

from cpkit._errors import nearest
from cpkit.bundle._flow import reaching, reaching_use
from cpkit.bundle._load import fail
from cpkit.bundle._model import (
    END,
    Binding,
    Import,
    Kind,
    Module,
    Place,
    Program,
    Reach,
    Use,
)
from cpkit.bundle._scopes import caught, mangled, runs_later
from cpkit.bundle._source import docstring
from cpkit.bundle._stdlib import BUILTINS

# Every module has its own, so in a bundle these would be the solution's.
MODULE_VARIABLES = set(
    "__annotations__ __builtins__ __cached__ __doc__ __file__ __loader__ __name__"
    " __package__ __path__ __spec__".split()
)


def resolve(program: Program) -> None:
    statements = program.statements
    imports = [i for s in statements for i in s.imports if i.inlined]
    for imported in imports:
        if imported.failure:
            _unbind(imported, 0)
        elif imported.guarded:
            _check_members(imported)
    imported_symbols = {
        binding.symbol for s in statements for binding in s.bindings if binding.imported
    }
    for module in program.modules:  # a package also has a variable for each submodule
        imported_symbols.update(module.scope.symbols.values())
    probes = bool({"NameError", "UnboundLocalError"} & program.words)
    settled: set[Binding] = set()
    for statement in statements:
        for use in statement.uses[:]:
            _fall_back_from_class(use)
        for binding in statement.bindings:
            _settle(binding, settled)
    for statement in statements:
        for use in statement.uses:
            if use.span and use.symbol in imported_symbols:
                _follow_attributes(use, probes)
    for imported in imports:  # only now are variables set from outside known
        if not imported.guarded:
            _check_members(imported)
        if imported.is_star and imported.target:
            _check_star(imported, imported.target)
    copies = [b.copied for i in imports for b in i.bindings if b.copied]
    for use in [use for s in statements for use in s.uses] + copies:
        use.symbol.uses.append(use)
        if use.view:
            use.reach = reaching(use.symbol, *use.view)
            _check_attribute(use)
        elif use.symbol.is_global or use.symbol in imported_symbols:
            use.reach = reaching_use(use)
        if isinstance(use.node, ast.expr) and use.span:
            program.uses[use.node] = use
    for module in program.modules[:-1]:
        _supply_module_variables(module)


def _source_of(binding: Binding) -> tuple[Module, str, tuple[Place, bool]] | None:
    """The inlined module and the variable that an import reads, and when it does."""
    imported = binding.imported
    if not imported or not imported.target:
        return None
    importer = imported.statement.module
    if binding.member:
        untimed = importer.on_demand or runs_later(imported.scope)
        return imported.target, binding.member, (imported.seen_at, untimed)
    if getattr(binding.node, "asname", None) and "." in imported.name:
        package = imported.loads[-2]
        return package, imported.name.rpartition(".")[2], _view(importer, package)
    return None


def _view(reader: Module, module: Module) -> tuple[Place, bool]:
    if reader is module:
        return Place(0), True
    return reader.began_during.get(module, END), True


def _check_members(imported: Import) -> None:
    tried = imported.guarded or (
        imported.statement.module.tried and not runs_later(imported.scope)
    )
    for index, binding in enumerate(imported.bindings):
        if source := _source_of(binding):
            module, member, view = source
            reach = reaching(module.scope.symbol(member), *view)
            if not reach.bindings and member not in MODULE_VARIABLES:
                message = f"cannot import name {member!r} from {module.name!r}"
                fail(imported, "ImportError", message, _advice(module, member))
                _unbind(imported, index)
                return
            if reach.maybe_unbound and tried and not imported.is_star:
                if not any(found.module for found in reach.bindings):
                    binding.refuse(
                        f"{module.name} only sometimes defines {member}; set it to"
                        " None there otherwise, and test for None instead of trying"
                    )


def _advice(module: Module, missing: str) -> str:
    names = [name for name, symbol in module.scope.symbols.items() if symbol.bindings]
    if "__getattr__" in names:
        raise module.scope.symbols["__getattr__"].bindings[0].error(
            f"a bundle cannot ask __getattr__ for {missing}; import it plainly"
        )
    similar = nearest(missing, names, cutoff=0.6)
    return f"did you mean {similar}?" if similar else "define it there"


def _check_star(imported: Import, target: Module) -> None:
    if target.scope.symbol("__all__").bindings:
        return
    taken = {binding.member for binding in imported.bindings}
    for name, symbol in target.scope.symbols.items():
        if name not in taken and not name.startswith("_"):
            for binding in symbol.remote:
                if binding.kind is Kind.VALUE:
                    binding.refuse(
                        f"{target.name} is imported with *, which may or may not bring"
                        f" {name}; give {name} a first value in that module"
                    )


def _unbind(imported: Import, start: int) -> None:
    """An import that fails has bound only the names before the missing one."""
    for binding in imported.bindings[start:]:
        symbol = binding.symbol
        (symbol.remote if binding.remote else symbol.timeline).remove(binding)
        imported.statement.bindings.remove(binding)
    del imported.bindings[start:]


def _fall_back_from_class(use: Use) -> None:
    """A class body reads the global of a name that it has not bound yet."""
    if not (use.scope.is_class and use.symbol.scope is use.scope):
        return
    reach = reaching_use(use)
    if reach.maybe_unbound:
        if reach.bindings or not isinstance(getattr(use.node, "ctx", None), ast.Load):
            use = Use(use.name, use.node, None, use.scope, use.place, use.statement)
            use.fixed = True
            use.statement.uses.append(use)
        use.symbol = use.statement.module.scope.symbol(use.name)
        use.remote = runs_later(use.scope)


def _settle(binding: Binding, settled: set[Binding]) -> None:
    """Work out whether an import binds an inlined module, or copies a variable."""
    imported = binding.imported
    if binding in settled or not imported or not imported.target:
        return
    settled.add(binding)
    if source := _source_of(binding):
        module, member, view = source
        symbol = module.scope.symbol(member)
        reach = reaching(symbol, *view)
        for found in reach.bindings:
            _settle(found, settled)
        others = [found for found in reach.bindings if found is not binding]
        binding.module = _one_module(Reach(others, reach.maybe_unbound))
        if not binding.module:
            where = binding.scope, binding.place, binding.statement
            copied = Use(member, binding.node, None, *where, redirected=True, view=view)
            copied.symbol, binding.copied = symbol, copied
    else:
        binding.module = imported.loads[0]
    if binding.module and binding.symbol.scope and binding.symbol.scope.is_class:
        binding.refuse(
            "a module becomes a class attribute; import it outside the class"
        )


def _one_module(reach: Reach) -> Module | None:
    modules = {binding.module for binding in reach.bindings}
    return modules.pop() if len(modules) == 1 else None


def _follow_attributes(use: Use, probes: bool) -> None:
    """Turn `package.module.name` into one use of that module's variable."""
    reader = use.statement.module
    reach, parents = reaching_use(use), reader.source.parents
    if reach.maybe_unbound and _one_module(reach):
        if (
            probes
            or use.name in BUILTINS
            or _is_tried(use, "Exception", "BaseException")
        ):
            use.refuse(
                f"the module {use.name} may not have been imported here, and a bundle"
                " could not tell; import it at the top of the file"
            )
    while (module := _one_module(reach)) and isinstance(
        attribute := parents.get(use.node), ast.Attribute
    ):
        use.name, use.node = mangled(attribute.attr, use.scope), attribute
        use.span, use.symbol = reader.source.span(attribute), module.scope.symbol(
            use.name
        )
        use.redirected, use.view = True, _view(reader, module)
        use.stores = not isinstance(attribute.ctx, ast.Load)
        reach = reaching(use.symbol, *use.view)
    if use.stores:
        deletes = isinstance(getattr(use.node, "ctx", None), ast.Del)
        binding = Binding(use.name, use.node, None, use.scope, use.place, use.statement)
        binding.kind, binding.remote = Kind.DELETE if deletes else Kind.VALUE, True
        use.symbol.add(binding)
        use.statement.bindings.append(binding)


def _is_tried(use: Use, *exceptions: str) -> bool:
    parents = use.statement.module.source.parents
    node = use.node
    while parent := parents.get(node):
        if isinstance(parent, ast.Try) and node in parent.body:
            if caught(parent.handlers).intersection(exceptions):
                return True
        node = parent
    return False


def _check_attribute(use: Use) -> None:
    if isinstance(use.node, ast.Attribute) and use.name not in MODULE_VARIABLES:
        written = ast.unparse(use.node)
        if not use.reach.bindings:
            use.refuse(f"{written} is not a variable of that module; define it there")
        elif use.reach.maybe_unbound and _is_tried(use, "AttributeError"):
            use.refuse(f"{written} may not exist; start it as None and test for that")


def _supply_module_variables(module: Module) -> None:
    doc = docstring(module.source.tree)
    is_package = module.source.path.stem != module.name.rpartition(".")[2]
    known = {
        "__name__": repr(module.name),
        "__package__": repr(
            module.name
            if is_package or module.source.path.is_dir()
            else module.name.rpartition(".")[0]
        ),
        "__doc__": repr(doc and ast.literal_eval(doc.value)),
    }
    for name in sorted(MODULE_VARIABLES & module.scope.symbols.keys()):
        symbol = module.scope.symbols[name]
        symbol.preset = known.get(name, "")
        for use in [] if symbol.preset else symbol.uses:
            use.refuse(f"an inlined module has no {name}; write the value out instead")
