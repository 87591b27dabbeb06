"""Compare an output with the expected one, and find the first difference."""

import os
import re
from collections.abc import Iterator
from itertools import chain, compress, count, islice
from operator import ne
from typing import NamedTuple

from cpkit.files import with_lf
from cpkit.judge.cases.tolerance import too_far

END_OF_LINE, END_OF_OUTPUT = b"\n", b""
NEARBY = 2000  # bytes kept on each side of a difference
# Lists of tokens are fast, but take many times the memory of their text.
_BYTES_AT_ONCE, _TOKENS_AT_ONCE = 1 << 15, 2000

_WORD = re.compile(rb"\S+")
_WORD_OR_NEWLINE = re.compile(rb"\S+|\n")
_WORD_OR_SPACE = re.compile(rb"\S+|\s")
_SPACED_WORD_OR_NEWLINE = re.compile(rb"(?<![^\S\n])[^\S\n]*+\S+|\n")
_END_OF_A_WORD = re.compile(rb"(?<=\S)\s|\Z")


class Comparison(NamedTuple):
    by_lines: bool = False
    ignore_case: bool = False
    tolerance: float | None = None  # absolute or relative
    # The rest is for the flags of Kattis's default validator.
    absolute: float | None = None
    relative: float | None = None
    exact_spacing: bool = False  # all white space counts, even the last newline
    ascii_case: bool = False  # ignore_case leaves other alphabets alone

    @property
    def is_numeric(self) -> bool:
        return (self.tolerance, self.absolute, self.relative) != (None, None, None)


class Place(NamedTuple):
    """A spot in an output, and the text on each side of it."""

    line: int
    before: bytes
    after: bytes


class Difference(NamedTuple):
    position: int  # of the token, in its line of the actual output
    expected: bytes
    actual: bytes
    in_expected: Place
    in_actual: Place


def first_difference(
    actual: bytes, expected: bytes, how: Comparison
) -> Difference | None:
    if how.exact_spacing:
        actual = actual.replace(os.linesep.encode(), b"\n")
    else:
        actual, expected = with_lf(actual).rstrip(), with_lf(expected).rstrip()
    pattern = _pattern(how)
    if how.ignore_case:
        index = _first_mismatch(actual.lower(), expected.lower(), pattern, how)
    else:
        index = _first_mismatch(actual, expected, pattern, how)
    if index is None:
        return None
    start, got = _locate(actual, pattern, index)
    expected_start, wanted = _locate(expected, pattern, index)
    line_so_far = actual[actual.rfind(b"\n", 0, start) + 1 : start]
    position = 1 + sum(len(chunk.split()) for _, chunk in _chunks(line_so_far))
    # In long tokens, such as the rows of a grid, point to where they part.
    shared = len(os.path.commonprefix([got, wanted])) if len(wanted) > 40 else 0
    return Difference(
        position,
        wanted,
        got,
        _place(expected, expected_start + shared),
        _place(actual, start + shared),
    )


def _pattern(how: Comparison) -> re.Pattern[bytes]:
    """What counts as a token. Where white space matters, the tokens include it."""
    if how.exact_spacing:
        return _WORD_OR_SPACE
    if how.by_lines:
        return _WORD_OR_NEWLINE if how.is_numeric else _SPACED_WORD_OR_NEWLINE
    return _WORD


def _chunks(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Pieces that cut no token, each with its offset."""
    start = 0
    while start < len(data):
        cut = _END_OF_A_WORD.search(data, start + _BYTES_AT_ONCE)
        assert cut
        yield start, data[start : cut.start()]
        start = cut.start()


def _split(chunk: bytes, pattern: re.Pattern[bytes]) -> list[bytes]:
    return chunk.split() if pattern is _WORD else pattern.findall(chunk)


def _batches(data: bytes, pattern: re.Pattern[bytes]) -> Iterator[list[bytes]]:
    lists = (_split(chunk, pattern) for _, chunk in _chunks(data))
    tokens = chain.from_iterable(chain(lists, [[END_OF_OUTPUT]]))
    return iter(lambda: list(islice(tokens, _TOKENS_AT_ONCE)), [])


def _first_mismatch(
    actual: bytes, expected: bytes, pattern: re.Pattern[bytes], how: Comparison
) -> int | None:
    if actual == expected:
        return None
    starts = count(0, _TOKENS_AT_ONCE)
    batches = _batches(actual, pattern), _batches(expected, pattern)
    for start, got, wanted in zip(starts, *batches, strict=False):
        if got == wanted:
            continue
        if how.is_numeric:
            absolute = how.absolute or how.tolerance or 0
            relative = how.relative or how.tolerance or 0
            suspects = too_far(got, wanted, absolute, relative)
        else:
            suspects = list(compress(count(), map(ne, got, wanted)))
        for index in suspects:
            if not _same_letters(got[index], wanted[index], how):
                return start + index
    return None


def _same_letters(actual: bytes, expected: bytes, how: Comparison) -> bool:
    if how.ascii_case or not how.ignore_case:
        return False
    got, wanted = (text.decode(errors="surrogateescape") for text in (actual, expected))
    return got.lower() == wanted.lower()


def _locate(data: bytes, pattern: re.Pattern[bytes], index: int) -> tuple[int, bytes]:
    """The offset and the text of a token."""
    for start, chunk in _chunks(data):
        tokens = len(_split(chunk, pattern))
        if index < tokens:
            match = next(islice(pattern.finditer(chunk), index, None))
            return start + match.start(), match[0]
        index -= tokens
    return len(data), END_OF_OUTPUT


def _place(data: bytes, offset: int) -> Place:
    before = data[max(0, offset - NEARBY) : offset]
    after = data[offset : offset + NEARBY]
    return Place(data.count(b"\n", 0, offset) + 1, before, after)
