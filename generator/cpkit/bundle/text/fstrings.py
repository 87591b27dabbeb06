"""Find the fields of an f-string. Before Python 3.12, `ast` misplaces them."""

import re
from typing import NamedTuple

_OPENING = re.compile(r"""(?:(?<!\w)([rbfutRBFUT]{1,2}))?('''|\"\"\"|'|")""")
_COMMENT = re.compile(r"#.*")
_NAMED_CHARACTER = re.compile(r"\\N\{.*?\}")


class Field(NamedTuple):
    """Offsets in `{expression = !r:spec}`."""

    start: int  # just after the brace
    end: int  # where the expression ends
    tail: int  # at the `!`, `:` or `}`; beyond `end` only if the field has an `=`
    quote: str  # the quote of the literal around the field


class _Literal(NamedTuple):
    prefix: str
    quote: str


def find_fields(text: str, start: int, end: int) -> list[Field]:
    """The fields of the adjacent literals in a span, with those in format specs."""
    fields: list[Field] = []
    while start < end:
        start = _skip_token(text, start, fields)
    return sorted(fields)


def _skip_token(text: str, at: int, fields: list[Field]) -> int:
    """Step over one comment, string or other character of code."""
    if comment := _COMMENT.match(text, at):
        return comment.end()
    if opening := _OPENING.match(text, at):
        prefix, quote = (opening[1] or "").lower(), opening[2]
        return _skip_text(text, opening.end(), _Literal(prefix, quote), quote, fields)
    return at + 1


def _skip_text(
    text: str, at: int, literal: _Literal, stop: str, fields: list[Field]
) -> int:
    """Step over the inside of a literal, or of a format spec if `stop` is a brace."""
    prefix = literal.prefix
    formatted = "f" in prefix or "t" in prefix
    while not text.startswith(stop, at):
        if "r" not in prefix and (named := _NAMED_CHARACTER.match(text, at)):
            at = named.end() if "b" not in prefix else at + 2
        elif text[at] == "\\":
            at += 1 if text[at + 1] in "{}" else 2
        elif stop != "}" and text.startswith("{{", at):
            at += 2
        elif formatted and text[at] == "{":
            at = _skip_field(text, at + 1, literal, fields)
        else:
            at += 1
    return at + len(stop)


def _skip_field(text: str, start: int, literal: _Literal, fields: list[Field]) -> int:
    at, last, depth = start, start, 0
    while depth or text[at] not in "!:}" or text.startswith("!=", at):
        depth += (text[at] in "([{") - (text[at] in ")]}")
        last = last if text[at].isspace() or text[at] == "#" else at
        at = _skip_token(text, at, [])
    fields.append(Field(start, last if text[last] == "=" else at, at, literal.quote))
    return _skip_text(text, at, literal, "}", fields)
