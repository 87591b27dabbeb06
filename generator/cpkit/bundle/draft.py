"""The five stages in order. Their result is a draft: the bundle before formatting."""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

from cpkit.bundle.emit import emit
from cpkit.bundle.load import Libraries, Reader, load
from cpkit.bundle.model.program import Program
from cpkit.bundle.model.qualified_names import qualified
from cpkit.bundle.model.stdlib import STDLIB, is_stdlib
from cpkit.bundle.model.target import Target
from cpkit.bundle.resolve import resolve
from cpkit.bundle.shake import Kept, shake
from cpkit.bundle.text.source import MAX_DEPTH, TOO_DEEP, quiet_parse
from cpkit.errors import KitError


class Draft:
    """`lean` leaves out the libraries' comments and docstrings."""

    def __init__(
        self,
        source: Path,
        libraries: Libraries,
        target: Target | None = None,
        lean: bool = False,
    ) -> None:
        # Each level of the user's nesting costs a few frames here and in black.
        sys.setrecursionlimit(max(sys.getrecursionlimit(), 25 * MAX_DEPTH))
        self.source, self.target = source, target
        reader = Reader(source, libraries, lean)
        try:
            program = load(reader)
            resolve(program, reader)
            kept = shake(program)
            self.lines = emit(program, kept)
        except RecursionError:
            raise KitError(source, TOO_DEEP) from None
        self.text = "".join(line.text + "\n" for line in self.lines)
        self.inputs = [s.path for s in reader.originals.values() if s.path.is_file()]
        self.searched = reader.finder.searched
        self.warnings = list(dict.fromkeys(_warnings(program, kept)))
        self.reads_docstrings = reader.readers.reads_docstrings
        try:
            self.tree = quiet_parse(self.text, whole_check=True)
        except SyntaxError as error:
            path, number = self._origin(error.lineno or 1)
            cause = f"cannot be written as flat code ({error.msg}); simplify this line"
            raise KitError(path, cause, number) from None

    def origins(self, bundle: str) -> dict[int, tuple[Path, int]]:
        """For the lines of this draft's finished bundle, the user's file and line."""
        found: dict[int, tuple[Path, int]] = {}
        pairs = zip(ast.walk(self.tree), ast.walk(quiet_parse(bundle)), strict=False)
        for old, new in pairs:
            if isinstance(old, ast.stmt | ast.expr) and type(new) is type(old):
                found.setdefault(vars(new)["lineno"], self._origin(old.lineno))
        return found

    def _origin(self, number: int) -> tuple[Path, int]:
        line = self.lines[min(number, len(self.lines)) - 1]
        return line.path or self.source, line.number


def _warnings(program: Program, kept: Kept) -> Iterator[str]:
    warned = set()
    advice = "--lib or --inline bundles pure Python"
    if any(qualified(program, n) == "sys.path" for n in program.main.source.nodes):
        advice = "sys.path is not followed: name the folder with --lib"
    for statement in program.statements:
        for imported in statement.imports if statement in kept.live else []:
            top = imported.name.partition(".")[0]
            if imported.inlined and top in STDLIB:
                cause = f"your own {top} hides the standard one, and is inlined"
            elif imported.inlined or imported.guarded or is_stdlib(top):
                continue
            else:
                cause = (
                    f"{top} is not in the standard library, so the judge may lack it"
                    f" ({advice})"
                )
            if top not in warned:
                warned.add(top)
                yield str(
                    statement.module.source.error(imported.node, f"warning: {cause}")
                )
