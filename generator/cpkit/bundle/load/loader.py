"""Follow the imports in the order in which Python would run them."""

import ast
import bisect
import itertools

from cpkit.bundle.load.reader import Reader
from cpkit.bundle.model.flow import reaching
from cpkit.bundle.model.program import (
    END,
    MAIN,
    UNSURE,
    Binding,
    Import,
    Kind,
    Module,
    Place,
    Program,
)
from cpkit.bundle.model.scopes import runs_later
from cpkit.bundle.model.stdlib import is_stdlib, star_names
from cpkit.bundle.prepare import find_readers

MAX_IMPORT_DEPTH = 100


def load(reader: Reader) -> Program:
    program = _Loader(reader).run()
    imports = [i for statement in program.statements for i in statement.imports]
    third_party = any(not (i.inlined or is_stdlib(i.name)) for i in imports)
    readers = find_readers(list(reader.originals.values()), third_party)
    if readers != reader.readers:  # one module may read the annotations of another
        reader.readers = readers
        program = _Loader(reader).run()
    return program


class _Loader:
    def __init__(self, reader: Reader) -> None:
        self.reader, self.find = reader, reader.finder.find
        self.modules: dict[str, Module] = {}
        self.waiting: dict[Module, Import] = {}  # the modules paused at an import
        self.program = Program([], set())
        self.clock = itertools.count()

    def run(self) -> Program:
        self.execute(self.reader.module(MAIN))
        tried = [i for s in self.program.statements for i in s.imports if i.guarded]
        for imported in tried:  # it grows by the imports that these lead to
            for module in imported.loads:
                if module.on_demand and not module.tried:
                    module.tried = True
                    tried += [i for s in module.statements for i in s.imports]
        return self.program

    def execute(self, module: Module) -> None:
        self.modules[module.name] = module
        module.began_during = {m: _during(i) for m, i in self.waiting.items()}
        for statement in module.statements:
            for imported in statement.imports:
                self.waiting[module] = imported
                self.follow(imported, module)
                del self.waiting[module]
            statement.time = next(self.clock)
        self.program.modules.append(module)
        self.program.words |= module.source.words

    def follow(self, imported: Import, importer: Module) -> None:
        node, error = imported.node, importer.source.error
        name = imported.name = self.reader.absolute(importer.name, node)
        if not name:
            cause = "this relative import leaves its package; use the full name"
            raise error(node, cause)
        if name == MAIN:
            raise error(node, "imports the solution itself; pass values as arguments")
        if len(self.waiting) > MAX_IMPORT_DEPTH:
            raise error(node, f"imports nest more than {MAX_IMPORT_DEPTH} modules deep")
        parts = name.split(".")
        imported.inlined = self.find(parts[0]) is not None
        if not imported.inlined:
            if imported.is_star:
                self.star_from_outside(imported, importer)
            return
        for prefix in itertools.accumulate(parts, lambda a, b: f"{a}.{b}"):
            if not self.find(prefix):
                advice = "check the name, or add its folder with --lib"
                fail(
                    imported,
                    "ModuleNotFoundError",
                    f"No module named {prefix!r}",
                    advice,
                )
                return
            target = self.visit(prefix, imported)
        imported.target = target
        if paused := self.waiting.get(target):
            imported.seen_at = _during(paused)
        if imported.is_star:
            self.star(imported, target)
        for binding in imported.bindings:
            if binding.member and not imported.is_star:
                self.submodule(imported, target, binding.member)

    def visit(self, name: str, imported: Import) -> Module:
        if module := self.modules.get(name):
            if paused := self.waiting.get(module):
                bisect.insort(module.calls, paused.statement.order)
        else:
            module = self.reader.module(name, [m.name for m in self.waiting])
            module.first_import = imported
            importer = imported.statement.module
            module.on_demand = importer.on_demand or not imported.always_runs
            self.execute(module)
            self.attach_to_package(module)
            if module.on_demand:
                eager = [i for m, i in self.waiting.items() if not m.on_demand]
                eager[-1].statement.demands.append(module)
        imported.loads.append(module)
        return module

    def attach_to_package(self, module: Module) -> None:
        """Once `a.b` has run, Python sets the variable `b` of the package `a`."""
        name, _, last = module.name.rpartition(".")
        if package := self.modules.get(name):
            since = list(itertools.dropwhile(lambda m: m is not package, self.waiting))
            cause = self.waiting.get(package) or module.first_import
            assert cause
            timed = bool(since) and all(self.waiting[m].always_runs for m in since)
            _bind(package, last, cause, cause.place, remote=not timed).module = module

    def submodule(self, imported: Import, package: Module, member: str) -> None:
        """`from a import b` loads `a.b`, unless `a` already has a variable `b`."""
        name = f"{package.name}.{member}"
        reach = reaching(package.scope.symbol(member), imported.seen_at)
        if reach.maybe_unbound and self.find(name):
            if any(binding.kind is Kind.VALUE for binding in reach.bindings):
                cause = f"{name} may be a variable or a submodule; rename the variable"
                raise imported.statement.module.source.error(imported.node, cause)
            self.visit(name, imported)
        elif name in self.modules and any(b.module for b in reach.bindings):
            self.visit(name, imported)

    def star(self, imported: Import, target: Module) -> None:
        listed = _listed_names(target, imported.seen_at, self.modules)
        for name in listed or []:
            self.submodule(imported, target, name)
        public = [name for name in target.scope.symbols if not name.startswith("_")]
        for name in public if listed is None else dict.fromkeys(listed):
            reach = reaching(target.scope.symbol(name), imported.seen_at)
            if reach.bindings or listed is not None:
                loaded = [b.module and not b.module.on_demand for b in reach.bindings]
                unsure = listed is None and reach.maybe_unbound and not any(loaded)
                _bind_star(imported, name, unsure)

    def star_from_outside(self, imported: Import, importer: Module) -> None:
        names = star_names(imported.name)
        if names is None and not importer.is_main:
            cause = f"cannot tell what * takes from {imported.name}; list the names"
            raise importer.source.error(imported.node, cause)
        self.program.binds_any_global |= names is None
        for name in names or []:
            _bind_star(imported, name, unsure=False)


