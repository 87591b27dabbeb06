"""The scanner's state: where it is, and the mentions of names that it has met."""

import ast
import contextlib
import itertools
import unicodedata
from collections.abc import Iterable, Iterator

from cpkit.bundle.model.program import (
    Binding,
    Kind,
    Module,
    Moment,
    Scope,
    Statement,
    Use,
)
from cpkit.bundle.model.scopes import mangled
from cpkit.bundle.text.source import Span

_IDENTIFIER = r"[\w\x80-\U0010ffff]+"


class BaseScanner(ast.NodeVisitor):
    """Its subclasses visit nodes in the order in which Python evaluates them."""

    statement: Statement  # the top-level statement that is being scanned

    def __init__(self, module: Module) -> None:
        self.module, self.source, self.scope = module, module.source, module.scope
        self.counter = itertools.count(1)
        self.branches: tuple[int, ...] = ()
        self.bound: set[str] = set()  # the names that the current branch surely binds

    def now(self) -> Moment:
        return Moment(next(self.counter), self.branches)

    def each(self, nodes: Iterable[ast.AST | None]) -> None:
        for node in filter(None, nodes):
            self.visit(node)

    @contextlib.contextmanager
    def branch(self, loop: bool = False) -> Iterator[set[str]]:
        outer = self.branches, self.bound
        number = next(self.counter)
        self.branches += (-number if loop else number,)
        self.bound = set()
        yield self.bound
        self.branches, self.bound = outer

    def maybe(self, nodes: Iterable[ast.AST | None]) -> set[str]:
        with self.branch() as bound:
            self.each(nodes)
        return bound

    @contextlib.contextmanager
    def inside(self, node: ast.AST, later: bool) -> Iterator[None]:
        outer = self.scope, self.bound
        self.scope, self.bound = Scope(node, self.scope, later), set()
        yield
        self.scope, self.bound = outer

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
        binding = Binding(name, node, span, scope, self.now(), self.statement)
        binding.kind = kind
        self.statement.bindings.append(binding)
        self.bound.add(name)
        return binding

    def locate(self, name: str, offset: int) -> Span:
        """Find where a name is next spelt, as `ast` gives some names no position."""
        while True:
            start, offset = self.source.find(_IDENTIFIER, offset)
            if unicodedata.normalize("NFKC", self.source.text[start:offset]) == name:
                return start, offset
