"""Keep long tables of numbers out of the syntax tree.

A precomputed table may hold a million numbers, and each would be a node for every stage
to visit. No stage needs them, so the parser gets the text with blanks in their place.
Every other node keeps its position, and the bundle is made from the real text.
"""

import re

_LONG = 1000  # characters
_NUMBERS = r"[-+0-9.,: \t\n]*"
_MAX_NESTING = 4
_COMMENT_OR_STRING = [
    r"#[^\n]*",
    *(rf"{q * 3}[^{q}\\]*(?:(?:\\.|{q}(?!{q}{q}))[^{q}\\]*)*{q * 3}" for q in "'\""),
    *(rf"{q}[^{q}\\\n]*(?:\\.[^{q}\\\n]*)*{q}" for q in "'\""),
]
_BLANKS = str.maketrans(dict.fromkeys("-+0123456789.,:()[]{}", " "))


def _items(nesting: int) -> str:
    """A pattern for numbers, and for brackets that hold only the like."""
    if not nesting:
        return _NUMBERS
    return rf"{_NUMBERS}(?:[(\[{{]{_items(nesting - 1)}[)\]}}]{_NUMBERS})*"


# Items between two commas can go without changing what kind of thing is around them.
_PIECE = re.compile(
    "|".join([*_COMMENT_OR_STRING, rf",(?P<items>{_items(_MAX_NESTING)},)"]), re.DOTALL
)


def without_tables(text: str) -> str:
    """Valid Python with the middle of each long table blanked out."""

    def blanked(piece: re.Match[str]) -> str:
        items = piece["items"] or ""
        return "," + items.translate(_BLANKS) if len(items) > _LONG else piece[0]

    return _PIECE.sub(blanked, text)
