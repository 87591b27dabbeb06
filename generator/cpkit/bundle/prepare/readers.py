"""What a whole program may do with the text that is otherwise safe to take out."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from cpkit.bundle.model.meanings import OWN, Meanings
from cpkit.bundle.model.stdlib import is_stdlib, presence
from cpkit.bundle.prepare.typing_calls import TYPING_CALLS
from cpkit.bundle.text.source import Definition, last_name

RECORD_BASES = {"typing.NamedTuple", "typing.TypedDict"}
_ANNOTATION_ATTRIBUTES = set(
    "__annotations__ __annotate__ __dataclass_fields__ __required_keys__"
    " __optional_keys__".split()
)
_ANNOTATION_READERS = set(
    "annotationlib.get_annotations inspect.Signature inspect.get_annotations"
    " inspect.getfullargspec inspect.signature typing.get_type_hints".split()
)
_DISPATCHERS = {"functools.singledispatch", "functools.singledispatchmethod"}
_FOLDED = TYPING_CALLS | {"TYPE_CHECKING", "ON_PYPY"}
_Mention = tuple[Meanings, ast.AST]


class Readers(NamedTuple):
    reads_any: bool = False  # annotation
    reads_any_class: bool = False
    third_party: bool = False  # its decorators and base classes may read them
    dispatches: bool = False
    reads_docstrings: bool = False
    rebound: frozenset[str] = frozenset()  # constants that another module may set
    added: frozenset[str] = frozenset()  # to standard modules, where `*` may take them


def find_readers(files: list[Meanings], third_party: bool) -> Readers:
    """The solution comes first. In doubt, this errs on the side of keeping."""
    words = set().union(*(file.source.words for file in files))
    strings = set().union(*(file.source.literals for file in files))
    attributes = set().union(*(file.source.attributes for file in files))

    def mentions(wanted: set[str]) -> Iterator[_Mention]:
        # However it is renamed, some file has to spell a name out to get at it.
        if words.isdisjoint(name.rpartition(".")[2] for name in wanted):
            return
        for file in files:
            for node in file.source.nodes:
                if (
                    isinstance(node, ast.Name | ast.Attribute)
                    and file.of(node) & wanted
                ):
                    yield file, node

    def spelt(names: set[str]) -> Iterator[_Mention]:
        for file in files:
            for node in file.source.nodes if names & file.source.words else []:
                if (
                    isinstance(node, ast.Name | ast.Attribute)
                    and last_name(node) in names
                ):
                    yield file, node

    dispatches = any(mentions(_DISPATCHERS))
    registers = (m for m in spelt({"register"}) if isinstance(m[1], ast.Attribute))
    by_string = {name.rpartition(".")[2] for name in _ANNOTATION_READERS} - {
        "signature",
        "Signature",
    }
    makes_records = [*mentions({"dataclasses.dataclass"}), *mentions(RECORD_BASES)]
    return Readers(
        reads_any=bool(
            _ANNOTATION_ATTRIBUTES & (words | strings) or by_string & strings
        )
        or "_field_types" in attributes
        or any(mentions(_ANNOTATION_READERS))
        or ("type" in attributes and any(mentions({"dataclasses.fields"})))
        or (dispatches and any(map(_is_used_by_hand, registers))),
        reads_any_class=any(map(_is_used_by_hand, makes_records)),
        third_party=third_party,
        dispatches=dispatches,
        reads_docstrings="__doc__" in strings
        or not all(map(_is_stored, spelt({"__doc__"})))
        or any(mentions({"inspect.getdoc"}))
        or any(
            file is files[0] for file, _ in mentions({"doctest", "doctest.testmod"})
        ),
        added=frozenset(_added_to_modules(files) if "*" in words else ()),
        rebound=frozenset(
            node.attr
            for file, node in spelt(_FOLDED)
            if isinstance(node, ast.Attribute) and _is_stored((file, node))
            if file.of(node.value) != {OWN}
        ),
    )


def _added_to_modules(files: list[Meanings]) -> Iterator[str]:
    for file in files:
        for node in file.source.nodes:
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                for name in file.of(node):
                    if is_stdlib(name) and not presence(name):
                        yield name


def _is_stored(mention: _Mention) -> bool:
    return not isinstance(vars(mention[1])["ctx"], ast.Load)


def _is_used_by_hand(mention: _Mention) -> bool:
    """Anywhere but after an `@` or among a class's bases."""
    file, node = mention
    parent = file.source.parents[node]
    if getattr(parent, "func", None) is node:
        if file.of(node) <= RECORD_BASES:
            return False  # `NamedTuple("P", [...])` reads no class
        parent = file.source.parents[parent]
    return not isinstance(parent, Definition)
