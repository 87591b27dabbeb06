"""Take out the annotations that do nothing at run time."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from cpkit.bundle.prepare.normalize import has_call
from cpkit.bundle.text.edits import Edit, edited, remove
from cpkit.bundle.text.source import Definition, Function, Source, last_name

_INTROSPECTION = set(
    "__annotations__ __annotate__ __dataclass_fields__ __required_keys__"
    " __optional_keys__ _field_types annotationlib get_annotations get_type_hints"
    " getfullargspec".split()
)
_PLAIN_DECORATORS = set(
    "abstractmethod cache cached_property classmethod contextmanager lru_cache property"
    " setter staticmethod wraps".split()
)
_NEW_GENERICS = set("dict frozenset list set tuple type deque defaultdict".split())


class Readers(NamedTuple):
    """What a whole program may do with annotations and docstrings."""

    reads_any: bool = False
    reads_any_class: bool = False
    third_party: bool = False  # its decorators and base classes may read them
    dispatches: bool = False
    reads_docstrings: bool = False
    record_bases: frozenset[str] = frozenset({"NamedTuple", "TypedDict"})


def find_readers(sources: list[Source], third_party: bool) -> Readers:
    """Judged by names alone, which errs on the side of keeping."""
    words = set().union(*(source.words for source in sources))
    strings = {
        node.value
        for source in sources
        for node in source.nodes
        if isinstance(node, ast.Constant)
    }
    dispatches = bool({"singledispatch", "singledispatchmethod"} & words)
    return Readers(
        reads_any=bool(_INTROSPECTION & (words | strings))
        or {"inspect", "signature"} <= words
        or {"dataclasses", "fields", "type"} <= words
        or (dispatches and _used_by_hand(sources, {"register"})),
        reads_any_class=_used_by_hand(sources, _spellings(sources, {"dataclass"})),
        third_party=third_party,
        dispatches=dispatches,
        reads_docstrings="doctest" in sources[0].words
        or any(map(_reads_docstrings, sources)),
        record_bases=frozenset(_spellings(sources, set(Readers().record_bases))),
    )


def _reads_docstrings(source: Source) -> bool:
    return any(
        (last_name(node) or getattr(node, "value", "")) in ("__doc__", "getdoc")
        for node in source.nodes
        if not isinstance(getattr(node, "ctx", None), ast.Store)
    )


def _spellings(sources: list[Source], names: set[str]) -> set[str]:
    """The names, and all that are set equal to one by `as` or `=`."""
    pairs: list[tuple[str, str]] = []
    for source in sources:
        for node in source.nodes:
            if isinstance(node, ast.alias) and node.asname:
                pairs.append((node.name, node.asname))
            elif isinstance(node, ast.Assign) and not isinstance(node.value, ast.Call):
                pairs += [(last_name(node.value), last_name(t)) for t in node.targets]
    while more := {new for old, new in pairs if old in names and new} - names:
        names = names | more
    return names


def _used_by_hand(sources: list[Source], decorators: set[str]) -> bool:
    """Whether a decorator is mentioned anywhere but after an `@`."""
    for source in sources:
        for node in source.nodes:
            if isinstance(node, ast.Name | ast.Attribute):
                parent = source.parents[node]
                if getattr(parent, "func", None) is node:
                    parent = source.parents[parent]
                if last_name(node) in decorators and not isinstance(parent, Definition):
                    return True
    return False


def strip_annotations(source: Source, readers: Readers, is_main: bool) -> Source:
    """Those that stay are quoted where `__future__` would have quoted them."""
    postponed = any(
        isinstance(node, ast.ImportFrom)
        and node.module == "__future__"
        and any(alias.name == "annotations" for alias in node.names)
        for node in source.tree.body
    )
    edits: list[Edit] = []
    doomed = set()

    def stays(annotation: ast.expr, read: bool, as_field: bool = False) -> bool:
        # A field's type is only stored, so quotes let `list[int]` pass on old judges.
        portable = as_field and not readers.reads_any and _needs_new_python(annotation)
        if read and (postponed or portable):
            edits.append(Edit(*source.span(annotation), repr(ast.unparse(annotation))))
        return read or (not postponed and has_call(annotation))

    for node in source.nodes:
        if isinstance(node, Function):
            read = _function_is_read(node, readers)
            cuts = [c for part, c in _signature(source, node) if not stays(part, read)]
            if not read:
                cuts += _unused_type_parameters(source, node)
            edits += [*cuts, *_trailing_comma(source, node)] if cuts else []
        elif isinstance(node, ast.AnnAssign):
            owner = source.owner(node)
            if isinstance(owner, ast.ClassDef):
                read = _class_is_read(owner, readers)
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
            elif _makes_local(source, node, owner) or has_call(node.target):
                edits.append(Edit(colon, end, ": object"))
            else:
                doomed.add(node)
    return edited(source, edits + remove(source, doomed))


def _function_is_read(node: Function, readers: Readers) -> bool:
    return readers.reads_any or any(
        (readers.third_party and last_name(decorator) not in _PLAIN_DECORATORS)
        or (readers.dispatches and getattr(decorator, "attr", "") == "register")
        for decorator in node.decorator_list
    )


def _class_is_read(node: ast.ClassDef, readers: Readers) -> bool:
    bases = [b.value if isinstance(b, ast.Subscript) else b for b in node.bases]
    return (
        readers.reads_any
        or readers.reads_any_class
        or (readers.third_party and bool(node.bases or node.keywords))
        or any(last_name(d) != "total_ordering" for d in node.decorator_list)
        or any(last_name(base) in readers.record_bases for base in bases)
    )


def _needs_new_python(annotation: ast.expr) -> bool:
    special = re.search("ClassVar|InitVar", ast.unparse(annotation))
    return not (special or has_call(annotation)) and any(
        isinstance(node, ast.BinOp)
        or (isinstance(node, ast.Subscript) and last_name(node.value) in _NEW_GENERICS)
        for node in ast.walk(annotation)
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
    """It would make black keep a line for each parameter, short as they now are."""
    ends = [source.span(part)[1] for part in ast.iter_child_nodes(node.args)]
    commented = any(
        row in source.comments
        for row in range(node.lineno - 1, node.body[0].lineno - 2)
    )
    if (
        ends
        and not commented
        and (comma := re.compile(r",(?=\s*\))").match(source.text, max(ends)))
    ):
        yield Edit(*comma.span())


def _unused_type_parameters(source: Source, node: Function) -> Iterator[Edit]:
    """The `[T]` of `def f[T]`, unless the body needs it outside annotations."""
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
