"""Make one file plain: a statement a line, and nothing that can never run."""

import ast
import re
from collections.abc import Callable, Iterator

from cpkit.bundle.text.edits import (
    LICENCE,
    Edit,
    dedent,
    edited,
    remove,
    replace_rows,
    rows,
)
from cpkit.bundle.text.source import Definition, Function, Source, last_name

_FILE_MARK = re.compile(r"#!|#.*coding[:=][ \t]*[-\w.]+")
_TYPE_IGNORE = re.compile(r"#\s*type:\s*ignore(\[[^\]]*\])?\s*")
_ATOM = ast.Name | ast.Call | ast.Attribute | ast.Subscript | ast.List


def normalize(source: Source, name: str, succeeds: Callable[[ast.Try], bool]) -> Source:
    source = edited(source, [*_split_lines(source), *_drop_marks(source)])
    source = edited(source, list(_split_imports(source)))
    while edits := _settle_branches(source, name, succeeds):
        source = edited(source, edits)
    return edited(source, _drop_typing_calls(source))


def _split_lines(source: Source) -> Iterator[Edit]:
    def begins_line(start: int) -> bool:
        row = source.row(start)
        joined = source.lines[row - 1].endswith("\\") and row - 1 not in source.comments
        return not joined and not source.text[source.starts[row] : start].strip()

    for holder, block in source.blocks():
        starts = [source.start(statement) for statement in block]
        indent = source.indent(starts[0])
        if not begins_line(starts[0]) and holder is not source.tree:
            header = holder.pattern if isinstance(holder, ast.match_case) else holder
            indent = source.indent(source.span(header)[0]) + "    "
        for start in starts:
            if not begins_line(start):
                gap = start
                while gap and source.text[gap - 1] in " \t\f;\\\n":
                    gap -= 1
                yield Edit(gap, start, "\n" + indent)


def _drop_marks(source: Source) -> Iterator[Edit]:
    """A shebang, a coding line and `type: ignore` say nothing true of the bundle."""
    for row, (start, end) in source.comments.items():
        alone = source.lines[row].lstrip().startswith("#")
        if row < 2 and alone and _FILE_MARK.match(source.text, start, end):
            if not LICENCE.search(source.lines[row]):
                yield replace_rows(source, range(row, row + 1))
        elif ignore := _TYPE_IGNORE.match(source.text, start, end):
            if ignore.end() == end or source.text[ignore.end()] == "#":
                yield Edit(*ignore.span())


def _split_imports(source: Source) -> Iterator[Edit]:
    for node in source.nodes:
        if isinstance(node, ast.Import) and len(node.names) > 1:
            start, end = source.span(node)
            lines = [f"import {ast.unparse(alias)}" for alias in node.names]
            yield Edit(start, end, ("\n" + source.indent(start)).join(lines))


def _typing_names(source: Source) -> Callable[[ast.AST], str]:
    """A function from an expression to the name in `typing` that it surely means."""
    meanings: dict[str, set[str]] = {}
    for node in source.nodes:
        if isinstance(node, ast.alias):
            origin = getattr(source.parents[node], "module", None)
            meaning = f"{origin}.{node.name}" if origin else node.name
            meanings.setdefault(node.asname or node.name, set()).add(meaning)
        elif isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            meanings.setdefault(node.id, set()).add("")
        elif isinstance(bound := vars(node).get("name", vars(node).get("arg")), str):
            meanings.setdefault(bound, set()).add("")
    starred = meanings.get("*") == {"typing.*"}

    def full_name(node: ast.AST) -> str:
        if isinstance(node, ast.Attribute):
            return f"{full_name(node.value)}.{node.attr}"
        if not isinstance(node, ast.Name):
            return ""
        found = meanings.get(node.id, {f"typing.{node.id}" if starred else ""})
        return next(iter(found)) if len(found) == 1 else ""

    def typing_name(node: ast.AST) -> str:
        module, _, name = full_name(node).partition(".")
        return name if module in ("typing", "typing_extensions") else ""

    return typing_name


