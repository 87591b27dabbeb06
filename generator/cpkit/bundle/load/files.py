"""The modules' files as the user wrote them, each read once."""

import ast
from pathlib import Path

from cpkit.bundle.load.finder import Finder, Libraries
from cpkit.bundle.load.package_path import settle_path
from cpkit.bundle.model.meanings import Meanings
from cpkit.bundle.model.program import MAIN
from cpkit.bundle.text.source import Source, read_source
from cpkit.errors import KitError
from cpkit.files import version_of


class Files:
    def __init__(self, main: Path, libraries: Libraries) -> None:
        self.versions: dict[Path, object] = {}  # of each file, just before it was read
        self.read = {MAIN: Meanings(MAIN, self._source(main), self)}
        self.paths: dict[str, list[Path]] = {}
        self.finder = Finder(main, libraries, self)

    def _source(self, path: Path) -> Source:
        self.versions[path] = version_of(path)
        return read_source(path)

    def original(self, name: str) -> Meanings:
        if name not in self.read:
            found = self.finder.find(name)
            assert found
            file, folders = found
            source = self._source(file) if file else Source(folders[0], "")
            if folders:
                source, self.paths[name] = settle_path(source, folders)
            self.read[name] = Meanings(name, source, self)
        return self.read[name]

    def path_of(self, package: str) -> list[Path]:
        self.original(package)
        return self.paths.get(package, [])

    def taken_from(self, package: str) -> set[str]:
        dotted = []
        for node in (n for file in self.read.values() for n in file.source.nodes):
            if isinstance(node, ast.Import):
                dotted += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and not node.level:
                dotted += [f"{node.module}.{alias.name}" for alias in node.names]
            elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
                dotted.append(f"{node.value.id}.{node.attr}")
            elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                dotted.append(node.value)  # as in import_module("package.module")
        return {name.split(".")[1] for name in dotted if name.startswith(f"{package}.")}

    def meanings(self, module: str) -> Meanings | None:
        """A broken file gives None here, as the loader reports it if it is imported."""
        try:
            return self.original(module) if self.finder.find(module) else None
        except KitError:
            return None

    def absolute(self, importer: str, node: ast.Import | ast.ImportFrom) -> str:
        """The full name of the module that a statement imports; "" if there is none."""
        if isinstance(node, ast.Import):
            return node.names[0].name
        if not node.level:
            return node.module or ""
        found = None if importer == MAIN else self.finder.find(importer)
        is_package = found and found.folders
        parts = (f"{importer}.__init__" if is_package else importer).split(".")
        package = parts[: -node.level]
        return ".".join(filter(None, [*package, node.module])) if package else ""
