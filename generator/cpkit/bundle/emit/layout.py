"""Stage 5, emit: lay the modules' edited texts out as one file."""

import ast
import itertools
import re

from cpkit.bundle.emit.rename import Names
from cpkit.bundle.emit.rewrite import INLINE, Rewriter, import_lines
from cpkit.bundle.model.program import Module, Program
from cpkit.bundle.prepare.normalize import licence_rows
from cpkit.bundle.shake.liveness import is_written
from cpkit.bundle.text.edits import LICENCE, Edit, Line, apply, comment_rows, rows
from cpkit.bundle.text.source import docstring

_BLANK = Line("")
_NOTICES = "__author__", "__copyright__", "__licence__", "__license__"


def emit(program: Program, names: Names) -> list[Line]:
    return _Layout(program, names).bundle()


class _Layout:
    def __init__(self, program: Program, names: Names) -> None:
        self.program, self.names = program, names
        self.rewriter = Rewriter(program, names)
        self.modules = {module.name: module for module in program.modules}
        self.lines: list[Line] = []
        self.announced: set[Module] = set()
        self.current: Module | None = program.main

    def bundle(self) -> list[Line]:
        main = self.program.main
        head_rows = _head_rows(main)
        head = apply(main.source, [])[:head_rows]
        self.module(main, [Edit(0, main.source.starts[head_rows])] * bool(head_rows))
        imports = import_lines(self.rewriter.top_imports)
        futures = [line for line in imports if line.startswith("from __future__")]
        imports = [line for line in imports if line not in futures]
        # Presets come first, since an import may replace the builtin that they read.
        presets = [f"{s.final} = {s.preset}" for s in self.names.mentions if s.preset]
        if view := self.names.view:
            presets.append(f"def {view}(): 'Lets a pattern compare with a global.'")
            presets.append(f"{view}.__dict__ = globals()")
        parts = [head, *([*map(Line, part)] for part in (futures, presets, imports))]
        opening = [line for part in parts if part for line in [*part, _BLANK]]
        return opening + self.lines

    def module(self, module: Module, extra: list[Edit]) -> None:
        lines = apply(module.source, extra + self.rewriter.edits(module))
        pending = [] if module.is_main else _preface(module)
        if not module.has_code and not module.is_main:
            lines = [line for line in lines if line.text.startswith(INLINE)]
            pending = self.licence(module)
        if module.wrapped:
            lines = self.in_loader(module, lines)
        for line in lines:
            if not line.text.startswith(INLINE):
                pending.append(line)
                continue
            if any(map(_is_code, pending)):
                self.section(module, pending)
                pending = []
            self.module(self.modules[line.text[1:]], [])
        self.section(module, pending)

    def section(self, module: Module, lines: list[Line]) -> None:
        """Write a run of one module's lines, under its banner."""
        lead = list(itertools.takewhile(lambda line: not _is_code(line), lines))
        spaced = [
            line
            for before, line in zip([_BLANK, *lead], lead, strict=False)
            if line.text.strip() or before.text.strip()
        ]
        lines = spaced + lines[len(lead) :]
        if lines and module is not self.current:
            title = "solution" if module.is_main else module.name
            again = ", continued" * (module in self.announced)
            self.lines += [_BLANK, Line(f"# ---- {title}{again} ----"), _BLANK]
            self.announced.add(module)
        if lines:
            self.current = module
            self.lines += lines

    def licence(self, module: Module) -> list[Line]:
        """A package's licence travels with its submodules' code."""
        prefix, source = module.name + ".", module.source
        if not any(
            m.has_code and m.name.startswith(prefix) for m in self.modules.values()
        ):
            return []
        preface = _preface(module)
        comments = [source.comments[row] for row in sorted(licence_rows(source))]
        licensed = any(LICENCE.search(line.text) for line in preface)
        return [Line(source.text[a:b]) for a, b in comments] + preface * licensed

    def in_loader(self, module: Module, lines: list[Line]) -> list[Line]:
        """A function that runs the module's code once, as its import would."""
        done = self.names.fresh("loaded", module.name.replace(".", "_"))
        bindings = [b for s in module.statements for b in s.bindings if is_written(b)]
        bound = {b.symbol.spelling for b in bindings if b.symbol.is_global}
        names = ", ".join([done, *sorted(bound | self.names.borrowed[module])])
        opening = [f"{done} = False", f"def {module.loader}():", f"    global {names}"]
        opening += [f"    if {done}: return", f"    {done} = True"]
        closing, indent = [], "    "
        if any(map(_catches, self.program.modules)):  # a failed import may be repeated
            opening.append("    try:")
            closing = ["    except BaseException:", f"        {done} = False"]
            closing, indent = [*closing, "        raise"], indent * 2
        body = [
            (
                line
                if line.in_string
                else line._replace(text=indent + line.text.lstrip("\f"))
            )
            for line in lines + [Line("pass")] * (not any(map(_is_code, lines)))
        ]
        return [*map(Line, opening), *body, *map(Line, closing)]


def _catches(module: Module) -> bool:
    return any(isinstance(node, ast.Try | ast.With) for node in module.source.nodes)


def _is_code(line: Line) -> bool:
    return line.in_string or line.text.strip()[:1] not in ("", "#")


def _head_rows(main: Module) -> int:
    """How many rows the solution's opening comments and docstring take."""
    source = main.source
    if doc := docstring(source.tree):
        return rows(source, doc).stop
    if not source.tree.body:
        return 0
    first = source.tree.body[0]
    row = rows(source, first).start
    is_import = isinstance(first, ast.Import | ast.ImportFrom)
    return row if is_import else comment_rows(source, row).start


def _preface(module: Module) -> list[Line]:
    """A library's docstring as comments, without examples of code that may be gone."""
    tree = module.source.tree
    text = ast.get_docstring(tree) or ""
    for statement in module.statements[
        bool(text) :
    ]:  # a licence may be any bare string
        match statement.node:
            case ast.Expr(ast.Constant(str(notice))) if LICENCE.search(notice):
                text += "\n\n" + notice.strip()
            case ast.Assign([ast.Name(name)], ast.Constant(str(notice))):
                if name in _NOTICES and not statement.live:
                    text += f"\n\n{name.strip('_').title()}: {notice}"
    paragraphs = [
        paragraph
        for paragraph in re.split(r"\n\s*\n", text.strip())
        if LICENCE.search(paragraph) or not paragraph.lstrip().startswith(">>>")
    ]
    prose = "\n\n".join(paragraphs).splitlines()
    return [Line(comment(line)) for line in prose] + [_BLANK] * bool(prose)


def comment(text: str) -> str:
    """Any text as one harmless comment line: no line break, no coding declaration."""
    printable = "".join(char if char.isprintable() else " " for char in text)
    return re.sub(r"(?<=coding)(?=[:=])", " ", f"# {printable}".rstrip())
