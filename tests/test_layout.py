"""Imports run one way, and enter a stage or a layer through its `__init__.py`."""

import ast

from support import ROOT

PACKAGE = ROOT / "generator" / "cpkit"
STAGES = ["text", "model", "prepare", "load", "resolve", "shake", "emit", "check"]
SHARED = {"text", "model"}  # toolboxes rather than stages: any file may be imported
MAY_IMPORT = {
    "__main__": {"cli"},
    "cli": {"workspace", "traps", "judge", "bundle"},
    "traps": {"judge", "bundle"},
    "workspace": {"judge", "bundle"},
}


def imports():
    """Each import inside the package, as the dotted parts of both ends."""
    for path in PACKAGE.rglob("*.py"):
        importer = path.relative_to(PACKAGE).with_suffix("").parts
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            names = []
            if isinstance(node, ast.ImportFrom):
                assert node.level < 2, path  # a sibling crosses nothing
                for alias in [] if node.level else node.names:
                    full = f"{node.module}.{alias.name}"
                    file = PACKAGE.parent.joinpath(*full.split("."))
                    is_module = file.is_dir() or file.with_suffix(".py").is_file()
                    names.append(full if is_module else node.module)
            elif isinstance(node, ast.Import):
                names = [alias.name for alias in node.names]
            for name in names:
                if name.startswith("cpkit."):
                    yield importer, tuple(name.split(".")[1:])


def test_layers():
    crossings = [(a, b) for a, b in imports() if a[0] != b[0]]
    assert crossings
    for importer, imported in crossings:
        allowed = {"errors", "files", *MAY_IMPORT.get(importer[0], [])}
        assert imported[0] in allowed, (importer, imported)
        if imported[0] in ("bundle", "judge"):
            assert len(imported) == 1, (importer, imported)


def test_stages_of_the_bundler():
    inner = [(a[1:], b[1:]) for a, b in imports() if a[0] == b[0] == "bundle"]
    crossings = [(a, b) for a, b in inner if a[:1] != b[:1]]
    assert crossings
    for importer, imported in crossings:
        if importer[0] in STAGES:
            below = STAGES[: STAGES.index(importer[0])]
            assert imported and imported[0] in below, (importer, imported)
        assert len(imported) == 1 or imported[0] in SHARED, (importer, imported)
