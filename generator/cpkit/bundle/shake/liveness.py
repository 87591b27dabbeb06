"""Stage 3, shake: keep what has an effect, and whatever that needs."""

import ast

from cpkit.bundle.model.program import (
    Binding,
    Import,
    Kind,
    Module,
    Program,
    Statement,
    Symbol,
    Use,
)
from cpkit.bundle.model.stdlib import PORTABLE, TYPING, is_everywhere, is_quiet
from cpkit.bundle.shake.effects import Effects
from cpkit.bundle.text.source import Definition, last_name


def shake(program: Program) -> None:
    effects = Effects(program)
    for statement in sorted(program.statements, key=lambda s: s.time):
        statement.acts = effects.acts(statement)
    marker = _Marker(program)
    for module in program.modules:
        if not module.on_demand:
            marker.run(module)
    for statement in _authors_own(program, effects):
        marker.keep(statement)
    marker.finish()
    _choose_loaders(program)
    for module in program.modules:
        module.has_code = module.wrapped or any(map(_leaves_code, module.statements))


def _leaves_code(statement: Statement) -> bool:
    if not (statement.live and _is_import(statement)):
        return statement.live
    calls_loader = any(module.wrapped for module in statement.imports[0].loads)
    return calls_loader or any(map(is_written, statement.bindings))


def _is_import(statement: Statement) -> bool:
    return isinstance(statement.node, ast.Import | ast.ImportFrom)


def is_written(binding: Binding) -> bool:
    """Whether the bundle has code for a binding."""
    if binding.kind is not Kind.IMPORT:
        return binding.statement.live and binding.kind is not Kind.JOIN
    shared = binding.copied is not None and binding.symbol.same_as is not None
    return binding.statement.live and binding.needed and not (binding.module or shared)


def _authors_own(program: Program, effects: Effects) -> list[Statement]:
    """The solution keeps its variables, and everything if nothing in it runs."""
    statements = program.main.statements
    everything = program.reads_any_global or not any(s.acts for s in statements)
    return [
        statement
        for statement in statements
        if not isinstance(statement.node, ast.Global)
        and (
            everything
            or not isinstance(statement.node, Definition)
            and type(statement.node).__name__ != "TypeAlias"
            and not any(effects.values.get(b.node) is type for b in statement.bindings)
        )
    ]


class _Marker:
    def __init__(self, program: Program) -> None:
        self.program = program
        # `collections.abc` may be read without its import, if another loads it.
        self.submodules = {f"{name}." for name in program.submodules}
        names = {f"{i.name}." for s in program.statements for i in s.imports}
        self.keeps_imports = not all(
            any(name.startswith(wanted) for name in names) for wanted in self.submodules
        )
        self.ran: set[Module] = set()
        self.symbols: set[Symbol] = set()
        self.statements: list[Statement] = []  # live, with their needs still to mark
        self.uses: list[Use] = []

    def finish(self) -> None:
        while self.statements or self.uses:
            if self.uses:
                self.read(self.uses.pop())
                continue
            statement = self.statements.pop()
            if statement.refusals:
                raise statement.refusals[0]
            self.uses += statement.uses
            for imported in statement.imports:
                for module in imported.loads:
                    self.run(module)
                for binding in imported.bindings:
                    if binding.needed or self.stays(imported, binding):
                        self.need(binding)

    def run(self, module: Module) -> None:
        if module not in self.ran:
            self.ran.add(module)
            for statement in module.statements:
                if statement.acts or _is_import(statement):
                    self.keep(statement)

    def keep(self, statement: Statement) -> None:
        if not statement.live:
            statement.live = True
            self.statements.append(statement)

    def read(self, use: Use) -> None:
        for binding in use.reach.bindings:
            if binding.module:
                raise use.error(
                    f"the module {binding.module.name} is used as a value, or its name"
                    " may mean something else here; write `module.name` or"
                    " `from module import name`, and give other things other names"
                )
            if binding.imported and not binding.needed:
                self.need(binding)
        if use.symbol.is_global and use.symbol not in self.symbols:
            self.symbols.add(use.symbol)
            for binding in use.symbol.timeline:
                if binding.kind is Kind.VALUE:
                    self.keep(binding.statement)

    def need(self, binding: Binding) -> None:
        binding.needed = True
        if binding.copied:
            self.uses.append(binding.copied)

    def stays(self, imported: Import, binding: Binding) -> bool:
        """Whether an import is needed even though no code reads its name."""
        module, name = imported.statement.module, imported.name
        if name == "__future__":
            return binding.member == "generator_stop"
        if imported.scope.is_class or (
            module.is_main and self.program.reads_any_global
        ):
            return True
        if imported.inlined:
            return False
        if self.keeps_imports or any(f"{name}.".startswith(s) for s in self.submodules):
            return not imported.is_star or module.is_main
        if imported.is_star:
            return module.is_main and name not in (*PORTABLE, *TYPING)
        # Its failure on some judge may be what an outer `try` is there for.
        may_fail = name not in TYPING and not is_everywhere(name, binding.member)
        return not is_quiet(name) or imported.guarded or (module.on_demand and may_fail)


def _may_be_large(node: ast.AST) -> bool:
    """A table takes time and memory, which may be why its import was put off."""
    if isinstance(node, ast.FunctionDef | ast.Lambda):
        return _may_be_large(node.args)
    grows = isinstance(node, ast.Mult | ast.ListComp) or last_name(node) == "range"
    return grows or any(map(_may_be_large, ast.iter_child_nodes(node)))


def _choose_loaders(program: Program) -> None:
    """A module imported on demand is written flat only if nobody could tell."""
    rank = {module: index for index, module in enumerate(program.modules)}
    owners = {module.scope: module for module in program.modules}

    def is_settled(use: Use, reader: Module) -> bool:
        owner = owners.get(use.symbol.scope or reader.scope, reader)
        ready = owner is reader or (rank[owner] < rank[reader] and not owner.wrapped)
        return ready and not use.symbol.remote

    def can_go_early(statement: Statement) -> bool:
        module = statement.module
        for imported in statement.imports if _is_import(statement) else []:
            if imported.failure or any(m.wrapped for m in imported.loads):
                return False
            for binding in filter(is_written, imported.bindings):
                if not (
                    imported.inlined or is_everywhere(imported.name, binding.member)
                ):
                    return False
        reads = [b.copied for b in statement.bindings if b.copied and b.needed]
        reads += [use for use in statement.uses if not use.remote]
        cheap = not statement.acts and not _may_be_large(statement.node)
        return cheap and all(is_settled(use, module) for use in reads)

    waiting = [module for module in program.modules if module.on_demand]
    while wrapped := [
        module
        for module in waiting
        if not module.wrapped
        and any(s.live for s in module.statements)
        and (
            program.patched & module.source.words
            or not all(can_go_early(s) for s in module.statements if s.live)
        )
    ]:
        for module in wrapped:
            module.wrapped = True
