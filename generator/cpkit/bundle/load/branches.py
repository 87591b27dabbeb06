"""Scan the statements that may skip or repeat their blocks."""

import ast

from cpkit.bundle.load.base_scanner import BaseScanner
from cpkit.bundle.model.program import Kind


class BranchScanner(BaseScanner):
    def join(self, node: ast.stmt, since: int, paths: list[set[str]]) -> None:
        """Mark the names that a statement binds whichever of its paths is taken."""
        for name in sorted(set.intersection(*paths)):
            self.bind(name, node, None, Kind.JOIN).since = since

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
        self.maybe([*node.items, *node.body])

    def visit_Try(self, node: ast.Try | ast.TryStar) -> None:
        since = self.now().order
        body = self.maybe(node.body)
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

    visit_AsyncFor = visit_For
    visit_AsyncWith = visit_With
    visit_TryStar = visit_Try
