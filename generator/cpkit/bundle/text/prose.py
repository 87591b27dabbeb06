"""Find the licences in a file, and remove its other comments and docstrings."""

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
    """Remove a library's comments and docstrings, except for its licence."""
    licensed = licence_rows(source)
    edits = []
    for row, span in source.comments.items():
        if row not in licensed:
            alone = source.lines[row].lstrip().startswith("#")
            whole_row = replace_rows(source, range(row, row + 1))
            edits.append(whole_row if alone else Edit(*span))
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
