"""Compare an output with the expected one, and find the first difference."""

import io
import itertools
import re
from collections.abc import Iterator
from typing import NamedTuple

from cpkit.files import as_utf8

# Narrower than float(), which also takes nan, inf and 1_0.
_NUMBER = re.compile(rb"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?")
_TOKEN = re.compile(rb"\S+")
_TOKEN_OR_GAP = re.compile(rb"\s*\S+")
_SPLIT_AT_ONCE = 4_000_000  # bytes; beyond it, a list of tokens takes too much memory
END_OF_LINE, END_OF_OUTPUT = b"\n", b""


class Comparison(NamedTuple):
    by_lines: bool = False
    ignore_case: bool = False
    tolerance: float | None = None


class Token(NamedTuple):
    line: int
    position: int
    text: bytes


class Difference(NamedTuple):
    line: int  # in the actual output
    position: int
    expected: bytes
    actual: bytes


def first_difference(
    actual: bytes, expected: bytes, how: Comparison
) -> Difference | None:
    actual, expected = _plain(actual), _plain(expected)
    if actual == expected:
        return None
    small = len(actual) < _SPLIT_AT_ONCE
    if small and not how.by_lines and actual.split() == expected.split():
        return None
    for got, wanted in zip(_tokens(actual, how), _tokens(expected, how), strict=False):
        if got.text != wanted.text and not _close_enough(got.text, wanted.text, how):
            return Difference(got.line, got.position, wanted.text, got.text)
    return None


def _plain(data: bytes) -> bytes:
    return as_utf8(data).replace(b"\r\n", b"\n").replace(b"\r", b"\n").rstrip()


def _tokens(data: bytes, how: Comparison) -> Iterator[Token]:
    """By lines, the ends of lines are tokens too, and each token has its spacing."""
    pattern = _TOKEN_OR_GAP if how.by_lines and how.tolerance is None else _TOKEN
    number, positions = 1, itertools.count(1)
    for number, line in enumerate(io.BytesIO(data), 1):
        positions = itertools.count(1)
        for match in pattern.finditer(line.rstrip()):
            yield Token(number, next(positions), match[0])
        if how.by_lines and line.endswith(b"\n"):
            yield Token(number, next(positions), END_OF_LINE)
    yield Token(number, next(positions), END_OF_OUTPUT)


def _close_enough(actual: bytes, expected: bytes, how: Comparison) -> bool:
    if how.tolerance is not None and _NUMBER.fullmatch(expected):
        return bool(_NUMBER.fullmatch(actual)) and _within(
            actual, expected, how.tolerance
        )
    return how.ignore_case and _folded(actual) == _folded(expected)


def _folded(token: bytes) -> str:
    return token.decode(errors="surrogateescape").lower()


def _within(actual: bytes, expected: bytes, tolerance: float) -> bool:
    """In decimal, since floats cannot tell 10**18 from 10**18 + 1, or hold 1e400."""
    import decimal

    try:
        wanted = decimal.Decimal(expected.decode())
        error = abs(decimal.Decimal(actual.decode()) - wanted)
        bound = decimal.Decimal(repr(tolerance))
        return error <= bound or error <= bound * abs(wanted)
    except ArithmeticError:
        return False
