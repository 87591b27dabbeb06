"""Cut data of any size down to a few lines, and make every character visible."""

import unicodedata
from collections.abc import Sequence

from cpkit.cli.output.terminal import printable
from cpkit.judge import END_OF_LINE, END_OF_OUTPUT, NEARBY, Difference, Place

WIDTH = 100
MAX_LINES = 6
_SMALL_INPUT = 30  # lines
_CONTEXT = 2  # lines on each side of a difference
_LONG_TOKEN = 40
_ABRIDGED = 4096  # bytes; the judge cuts longer data to this size


def visible(data: bytes) -> str:
    return printable(data.decode(errors="backslashreplace"))


def clipped(text: str, room: int = WIDTH) -> str:
    return text if len(text) <= room else text[:room] + "..."


def opening(data: bytes, whole: bool) -> list[str]:
    if whole:
        return [visible(line) for line in data.splitlines()]
    lines = data[:_ABRIDGED].splitlines()
    shown = [clipped(visible(line[: 4 * WIDTH + 1])) for line in lines[:MAX_LINES]]
    has_more = len(lines) > MAX_LINES or len(data) >= _ABRIDGED
    return [*shown, "..."] if has_more else shown


def is_small(given: bytes) -> bool:
    """Whether an input is worth showing whole, to be worked through by hand."""
    return len(given) < _ABRIDGED and len(given.splitlines()) <= _SMALL_INPUT


def around(place: Place, token: bytes) -> list[str]:
    """Numbered lines, with a mark under the token that starts at the place."""
    if not (place.before or place.after):
        return []
    *above, start = place.before.split(b"\n")
    rest, *below = place.after.split(b"\n")
    if above and len(place.before) == NEARBY:
        above[0] = b"..." + above[0]
    # The place may fall between the bytes of one character. Move it to the first.
    while rest[:1] and 0x80 <= rest[0] < 0xC0 and start[-1:] >= b"\x80":
        start, rest = start[:-1], start[-1:] + rest
    left = visible(start)
    if len(left) > WIDTH * 2 // 3:
        left = "..." + left[-WIDTH // 2 :]
    marked = _columns(visible(token)) if len(token) <= _LONG_TOKEN else 1
    if token == END_OF_LINE:
        marked = 1
    above = above[-_CONTEXT:]
    texts = [
        *map(visible, above),
        left + visible(rest),
        *map(visible, below[:_CONTEXT]),
    ]
    first = place.line - len(above)
    digits = len(str(first + len(texts) - 1))
    rows = [f"{n:{digits}} | {clipped(text)}" for n, text in enumerate(texts, first)]
    mark = " " * _columns(left) + "^" * min(max(marked, 1), _LONG_TOKEN)
    rows.insert(len(above) + 1, f"{'':{digits}} | {mark}")
    return rows


def _columns(text: str) -> int:
    wide = sum(unicodedata.east_asian_width(c) in "WF" for c in text)
    return len(text) + wide - sum(unicodedata.combining(c) > 0 for c in text)


def describe(difference: Difference) -> str:
    position, expected, actual, _, place = difference
    start = next(
        (n for n, (a, b) in enumerate(zip(expected, actual, strict=False)) if a != b),
        min(len(expected), len(actual)),
    )

    def show(token: bytes, other: bytes) -> str:
        if token in (END_OF_LINE, END_OF_OUTPUT):
            return "the end of the " + ("line" if token else "output")
        # Long tokens are cut so that the place where they part is in view.
        first = max(0, start - _LONG_TOKEN // 2) if len(token) > _LONG_TOKEN else 0
        text = visible(token[first : first + _LONG_TOKEN])
        if other.isascii():  # a Cyrillic letter, say, can look just like a Latin one
            text = text.encode("ascii", "backslashreplace").decode()
        before = "..." if first else ""
        after = "..." if first + _LONG_TOKEN < len(token) else ""
        return f"'{before}{clipped(text, 2 * _LONG_TOKEN)}{after}'"

    wanted, got = show(expected, actual), show(actual, expected)
    return f"line {place.line}, token {position}: expected {wanted}, got {got}"


def conversation(
    dialogue: Sequence[tuple[bool, bytes]], is_cut: bool, whole: bool
) -> list[str]:
    """A dialogue's lines, each with its speaker. Unless `whole`, only the last few."""
    turns: list[tuple[bool, bytearray]] = []
    for from_solution, data in dialogue:
        if not turns or turns[-1][0] != from_solution:
            turns.append((from_solution, bytearray()))
        turns[-1][1].extend(data)
    lines = [
        ("solution:  " if from_solution else "interactor:", line)
        for from_solution, said in turns
        for line in bytes(said).splitlines()
    ]
    if is_cut and lines:  # the first line may have lost its start
        lines = lines[1:] or [(lines[0][0], b"..." + lines[0][1])]
    if whole:
        rows = [f"{who} {visible(line)}" for who, line in lines]
    else:
        last = lines[-2 * MAX_LINES :]
        rows = [
            f"{who} {clipped(visible(line[: 4 * WIDTH + 1]))}" for who, line in last
        ]
    is_all = not is_cut and len(rows) == len(lines)
    return rows if is_all else ["... (earlier lines left out)", *rows]
