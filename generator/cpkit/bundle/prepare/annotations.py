"""Take out the annotations that do nothing at run time."""

import ast
import re
from collections.abc import Iterator

from cpkit.bundle.model.meanings import DEFINED, OWN, Meanings
from cpkit.bundle.prepare.readers import RECORD_BASES, Readers
from cpkit.bundle.prepare.typing_calls import has_call
from cpkit.bundle.text.edits import Edit, edited, remove
from cpkit.bundle.text.source import Function, Source

_PLAIN_DECORATORS = set(
    "abc.abstractmethod builtins.classmethod builtins.property builtins.staticmethod"
    " contextlib.contextmanager functools.cache functools.cached_property"
    " functools.lru_cache functools.wraps".split()
)
_NEW_GENERICS = set(
    "builtins.dict builtins.frozenset builtins.list builtins.set builtins.tuple"
    " builtins.type collections.defaultdict collections.deque".split()
)
_NO_FIELDS = {"typing.ClassVar", "dataclasses.InitVar"}


def strip_annotations(file: Meanings, readers: Readers) -> Source:
    """Remove annotations. Any that must stay is quoted if `__future__` postponed it."""
    source, is_main = file.source, file.name == "__main__"
    postponed = any(
        isinstance(node, ast.ImportFrom)
        and node.module == "__future__"
        and any(alias.name == "annotations" for alias in node.names)
        for node in source.tree.body
    )
    edits: list[Edit] = []
    doomed = set()

    def stays(annotation: ast.expr, read: bool, as_field: bool = False) -> bool:
        # A field's type is never used, so in quotes `list[int]` runs on old judges.
        portable = (
            as_field and not readers.reads_any and _needs_new_python(file, annotation)
        )
        if read and (postponed or portable):
            edits.append(Edit(*source.span(annotation), repr(ast.unparse(annotation))))
        return read or (not postponed and has_call(file, annotation))

    for node in source.nodes:
        if isinstance(node, Function):
            read = _function_is_read(file, node, readers)
            cuts = [c for part, c in _signature(source, node) if not stays(part, read)]
            if not read:
                cuts += _unused_type_parameters(source, node)
            edits += [*cuts, *_trailing_comma(source, node)] if cuts else []
        elif isinstance(node, ast.AnnAssign):
            owner = source.owner(node)
            if isinstance(owner, ast.ClassDef):
                read = _class_is_read(file, owner, readers)
                if stays(node.annotation, read, as_field=not readers.third_party):
                    continue
            elif owner is source.tree:
                if stays(node.annotation, readers.reads_any and is_main):
                    continue
            colon = source.find(":", source.span(node.target)[1])[0]
            end = source.span(node)[1]
            if node.value:
                equals = source.find("=", source.span(node.annotation)[1])[0]
                edits.append(Edit(colon, equals, " "))
            elif _makes_local(source, node, owner) or has_call(file, node.target):
                edits.append(Edit(colon, end, ": object"))
            else:
                doomed.add(node)
    return edited(source, edits + remove(source, doomed))


def _function_is_read(file: Meanings, node: Function, readers: Readers) -> bool:
    for decorator in node.decorator_list:
        method = getattr(decorator, "attr", "")
        callee = file.sure(getattr(decorator, "func", decorator))
        is_plain = callee in _PLAIN_DECORATORS or method == "setter"
        if readers.third_party and not is_plain:
            return True
        if readers.dispatches and method == "register":
            return True
    return readers.reads_any


def _class_is_read(file: Meanings, node: ast.ClassDef, readers: Readers) -> bool:
    bases = [b.value if isinstance(b, ast.Subscript) else b for b in node.bases]
    return (
        readers.reads_any
        or readers.reads_any_class
        or (readers.third_party and bool(node.bases or node.keywords))
        or any(file.sure(d) != "functools.total_ordering" for d in node.decorator_list)
        or any(file.of(base) & RECORD_BASES for base in bases)
    )


def _needs_new_python(file: Meanings, annotation: ast.expr) -> bool:
    """Whether an annotation may fail on an old Python, and can safely be quoted."""
    parts = list(ast.walk(annotation))
    outermost = getattr(annotation, "value", None)
    may_be_special = any(file.of(part) & _NO_FIELDS for part in parts) or (
        isinstance(annotation, ast.Subscript)
        and any(m.startswith(OWN) and m != DEFINED for m in file.of(outermost))
    )
    if may_be_special or has_call(file, annotation):
        return False
    return any(
        isinstance(part, ast.BinOp)
        or (isinstance(part, ast.Subscript) and file.of(part.value) & _NEW_GENERICS)
        for part in parts
    )


def _signature(source: Source, node: Function) -> Iterator[tuple[ast.expr, Edit]]:
    """Each annotation of a function, with the edit that removes it."""
    parts = [*getattr(node, "type_params", []), *ast.iter_child_nodes(node.args)]
    for part in parts:
        if isinstance(part, ast.arg) and part.annotation:
            start, end = source.span(part)
            yield part.annotation, Edit(source.find(":", start)[0], end)
    if node.returns:
        last = max([source.span(node)[0], *(source.span(part)[1] for part in parts)])
        colon = source.find(":", source.span(node.returns)[1])[0]
        yield node.returns, Edit(source.find("->", last)[0], colon)


def _trailing_comma(source: Source, node: Function) -> Iterator[Edit]:
    """Remove the last parameter's comma, or black would give each its own line."""
    ends = [source.span(part)[1] for part in ast.iter_child_nodes(node.args)]
    header = range(node.lineno - 1, node.body[0].lineno - 2)
    comma = ends and re.compile(r",(?=\s*\))").match(source.text, max(ends))
    if comma and source.comments.keys().isdisjoint(header):
        yield Edit(*comma.span())


def _unused_type_parameters(source: Source, node: Function) -> Iterator[Edit]:
    """Remove the `[T]` of `def f[T]`, unless the body uses T outside annotations."""
    parameters = getattr(node, "type_params", [])
    if parameters and not any(_mentions(node, p.name) for p in parameters):
        start = source.find(r"\[", source.span(node)[0])[0]
        yield Edit(start, source.find(r"\]", source.span(parameters[-1])[1])[1])


def _mentions(node: ast.AST, name: str) -> bool:
    skipped = [getattr(node, field, None) for field in ("annotation", "returns")]
    children = [child for child in ast.iter_child_nodes(node) if child not in skipped]
    return getattr(node, "id", "") == name or any(_mentions(c, name) for c in children)


def _makes_local(source: Source, bare: ast.AnnAssign, owner: ast.AST) -> bool:
    """Whether `x: int` is all that makes x a function's own variable."""
    if not isinstance(owner, Function) or not isinstance(bare.target, ast.Name):
        return False
    assigned = mentioned = False
    for node in ast.walk(owner):
        if isinstance(node, ast.Name) and node.id == bare.target.id:
            parent = source.parents[node]
            if not isinstance(parent, ast.AnnAssign) or parent.value:
                mentioned = True
                own = source.owner(node) is owner
                looped = isinstance(parent, ast.comprehension)
                assigned |= own and not looped and isinstance(node.ctx, ast.Store)
    return mentioned and not assigned
