"""What each import statement becomes in the bundle."""

import ast
from collections import defaultdict

from cpkit.bundle.emit.rename import Names
from cpkit.bundle.model.program import UNSURE, Binding, Import, Module
from cpkit.bundle.model.stdlib import is_quiet
from cpkit.bundle.shake import Kept
from cpkit.bundle.text.edits import trailing_comment

INLINE = "\0"  # starts a line that stands for a module's code; no source can hold one


def inline(module: Module) -> str:
    return INLINE + module.name


class ImportWriter:
    def __init__(self, kept: Kept, names: Names) -> None:
        self.kept, self.names = kept, names
        self.at_top: list[Binding] = []  # moved to the head of the bundle

    def lines(self, imported: Import) -> list[str] | None:
        """None if the statement stays as it is."""
        written = list(filter(self.kept.is_written, imported.bindings))
        if imported.inlined:
            failure = [imported.failure] if imported.failure else []
            return [*self.runs(imported), *map(self.copy, written), *failure]
        renamed = [b for b in written if self.names.spelling(b.symbol) != b.name]
        if imported.stays_a_star:
            is_used = written or not imported.bindings
            return (
                [ast.unparse(imported.node), *self.merged(renamed)] if is_used else []
            )
        moved = [binding for binding in written if self.moves_to_top(binding, imported)]
        self.at_top += moved
        if written == imported.bindings and not (moved or renamed or imported.is_star):
            return None
        return self.merged([binding for binding in written if binding not in moved])

    def runs(self, imported: Import) -> list[str]:
        """The lines that run the inlined modules that an import loads."""
        lines = []
        for module in dict.fromkeys(imported.loads):
            if module in self.kept.wrapped:
                lines.append(f"{self.names.loaders[module]}()")
            elif module.first_import is imported and not module.on_demand:
                lines.append(inline(module))
        return lines

    def moves_to_top(self, binding: Binding, imported: Import) -> bool:
        module = imported.statement.module
        return imported.name == "__future__" or (
            binding.symbol.same_as is not None
            and imported.always_runs
            and is_quiet(imported.name)
            and module not in self.kept.wrapped
            and not trailing_comment(module.source, imported.node)
        )

    def copy(self, binding: Binding) -> str:
        assert binding.copied
        value = self.names.spelling(binding.copied.symbol)
        line = f"{self.names.spelling(binding.symbol)} = {value}"
        if binding.place.branches[-1:] != UNSURE:
            return line
        if binding.copied.symbol in self.names.presets:
            raise binding.error(
                f"* may or may not bring {binding.name}; list the names"
            )
        return f"if {value!r} in globals(): {line}"

    def merged(self, bindings: list[Binding]) -> list[str]:
        """Imports of names from outside, each once, those of a module together."""
        plain: list[str] = []
        members: dict[str, list[str]] = defaultdict(list)
        for binding in bindings:
            assert binding.imported
            module, name = binding.imported.name, self.names.spelling(binding.symbol)
            if binding.member:
                suffix = "" if name == binding.member else f" as {name}"
                members[module].append(binding.member + suffix)
            elif getattr(binding.node, "asname", None):
                plain.append(f"import {module} as {name}")
            elif name == binding.name:
                plain.append(f"import {module}")
            elif (
                "." in module
            ):  # `import a.b` has no way to bind `a` under another name
                plain.append(f"{name} = __import__({module!r})")
            else:
                plain.append(f"import {module} as {name}")
        return sorted(set(plain)) + [
            f"from {module} import {', '.join(sorted(set(names)))}"
            for module, names in sorted(members.items())
        ]
