"""Read each module's file once, and hand it over plain and without annotations."""

import ast
from collections.abc import Iterable, Iterator
from pathlib import Path

from cpkit.bundle.load.finder import Finder, Libraries
from cpkit.bundle.load.scanner import scan
from cpkit.bundle.model.flow import reaching
from cpkit.bundle.model.program import END, MAIN, Module
from cpkit.bundle.model.scopes import caught
from cpkit.bundle.model.stdlib import TYPING, is_everywhere
from cpkit.bundle.prepare import Readers, prepare
from cpkit.bundle.text.source import Source, read_source

_Finished = dict[str, bool]  # the modules met so far, and whether each has run
_IMPORT_ERRORS = {"ImportError", "ModuleNotFoundError"}


class Reader:
    def __init__(self, main: Path, libraries: Libraries, lean: bool) -> None:
        self.originals = {MAIN: read_source(main)}
        self.finder = Finder(main, libraries)
        self.readers = Readers()
        self.lean = lean

    def module(self, name: str, running: Iterable[str] = ()) -> Module:
        """`running` names the modules that are paused while this one runs."""
        unfinished = dict.fromkeys([*running, name], False)
        source = prepare(
            self.original(name),
            name,
            lambda node: self._cannot_fail(name, node, unfinished.copy()),
            self.readers,
            self.lean,
        )
        return scan(name, source)

    def original(self, name: str) -> Source:
        if name not in self.originals:
            found = self.finder.find(name)
            assert found
            self.originals[name] = (
                read_source(found.file) if found.file else Source(found.folders[0], "")
            )
        return self.originals[name]

    def absolute(self, importer: str, node: ast.Import | ast.ImportFrom) -> str:
        """The name of the module that a statement imports; "" if it is out of reach."""
        if isinstance(node, ast.Import):
            return node.names[0].name
        if not node.level:
            return node.module or ""
        found = None if importer == MAIN else self.finder.find(importer)
        is_package = found and found.folders
        parts = (f"{importer}.__init__" if is_package else importer).split(".")
        package = parts[: -node.level]
        return ".".join(filter(None, [*package, node.module])) if package else ""

    def _cannot_fail(self, importer: str, node: ast.Try, seen: _Finished) -> bool:
        """Whether a `try` holds only imports of inlined modules that are all there."""
        if node.finalbody or not caught(node.handlers) <= _IMPORT_ERRORS:
            return False
        return all(
            isinstance(statement, ast.Import | ast.ImportFrom)
            and self.finder.find(self.absolute(importer, statement)) is not None
            and self._imports_well(importer, statement, seen)
            for statement in node.body
        )

    def _imports_well(
        self, importer: str, node: ast.Import | ast.ImportFrom, seen: _Finished
    ) -> bool:
        if isinstance(node, ast.Import):
            return all(self._loads_well(alias.name, seen) for alias in node.names)
        name = self.absolute(importer, node)
        if not self.finder.find(name):
            return name in TYPING or all(
                is_everywhere(name, alias.name) for alias in node.names
            )
        if not self._loads_well(name, seen):
            return False
        own = scan(name, self.original(name)).scope
        return all(
            (
                self._loads_well(f"{name}.{alias.name}", seen)
                if self.finder.find(f"{name}.{alias.name}")
                else alias.name == "*"
                or seen[name]
                and not reaching(own.symbol(alias.name), END).maybe_unbound
            )
            for alias in node.names
        )

    def _loads_well(self, name: str, seen: _Finished) -> bool:
        if not self.finder.find(name):
            return is_everywhere(name, None)
        if name in seen:
            return True
        seen[name] = False
        package, source = name.rpartition(".")[0], self.original(name)
        seen[name] = (not package or self._loads_well(package, seen)) and all(
            (
                self._imports_well(name, node, seen)
                if isinstance(node, ast.Import | ast.ImportFrom)
                else not any(error in ast.unparse(node) for error in _IMPORT_ERRORS)
            )
            for node in _unguarded(source.tree)
        )
        return seen[name]


def _unguarded(node: ast.AST) -> Iterator[ast.AST]:
    """The imports and raises whose ImportError would leave a module."""
    if isinstance(node, ast.Import | ast.ImportFrom | ast.Raise):
        yield node
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.Try) and "ImportError" in caught(node.handlers):
        children = children[len(node.body) :]
    for child in children:
        yield from _unguarded(child)