def _settle_branches(
    source: Source, name: str, succeeds: Callable[[ast.Try], bool]
) -> list[Edit]:
    """Replace each outermost `if` or `try` whose outcome is known by what runs."""
    typing_name = _typing_names(source)
    assigned = {
        node.id: ast.unparse(getattr(source.parents[node], "value", None) or node)
        for node in source.nodes
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        if node.id in ("TYPE_CHECKING", "__name__")
    }

    def truth(test: ast.expr) -> bool | None:
        match test:
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return None if (inner := truth(operand)) is None else not inner
            case ast.BoolOp(op=op, values=[first, *_]):
                deciding = isinstance(op, ast.Or)
                return deciding if truth(first) is deciding else None
            case ast.Compare(left=left, ops=[ast.Eq() | ast.NotEq() as op]):
                sides = {ast.unparse(left), ast.unparse(test.comparators[0])}
                guard = sides == {"__name__", "'__main__'"} and name != "__main__"
                if guard and source.owner(test) is source.tree:
                    return None if "__name__" in assigned else isinstance(op, ast.NotEq)
            case ast.Name(id="TYPE_CHECKING"):
                return False if assigned.get(test.id, "False") == "False" else None
        return False if typing_name(test) == "TYPE_CHECKING" else None

    edits: list[Edit] = []
    doomed: set[ast.AST] = set()
    settled_until = 0
    for node in source.nodes:
        if not isinstance(node, ast.If | ast.Try) or node.lineno <= settled_until:
            continue
        if isinstance(node, ast.Try):
            if not succeeds(node):
                continue
            edits += _unwrap_try(source, node)
        elif (outcome := truth(node.test)) is None:
            continue
        elif any(map(_shapes_function, node.orelse if outcome else node.body)):
            continue
        elif outcome or node.orelse or _is_elif(source, node):
            edits += _unwrap_if(source, node, outcome)
        else:
            doomed.add(node)
        settled_until = node.end_lineno or node.lineno
    return edits + remove(source, doomed)


def _shapes_function(node: ast.AST) -> bool:
    """Some code matters to its function even though it never runs."""
    if isinstance(node, ast.Yield | ast.YieldFrom | ast.Global | ast.Nonlocal):
        return True
    inner = () if isinstance(node, Definition) else ast.iter_child_nodes(node)
    return any(map(_shapes_function, inner))


def _is_elif(source: Source, node: ast.stmt) -> bool:
    return isinstance(node, ast.If) and source.text.startswith("el", source.start(node))


def _row_after_colon(source: Source, before: ast.AST) -> int:
    return source.row(source.find(":", source.span(before)[1])[0]) + 1


def _unwrap_if(source: Source, node: ast.If, outcome: bool) -> list[Edit]:
    whole, chained = rows(source, node), _is_elif(source, node)
    if not outcome and not node.orelse:
        return [replace_rows(source, whole)]
    if not outcome and _is_elif(source, node.orelse[0]):
        next_test = source.start(node.orelse[0]) + (0 if chained else len("el"))
        return [Edit(source.start(node), next_test)]
    block = node.body if outcome else node.orelse
    first = _row_after_colon(source, node.test if outcome else node.body[-1])
    indent = source.indent(source.start(node))
    return [
        replace_rows(source, range(whole.start, first), ["else:"] if chained else []),
        *([] if chained else dedent(source, block, first, indent)),
        replace_rows(source, range(rows(source, block[-1]).stop, whole.stop)),
    ]


def _unwrap_try(source: Source, node: ast.Try) -> list[Edit]:
    whole, indent = rows(source, node), source.indent(source.start(node))
    resume = whole.stop
    edits = dedent(source, node.body, whole.start + 1, indent)
    if node.orelse:
        resume = _row_after_colon(source, node.handlers[-1])
        edits += dedent(source, node.orelse, resume, indent)
    handlers = range(rows(source, node.body[-1]).stop, resume)
    header = range(whole.start, whole.start + 1)
    return [*edits, replace_rows(source, header), replace_rows(source, handlers)]


def _drop_typing_calls(source: Source) -> list[Edit]:
    """Take out `cast`, `@overload` stubs, `@final` and `@override`."""
    if not {"typing", "typing_extensions"} & source.words:
        return []
    typing_name = _typing_names(source)
    edits, stubs = [], set()
    for node in source.nodes:
        for decorator in getattr(node, "decorator_list", []):
            if typing_name(decorator) == "overload" and isinstance(node, Function):
                stubs.add(node)
            elif typing_name(decorator) in ("final", "override"):
                edits.append(replace_rows(source, rows(source, decorator)))
        match node:
            case ast.Call(args=[kind, value], keywords=[]) if (
                typing_name(node.func) == "cast"
                and not isinstance(value, ast.Starred)
                and not isinstance(kind, ast.Starred)
                and not has_call(kind)
            ):
                (start, end), inner = source.span(node), source.span(value)
                bare = isinstance(value, _ATOM) and value.lineno == value.end_lineno
                edits.append(Edit(start, inner[0], "" if bare else "("))
                edits.append(Edit(inner[1], end, "" if bare else ")"))
    return edits + remove(source, stubs)


def has_call(annotation: ast.AST) -> bool:
    """Whether a type expression may do more than name a type."""
    active = ast.Call | ast.NamedExpr | ast.Await | ast.Yield | ast.YieldFrom
    nodes = ast.walk(annotation)
    return any(isinstance(n, active) and last_name(n) != "type" for n in nodes)
