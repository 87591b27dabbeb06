"""Turn a draft into the final text, and check that the program is still the same."""

import ast
import contextlib
import itertools
import re
from collections.abc import Iterator

from cpkit.bundle.draft import Draft
from cpkit.bundle.text.source import Positions, Span, docstring, quiet_parse
from cpkit.bundle.text.tables import without_tables

# A statement longer than this is data, such as a precomputed table. black would give
# each item a line of its own, and take quadratic time over it.
_LONG = 300  # characters, not counting blanks
_MAY_HOLD_DATA = ast.Assign | ast.AugAssign | ast.Return | ast.Expr | ast.expr


def formatted(draft: Draft, header: str = "") -> str:
    """Format with black. If it would change the program, leave the draft as it is."""
    import black  # slow to load, and an unchanged workspace never needs it

    short, long_parts = _without_long_parts(draft, header)
    try:
        text = black.format_str(header + short, mode=black.Mode())
        tree = quiet_parse(short) if long_parts else draft.tree
        is_same = _same(tree, quiet_parse(text), draft.reads_docstrings)
        if long_parts:
            text = re.sub(r"\w+", lambda word: long_parts.get(word[0], word[0]), text)
            quiet_parse(without_tables(text))  # black may have taken brackets away
    except (ValueError, SyntaxError, RecursionError):
        is_same = False
    return text if is_same else header + draft.text


def unformatted(draft: Draft, header: str = "") -> str:
    """The draft with no blank lines, and with `if a: b; c` on one line again."""
    lines = [line for line in draft.lines if line.in_string or line.text.strip()]
    pieces = [header, *(line.text for line in lines[:1])]
    for before, line in itertools.pairwise(lines):
        was_split = line.path and (line.path, line.number) == (
            before.path,
            before.number,
        )
        if was_split and "#" not in before.text and not line.text.endswith(":"):
            pieces += ["" if before.text.endswith(":") else ";", line.text.lstrip()]
        else:
            pieces += ["\n", line.text]
    text = "".join(pieces) + "\n"
    with contextlib.suppress(SyntaxError):
        if _same(draft.tree, quiet_parse(without_tables(text)), docstrings=True):
            return text
    return header + draft.text


def _without_long_parts(draft: Draft, header: str) -> tuple[str, dict[str, str]]:
    """The text with a new name in place of each long part, and what each name hides."""
    text, stem = draft.text, "_long_part_"
    while stem in header + text:
        stem += "_"
    long_parts: dict[str, str] = {}
    pieces, cursor = [], 0
    for start, end in sorted(_long_spans(Positions(text), draft.tree)):
        name = f"{stem}{len(long_parts)}"
        long_parts[name] = text[start:end]
        gap = " " if text[start - 1].isalpha() else ""  # as in `for x in[1, 2]`
        pieces += [text[cursor:start], gap, name]
        cursor = end
    return "".join(pieces) + text[cursor:], long_parts


def _long_spans(positions: Positions, parent: ast.AST) -> Iterator[Span]:
    """Long statements, and the long expressions of others, such as `for x in [...]`."""
    for node in ast.iter_child_nodes(parent):
        if not isinstance(node, _MAY_HOLD_DATA):
            yield from _long_spans(positions, node)
        elif node is not docstring(parent):
            start, end = positions.span(node)
            if len("".join(positions.text[start:end].split())) > _LONG:
                yield start, end


def _same(old: object, new: object, docstrings: bool) -> bool:
    """Whether two syntax trees are equal. Docstrings count only if `docstrings`."""
    if type(old) is not type(new):
        return False
    if isinstance(old, list) and isinstance(new, list):
        pairs = zip(old, new, strict=False)
        return len(old) == len(new) and all(_same(a, b, docstrings) for a, b in pairs)
    if not isinstance(old, ast.AST):
        return old == new
    if isinstance(old, ast.Expr) and isinstance(old.value, ast.Constant):
        if not docstrings:  # black trims and indents them
            return True
    fields = [name for name in old._fields if name != "kind"]  # u"" loses its prefix
    return all(_same(getattr(old, f), getattr(new, f), docstrings) for f in fields)
