"""Keep long tables of numbers out of the syntax tree.

A precomputed table may hold a million numbers, and each would be a node for every stage
to visit. No stage needs them, so the parser gets the text with blanks in their place.
Every other node keeps its position, and the bundle is made from the real text.
"""

import re

_MANY_ITEMS = 500
_LONG = 1000  # characters
_DIGITS = r"[-+0-9.,: \t\n]*"
# A comment, a constant's name, or the rest of a number such as 0xff or 1e9.
_LETTERS = r"#[^\n]*\n|(?:True|False|None|(?<=[0-9])[a-zA-Z_]\w*)\b"
_NUMBERS = rf"{_DIGITS}(?:(?:{_LETTERS}){_DIGITS})*"
_MAX_NESTING = 4
_COMMENT_OR_STRING = [
    r"#[^\n]*",
    *(rf"{q * 3}[^{q}\\]*(?:(?:\\.|{q}(?!{q}{q}))[^{q}\\]*)*{q * 3}" for q in "'\""),
    *(rf"{q}[^{q}\\\n]*(?:\\.[^{q}\\\n]*)*{q}" for q in "'\""),
]


def _items(nesting: int) -> str:
    """A pattern for numbers, and for brackets that hold only the like."""
    if not nesting:
        return _NUMBERS
    return rf"{_NUMBERS}(?:[(\[{{]{_items(nesting - 1)}[)\]}}]{_NUMBERS})*"


# Items between two commas can go without changing what kind of thing is around them.
_PIECE = "|".join([*_COMMENT_OR_STRING, rf",(?P<items>{_items(_MAX_NESTING)},)"])


def without_tables(text: str) -> str:
    """Valid Python with the middle of each long table blanked out."""
    if text.count(",") < _MANY_ITEMS:  # the pattern is slow to compile
        return text

    def blanked(piece: re.Match[str]) -> str:
        items = piece["items"] or ""
        if len(items) <= _LONG:
            return piece[0]
        return "," + "\n".join(" " * len(line) for line in items.split("\n"))

    return re.sub(_PIECE, blanked, text, flags=re.DOTALL)
