"""The edits that turn one module's text into its part of the bundle."""

import ast
from collections import defaultdict
from collections.abc import Iterator

from cpkit.bundle._edits import (
    Edit,
    comment_rows,
    remove,
    replace_rows,
    rows,
    trailing_comment,
)
from cpkit.bundle._model import (
    UNSURE,
    Binding,
    Import,
    Kind,
    Mention,
    Module,
    Program,
    Scope,
    Statement,
    Symbol,
)
from cpkit.bundle._rename import Names
from cpkit.bundle._shake import is_written
from cpkit.bundle._source import Definition, docstring
from cpkit.bundle._stdlib import is_quiet

INLINE = "\0"  # starts a line that stands for a module's code; no source can hold one
_SEE_NAMES = {
    "__qualname__",
    "co_name",
    "co_qualname",
    "gi_code",
    "inspect",
    "traceback",
}


class Rewriter:
    def __init__(self, program: Program, names: Names) -> None:
        self.program, self.names = program, names
        self.top_imports: list[Binding] = []  # moved to the head of the bundle
        self.scratch: dict[Module, set[str]] = defaultdict(set)  # globals that we add

    def edits(self, module: Module) -> list[Edit]:
        source, edits = module.source, []
        doomed: set[ast.AST] = set()
        for statement in module.statements:
            start = source.starts[_first_row(statement)]
            edits += [
                Edit(start, start, _inline(m) + "\n", 1) for m in statement.demands
            ]
            if not statement.live or statement.node is docstring(source.tree):
                doomed.add(statement.node)
                continue
            for mention in [
                *statement.uses,
                *statement.bindings,
                *statement.declarations,
            ]:
                edits += self.respell(mention)
                if isinstance(mention.node, ast.Global) and not mention.scope.parent:
                    doomed.add(mention.node)
            edits += _declare_stores(statement)
            if self.program.prints_classes and not module.is_main:
                edits += _keep_module_names(statement)
            for imported in statement.imports:
                lines = self.import_lines(imported)
                if lines == []:
                    doomed.add(imported.node)
                elif lines:
                    lines = trailing_comment(source, imported.node) + lines
                    edits.append(
                        replace_rows(source, rows(source, imported.node), lines)
                    )
        return edits + remove(source, doomed)

    def respell(self, mention: Mention) -> Iterator[Edit]:
        spelling = mention.symbol.spelling
        dotted = isinstance(mention.node, ast.Attribute)
        if not mention.span or (spelling == mention.name and not dotted):
            return
        if isinstance(mention.node, Definition) and self.shows_name(mention):
            yield from self.define_then_move(mention, spelling)
        else:
            yield Edit(*mention.span, spelling)

    def shows_name(self, definition: Mention) -> bool:
        """A plain function that is only ever called cannot tell anyone its name."""
        node = definition.node
        if not isinstance(node, ast.FunctionDef) or node.decorator_list:
            return True
        yields = any(isinstance(n, ast.Yield | ast.YieldFrom) for n in ast.walk(node))
        words = self.program.words
        return bool(_SEE_NAMES & words or (yields and "__name__" in words)) or any(
            getattr(m.statement.module.source.parents.get(m.node), "func", 0)
            is not m.node
            for m in self.names.mentions[definition.symbol.root]
            if not isinstance(m, Binding)
        )

    def define_then_move(self, definition: Mention, spelling: str) -> Iterator[Edit]:
        """Define it under its own name, so that it prints so; then free that name."""
        module, node = definition.statement.module, definition.node
        name, source, holder = definition.name, module.source, self.holder(definition)
        before, after = "", [f"{spelling} = {name}  # the name is needed elsewhere"]
        self.scratch[module].add(name)
        if holder is False:
            after.append(f"del {name}")
        else:
            aside = self.names.fresh("other", name)
            self.scratch[module].add(aside)
            if holder:
                before = f"{aside} = {name}"
                after.append(f"{name} = {aside}")
            else:
                before = f"{aside} = [{name}] if {name!r} in globals() else []"
                after += [f"del {name}", f"if {aside}: {name} = {aside}[0]"]
        if definition.scope.parent:
            declaration = source.span(definition.scope.declared[name])[0] + len(
                "global"
            )
            yield Edit(declaration, declaration, f" {name},")
        start, end = source.start(node), source.starts[rows(source, node).stop]
        indent = source.indent(start)
        if before:
            yield Edit(start, start, f"{before}\n{indent}", 2)
        yield Edit(
            end, end, "".join(f"{indent}{line}\n" for line in after), -2 * len(indent)
        )

    def holder(self, definition: Mention) -> bool | None:
        """Whether the name's owner is bound when a definition runs; None if unsure."""
        statement, owner = definition.statement, self.names.owners.get(definition.name)
        if self.program.binds_any_global:
            return None
        mentions = self.names.mentions[owner] if owner else []
        bindings = [
            mention
            for mention in mentions
            if isinstance(mention, Binding)
            and (
                mention.symbol.spelling == definition.name
                or (mention.imported and mention.imported.is_star)
            )
        ]
        if not bindings:
            return False
        untimed = owner and not owner.scope  # a shared import may move to the top
        if statement.module.wrapped or definition.remote or untimed:
            return None
        earlier = [b for b in bindings if b.statement.time <= statement.time]
        if not earlier:
            return False
        surely = all(binding.kind is not Kind.DELETE for binding in bindings) and any(
            not (b.remote or b.place.branches or b.statement.module.wrapped)
            for b in earlier
        )
        return True if surely else None

    def import_lines(self, imported: Import) -> list[str] | None:
        """What an import statement becomes; None if it stays as it is."""
        written = list(filter(is_written, imported.bindings))
        if imported.inlined:
            runs = [
                f"{module.loader}()" if module.wrapped else _inline(module)
                for module in dict.fromkeys(imported.loads)
                if module.wrapped
                or (module.first_import is imported and not module.on_demand)
            ]
            return [*runs, *map(_copy, written), *filter(None, [imported.failure])]
        renamed = [b for b in written if b.symbol.spelling != b.name]
        if imported.is_star and imported.statement.module.is_main:
            kept = written or not imported.bindings
            return [ast.unparse(imported.node), *import_lines(renamed)] if kept else []
        moved = [binding for binding in written if self.moves_to_top(binding, imported)]
        self.top_imports += moved
        if written == imported.bindings and not (moved or renamed or imported.is_star):
            return None
        return import_lines([binding for binding in written if binding not in moved])

    def moves_to_top(self, binding: Binding, imported: Import) -> bool:
        module = imported.statement.module
        return imported.name == "__future__" or (
            binding.symbol.same_as is not None
            and imported.always_runs
            and is_quiet(imported.name)
            and not module.wrapped
            and not trailing_comment(module.source, imported.node)
        )


