"""Stage 1, prepare: make one file plain, before its imports are followed."""

import ast
from collections.abc import Callable

from cpkit.bundle.prepare.annotations import Readers, find_readers, strip_annotations
from cpkit.bundle.prepare.normalize import normalize
from cpkit.bundle.text.prose import without_prose
from cpkit.bundle.text.source import Source

__all__ = ["Readers", "find_readers", "prepare"]


def prepare(
    source: Source,
    name: str,
    succeeds: Callable[[ast.Try], bool],
    readers: Readers,
    lean: bool,
) -> Source:
    """`name` is the module's; `succeeds` knows which tried imports cannot fail."""
    is_main = name == "__main__"
    source = strip_annotations(normalize(source, name, succeeds), readers, is_main)
    if lean and not is_main:
        return without_prose(source, readers.reads_docstrings)
    return source
