"""The edits that turn one module's text into its part of the bundle."""

import ast
from collections import defaultdict
from collections.abc import Iterator

from cpkit.bundle.emit.definitions import (
    define_then_move,
    keep_module_names,
    shows_name,
)
from cpkit.bundle.emit.rename import Names
from cpkit.bundle.model.program import (
    UNSURE,
    Binding,
    Import,
    Mention,
    Module,
    Program,
    Scope,
    Statement,
    Symbol,
)
from cpkit.bundle.model.stdlib import is_quiet
from cpkit.bundle.shake.liveness import is_written
from cpkit.bundle.text.edits import (
    Edit,
    comment_rows,
    remove,
    replace_rows,
    rows,
    trailing_comment,
)
from cpkit.bundle.text.source import Definition, docstring

INLINE = "\0"  # starts a line that stands for a module's code; no source can hold one


class Rewriter:
    def __init__(self, program: Program, names: Names) -> None:
        self.program, self.names = program, names
        self.top_imports: list[Binding] = []  # moved to the head of the bundle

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
            edits += keep_module_names(self.program, statement)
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
        program, names = self.program, self.names
        if isinstance(mention.node, Definition) and shows_name(program, names, mention):
            yield from define_then_move(program, names, mention)
            return
        parent = mention.statement.module.source.parents.get(mention.node)
        if isinstance(parent, ast.MatchValue | ast.MatchMapping):
            # Without a dot, `case NAME` would assign to the name instead of comparing.
            names.view = names.view or names.fresh("bundle", "names")
            spelling = f"{names.view}.{spelling}"
        yield Edit(*mention.span, spelling)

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