def _inline(module: Module) -> str:
    return INLINE + module.name


def _first_row(statement: Statement) -> int:
    source = statement.module.source
    return comment_rows(source, rows(source, statement.node).start).start


def _copy(binding: Binding) -> str:
    assert binding.copied
    value = binding.copied.symbol.spelling
    line = f"{binding.symbol.spelling} = {value}"
    if binding.place.branches[-1:] != UNSURE:
        return line
    if binding.copied.symbol.preset:
        raise binding.error(f"* may or may not bring {binding.name}; list the names")
    return f"if {value!r} in globals(): {line}"


def import_lines(bindings: list[Binding]) -> list[str]:
    """Import statements for names from outside, each once, those of a module merged."""
    plain: list[str] = []
    members: dict[str, list[str]] = defaultdict(list)
    for binding in bindings:
        assert binding.imported
        module, name = binding.imported.name, binding.symbol.spelling
        if binding.member:
            suffix = "" if name == binding.member else f" as {name}"
            members[module].append(binding.member + suffix)
        elif getattr(binding.node, "asname", None):
            plain.append(f"import {module} as {name}")
        elif name == binding.name:
            plain.append(f"import {module}")
        elif "." in module:  # `import a.b` has no way to bind `a` under another name
            plain.append(f"{name} = __import__({module!r})")
        else:
            plain.append(f"import {module} as {name}")
    return sorted(set(plain)) + [
        f"from {module} import {', '.join(sorted(set(names)))}"
        for module, names in sorted(members.items())
    ]


def _keep_module_names(statement: Statement) -> Iterator[Edit]:
    """A class prints as `<class 'module.Name'>`, with the module that defined it."""
    module = statement.module
    for node in ast.walk(statement.node):
        if isinstance(node, ast.ClassDef):
            start = module.source.start(node)
            end = module.source.starts[rows(module.source, node).stop]
            indent = module.source.indent(start)
            line = f"{indent}{node.name}.__module__ = {module.name!r}\n"
            yield Edit(end, end, line, -2 * len(indent) - 1)


def _declare_stores(statement: Statement) -> Iterator[Edit]:
    """`module.name = ...` in a function needs a `global` once it is `name = ...`."""
    source = statement.module.source
    stored: dict[Scope, dict[Symbol, None]] = defaultdict(dict)
    for use in statement.uses:
        if use.stores and use.scope.parent:
            stored[use.scope][use.symbol.root] = None
    for scope, symbols in stored.items():
        if not isinstance(scope.node, Definition):
            raise source.error(scope.node, "this sets a module's variable; use a loop")
        first = scope.node.body[docstring(scope.node) is not None]
        start = source.starts[rows(source, first).start]
        names = ", ".join(symbol.final for symbol in symbols)
        yield Edit(start, start, f"{source.indent(start)}global {names}\n", 1)
