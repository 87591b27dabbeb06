"""Walk a module, and record every mention of a name, its scope and its place."""

import ast
import contextlib
import itertools
import re
import unicodedata
from collections.abc import Iterable, Iterator

from cpkit.bundle.model.program import (
    Binding,
    Import,
    Kind,
    Mention,
    Module,
    Place,
    Scope,
    Statement,
    Use,
)
from cpkit.bundle.model.scopes import attach, caught, mangled
from cpkit.bundle.text.source import Function, Source, Span, last_name

_IDENTIFIER = r"[\w\x80-\U0010ffff]+"
_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
_CATCH_IMPORTS = {"ImportError", "ModuleNotFoundError", "Exception", "BaseException"}


def scan(name: str, source: Source) -> Module:
    module = Module(name, source, Scope(source.tree))
    scanner = _Scanner(module)
    for node in source.tree.body:
        scanner.top_level(node)
    module.calls = [s.order for s in module.statements if s.may_call]
    for statement in module.statements:
        for mention in [*statement.bindings, *statement.declarations, *statement.uses]:
            attach(mention, module.scope)
    return module


def _may_call(node: ast.AST) -> bool:
    if isinstance(node, Function):
        return bool(node.decorator_list) or _may_call(node.args)
    if isinstance(node, ast.ClassDef):
        head = node.decorator_list or node.bases or node.keywords
        return bool(head) or any(map(_may_call, node.body))
    if isinstance(node, ast.Import | ast.ImportFrom | ast.Lambda):
        return isinstance(node, ast.Lambda) and _may_call(node.args)
    plain = ast.Assign | ast.Expr | ast.Pass | ast.Constant | ast.Name | ast.List
    if isinstance(node, ast.stmt | ast.expr) and not isinstance(node, plain):
        return True
    return any(map(_may_call, ast.iter_child_nodes(node)))