def fail(imported: Import, exception: str, message: str, advice: str) -> None:
    """An import that finds nothing raises if it is tried, and is refused if not."""
    statement = imported.statement
    if not imported.guarded:
        cause = f"{message}; {advice}"
        error = statement.module.source.error(
            imported.node, cause[0].lower() + cause[1:]
        )
        if not runs_later(imported.scope):
            raise error
        statement.refusals.append(error)
    imported.failure = f"raise {exception}({message!r})"


def _during(imported: Import) -> Place:
    """After an import has attached its submodules, and before it binds its names."""
    return Place(imported.place.order + 0.4, imported.place.branches)


def _bind(
    module: Module, name: str, cause: Import, place: Place, remote: bool = False
) -> Binding:
    binding = Binding(name, cause.node, None, module.scope, place, cause.statement)
    binding.kind, binding.remote = Kind.IMPORT, remote
    module.scope.symbol(name).add(binding)
    return binding


def _bind_star(imported: Import, name: str, unsure: bool) -> None:
    order, branches = imported.place
    place = Place(order + 0.5, branches + UNSURE if unsure else branches)
    binding = _bind(imported.statement.module, name, imported, place)
    binding.imported, binding.member = imported, name
    imported.bindings.append(binding)
    imported.statement.bindings.append(binding)


def _listed_names(
    module: Module, at: Place, modules: dict[str, Module]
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
            case ast.Starred(value=inner) | ast.Call(ast.Name("list"), [inner]):
                return value(inner)
            case ast.Name(id="__all__"):
                return names or []
            case ast.Attribute(value=owner, attr="__all__"):
                for name in (f"{module.name}.{ast.unparse(owner)}", ast.unparse(owner)):
                    if name in modules and modules[name] is not module:
                        return _listed_names(modules[name], END, modules) or []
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


_COMPUTED_ALL = "__all__ is computed at run time; write it as a plain list of strings"
