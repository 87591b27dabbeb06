"""Walk a module, and record every mention of a name, its scope and its moment."""

import ast

from cpkit.bundle.load.branches import BranchScanner
from cpkit.bundle.load.nesting import Comprehension, ScopeScanner
from cpkit.bundle.model.guards import IMPORT_ERRORS, is_caught
from cpkit.bundle.model.meanings import Meanings
from cpkit.bundle.model.program import (
    Binding,
    Import,
    Kind,
    Mention,
    Module,
    Scope,
    Statement,
)
from cpkit.bundle.model.scopes import attach, mangled
from cpkit.bundle.text.source import Function


def scan(file: Meanings) -> Module:
    source = file.source
    module = Module(file.name, source, file, Scope(source.tree))
    scanner = _NameScanner(module)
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


class _NameScanner(BranchScanner, ScopeScanner):
    """Adds the nodes that read, bind or declare a name."""

    def top_level(self, node: ast.stmt) -> None:
        self.statement = Statement(node, self.module, _may_call(node), self.now().order)
        self.module.statements.append(self.statement)
        self.visit(node)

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

    def visit_NamedExpr(self, node: ast.NamedExpr) -> None:
        self.visit(node.value)
        owner = self.scope
        while owner.parent and isinstance(owner.node, Comprehension):
            owner = owner.parent
        name = mangled(node.target.id, owner)
        if name not in owner.declared:
            owner.symbol(name)
        with self.branch():  # `a or (x := b)` may not get this far
            span, where = self.source.span(node.target), (self.scope, self.now())
            binding = Binding(name, node.target, span, *where, self.statement)
            self.statement.bindings.append(binding)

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
        guarded = is_caught(self.module.meanings, node, IMPORT_ERRORS)
        moments = self.now(), self.now(), self.now()
        imported = Import(node, self.scope, self.statement, *moments, guarded)
        self.statement.imports.append(imported)
        for alias in [] if imported.is_star else node.names:
            name = alias.asname or alias.name.partition(".")[0]
            binding = self.bind(name, alias, None, Kind.IMPORT)
            binding.imported = imported
            binding.member = alias.name if isinstance(node, ast.ImportFrom) else None
            imported.bindings.append(binding)

    visit_Nonlocal = visit_Global
    visit_ImportFrom = visit_Import
    visit_MatchAs = visit_MatchStar = visit_MatchMapping = capture