class _Scanner(ast.NodeVisitor):
    """Visits nodes in the order in which Python evaluates them."""

    def __init__(self, module: Module) -> None:
        self.module, self.source, self.scope = module, module.source, module.scope
        self.counter = itertools.count(1)
        self.branches: tuple[int, ...] = ()
        self.bound: set[str] = set()  # by the current branch, on every path
        self.guarded = False

    def top_level(self, node: ast.stmt) -> None:
        self.statement = Statement(node, self.module, _may_call(node), self.now().order)
        self.module.statements.append(self.statement)
        self.visit(node)

    def now(self) -> Place:
        return Place(next(self.counter), self.branches)

    def each(self, nodes: Iterable[ast.AST | None]) -> None:
        for node in filter(None, nodes):
            self.visit(node)

    @contextlib.contextmanager
    def branch(self, loop: bool = False) -> Iterator[set[str]]:
        outer = self.branches, self.bound
        self.branches += (next(self.counter) * (-1 if loop else 1),)
        self.bound = set()
        yield self.bound
        self.branches, self.bound = outer

    def maybe(self, nodes: Iterable[ast.AST | None]) -> set[str]:
        with self.branch() as bound:
            self.each(nodes)
        return bound

    @contextlib.contextmanager
    def inside(self, node: ast.AST, later: bool) -> Iterator[None]:
        outer = self.scope, self.bound, self.guarded
        self.scope, self.bound = Scope(node, self.scope, later), set()
        self.guarded &= not later
        yield
        self.scope, self.bound, self.guarded = outer

    def use(self, name: str, node: ast.AST, span: Span | None) -> Use:
        name = mangled(name, self.scope)
        use = Use(name, node, span, self.scope, self.now(), self.statement)
        self.statement.uses.append(use)
        return use

    def bind(
        self, name: str, node: ast.AST, span: Span | None, kind: Kind = Kind.VALUE
    ) -> Binding:
        name, scope = mangled(name, self.scope), self.scope
        if name not in scope.declared:
            scope.symbol(name)
        binding = Binding(
            name, node, span, scope, self.now(), self.statement, kind=kind
        )
        self.statement.bindings.append(binding)
        self.bound.add(name)
        return binding

    def join(self, node: ast.stmt, since: float, paths: list[set[str]]) -> None:
        for name in sorted(set.intersection(*paths)):
            self.bind(name, node, None, Kind.JOIN).since = since

    def locate(self, name: str, offset: int) -> Span:
        """The next identifier that spells a name; `ast` gives no position for these."""
        while True:
            start, offset = self.source.find(_IDENTIFIER, offset)
            if unicodedata.normalize("NFKC", self.source.text[start:offset]) == name:
                return start, offset

    def visit_Name(self, node: ast.Name) -> None:
        span = self.source.span(node)
        if not isinstance(node.ctx, ast.Store):
            self.use(node.id, node, span)
        if not isinstance(node.ctx, ast.Load):
            deleted = isinstance(node.ctx, ast.Del)
            self.bind(node.id, node, span, Kind.DELETE if deleted else Kind.VALUE)

    def visit_Assign(self, node: ast.Assign) -> None:
        self.each([node.value, *node.targets])

    def visit_AugAssign(self, node: ast.AugAssign) -> None:
        if isinstance(node.target, ast.Name):
            self.use(node.target.id, node.target, self.source.span(node.target))
        self.each([node.value, node.target])

    def visit_AnnAssign(self, node: ast.AnnAssign) -> None:
        self.each([node.value])
        if node.value or not isinstance(node.target, ast.Name):
            self.visit(node.target)
        elif self.scope.parent:
            self.scope.symbol(mangled(node.target.id, self.scope))
        self.annotation(node.annotation)

    def annotation(self, node: ast.expr) -> None:
        """Whatever reads an annotation may also evaluate the strings in it."""
        self.visit(node)
        for part in ast.walk(node):
            if isinstance(part, ast.Constant) and isinstance(part.value, str):
                holder = self.source.parents.get(part)
                while isinstance(holder, ast.Tuple):
                    holder = self.source.parents.get(holder)
                if last_name(getattr(holder, "value", part) or part) != "Literal":
                    self.quoted(part, part.value)

    def quoted(self, node: ast.Constant, code: str) -> None:
        start, end = self.source.span(node)
        if self.source.text[start + 1 : end - 1] == code:
            try:
                expression = self.source.fragment(start + 1, end - 1)
            except SyntaxError:
                return
            for part in ast.walk(expression):
                self.source.parents |= dict.fromkeys(ast.iter_child_nodes(part), part)
            with self.inside(node, later=True):
                self.annotation(expression)
        else:
            for name in re.findall(r"(?<![\w.])[^\W\d]\w*", code):
                self.use(name, node, None).fixed = True

    def visit_NamedExpr(self, node: ast.NamedExpr) -> None:
        self.visit(node.value)
        owner = self.scope
        while owner.parent and isinstance(owner.node, _Comprehension):
            owner = owner.parent
        name = mangled(node.target.id, owner)
        if name not in owner.declared:
            owner.symbol(name)
        with self.branch():  # `a or (x := b)` may not get this far
            span, place = self.source.span(node.target), self.now()
            binding = Binding(
                name, node.target, span, self.scope, place, self.statement
            )
            self.statement.bindings.append(binding)

    def visit_If(self, node: ast.If) -> None:
        self.visit(node.test)
        since = self.now().order
        self.join(node, since, [self.maybe(node.body), self.maybe(node.orelse)])

    def visit_For(self, node: ast.For | ast.AsyncFor) -> None:
        self.visit(node.iter)
        with self.branch(loop=True):
            self.each([node.target, *node.body])
        self.maybe(node.orelse)

    def visit_While(self, node: ast.While) -> None:
        with self.branch(loop=True):
            self.each([node.test, *node.body])
        self.maybe(node.orelse)

    def visit_With(self, node: ast.With | ast.AsyncWith) -> None:
        outer = self.guarded
        self.guarded |= any(last_name(i.context_expr) == "suppress" for i in node.items)
        self.maybe([*node.items, *node.body])
        self.guarded = outer

    def visit_Try(self, node: ast.Try | ast.TryStar) -> None:
        since, outer = self.now().order, self.guarded
        self.guarded |= bool(caught(node.handlers) & _CATCH_IMPORTS)
        body = self.maybe(node.body)
        self.guarded = outer
        handlers = [self.maybe([handler]) for handler in node.handlers]
        paths = [body | self.maybe(node.orelse), *handlers]
        self.maybe(node.finalbody)
        self.join(node, since, paths)

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> None:
        self.each([node.type])
        if node.name and node.type:
            after_as = self.locate("as", self.source.span(node.type)[1])[1]
            self.bind(node.name, node, self.locate(node.name, after_as))
        self.each(node.body)
        if node.name:
            self.bind(node.name, node, None, Kind.DELETE)

    def visit_match_case(self, node: ast.match_case) -> None:
        self.maybe([node.pattern, node.guard, *node.body])

    def capture(self, node: ast.MatchAs | ast.MatchStar | ast.MatchMapping) -> None:
        self.generic_visit(node)
        if name := node.rest if isinstance(node, ast.MatchMapping) else node.name:
            spans = [self.source.span(child) for child in ast.iter_child_nodes(node)]
            after = max([self.source.span(node)[0], *(end for _, end in spans)])
            self.bind(name, node, self.locate(name, after))

    def visit_Global(self, node: ast.Global | ast.Nonlocal) -> None:
        offset = self.source.span(node)[0]
        for written in node.names:
            name, span = mangled(written, self.scope), self.locate(written, offset)
            if self.scope.parent:
                self.scope.declared[name] = node
                self.scope.symbols.pop(name, None)
            mention = Mention(name, node, span, self.scope, self.now(), self.statement)
            self.statement.declarations.append(mention)
            offset = span[1]

    def visit_Import(self, node: ast.Import | ast.ImportFrom) -> None:
        imported = Import(node, self.scope, self.now(), self.statement, self.guarded)
        self.statement.imports.append(imported)
        for alias in [] if imported.is_star else node.names:
            name = alias.asname or alias.name.partition(".")[0]
            binding = self.bind(name, alias, None, Kind.IMPORT)
            binding.imported = imported
            binding.member = alias.name if isinstance(node, ast.ImportFrom) else None
            imported.bindings.append(binding)

    @contextlib.contextmanager
    def type_parameters(self, node: ast.AST) -> Iterator[None]:
        parameters = getattr(node, "type_params", [])
        with contextlib.ExitStack() as stack:
            if parameters:
                stack.enter_context(self.inside(parameters[0], later=False))
            for parameter in parameters:
                self.bind(parameter.name, parameter, None)
            self.each(parameters)
            yield

    def visit_FunctionDef(self, node: Function | ast.Lambda) -> None:
        self.each(getattr(node, "decorator_list", []))
        self.each([*node.args.defaults, *node.args.kw_defaults])
        children = ast.iter_child_nodes(node.args)
        parameters = [child for child in children if isinstance(child, ast.arg)]
        with self.type_parameters(node):
            notes = [
                *(p.annotation for p in parameters),
                getattr(node, "returns", None),
            ]
            for note in filter(None, notes):
                self.annotation(note)
            with self.branch(), self.inside(node, later=True):
                for parameter in parameters:
                    self.bind(parameter.arg, parameter, None)
                self.each(node.body if isinstance(node.body, list) else [node.body])
        if not isinstance(node, ast.Lambda):
            self.define(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> None:
        self.each(node.decorator_list)
        with self.type_parameters(node):
            self.each([*node.bases, *node.keywords])
            with self.inside(node, later=False):
                self.each(node.body)
        self.define(node)

    def define(self, node: Function | ast.ClassDef) -> None:
        span = self.locate(node.name, self.source.span(node)[0])
        self.bind(node.name, node, span)

    def visit_TypeAlias(self, node: ast.stmt) -> None:
        with self.type_parameters(node), self.inside(node, later=True):
            self.visit(vars(node)["value"])
        self.visit(vars(node)["name"])

    def comprehension(self, node: _Comprehension) -> None:
        first = node.generators[0]
        self.visit(first.iter)
        later = isinstance(node, ast.GeneratorExp)
        with self.branch(loop=True), self.inside(node, later):
            for loop in node.generators:
                self.each([loop.iter if loop is not first else None, loop.target])
                self.each(loop.ifs)
            self.each(getattr(node, part, None) for part in ("elt", "key", "value"))

    visit_AsyncFor = visit_For
    visit_AsyncWith = visit_With
    visit_TryStar = visit_Try
    visit_Nonlocal = visit_Global
    visit_ImportFrom = visit_Import
    visit_AsyncFunctionDef = visit_Lambda = visit_FunctionDef
    visit_MatchAs = visit_MatchStar = visit_MatchMapping = capture
    visit_ListComp = visit_SetComp = visit_DictComp = comprehension
    visit_GeneratorExp = comprehension
