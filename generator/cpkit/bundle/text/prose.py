"""Comments and docstrings: which hold a licence, and a text without the rest."""

import ast

from cpkit.bundle.text.edits import (
    LICENCE,
    Edit,
    comment_rows,
    edited,
    remove,
    replace_rows,
)
from cpkit.bundle.text.source import Source, docstring


def without_prose(source: Source, keep_docstrings: bool) -> Source:
    """A library with no comments and docstrings, but for its licence."""
    licensed = licence_rows(source)
    edits = [
        (
            replace_rows(source, range(row, row + 1))
            if source.lines[row].lstrip().startswith("#")
            else Edit(*span)
        )
        for row, span in source.comments.items()
        if row not in licensed
    ]
    source = edited(source, edits)
    found = [] if keep_docstrings else filter(None, map(docstring, source.nodes))
    doomed = {node for node in found if not LICENCE.search(ast.unparse(node))}
    return edited(source, remove(source, doomed))


def licence_rows(source: Source) -> set[int]:
    """The rows of each block of comments that holds a licence or a copyright."""
    found: set[int] = set()
    for row, span in source.comments.items():
        if row not in found and LICENCE.search(source.text, *span):
            while source.lines[row + 1].lstrip().startswith("#"):
                row += 1
            found.update(comment_rows(source, row + 1), [source.row(span[0])])
    return found
