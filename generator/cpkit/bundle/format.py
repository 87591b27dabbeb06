"""Format a draft with black, and check that the program is still the same."""

import ast

from cpkit.bundle.draft import Draft
from cpkit.bundle.text.source import quiet_parse


def formatted(draft: Draft, header: str = "") -> str:
    """Where black would change the program, or cannot read it, the draft as it is."""
    import black  # slow to load, and an unchanged workspace never needs it

    plain = header + draft.text
    try:
        text = black.format_str(plain, mode=black.Mode())
        tree = quiet_parse(text)
    except (ValueError, SyntaxError, RecursionError):
        return plain
    return text if _same(draft.tree, tree, draft.reads_docstrings) else plain


def _same(old: object, new: object, docstrings: bool) -> bool:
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
