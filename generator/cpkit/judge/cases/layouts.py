"""The ways in which judges name the files of a case."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

_INPUT = r"in|inp|inputs?"
_ANSWER = r"out|outputs?|ans|answers?|expected(?:[-_ ]outputs?)?|sol"
_ROLE_WORD = re.compile(rf"(?<![a-z])(?:({_INPUT})|{_ANSWER})(?![a-z])", re.IGNORECASE)
# `2.in.bak` is no case, but `task.in.1a` is.
_PLAIN_ENDING = re.compile(rf"[^.]*|.*\.(txt|\d+[a-z]?|{_INPUT}|{_ANSWER})", re.I)


class Role(NamedTuple):
    is_input: bool
    key: str  # shared by an input and its answer


Layout = Callable[[str], Role | None]  # given a relative path with forward slashes


def _by_patterns(given: str, answer: str, path: str) -> Role | None:
    for pattern in given, answer:
        if match := re.fullmatch(pattern, path, re.IGNORECASE | re.DOTALL):
            return Role(pattern is given, "/".join(match.groups("")))
    return None


def _by_words(path: str) -> Role | None:
    name = path.rpartition("/")[2]
    words = list(_ROLE_WORD.finditer(name))
    if not words or not _PLAIN_ENDING.fullmatch(name):
        return None
    key = _ROLE_WORD.sub("*", re.sub(r"(?i)\.txt$", "", path))
    return Role(bool(words[-1][1]), key)


by_suffix: Layout = partial(_by_patterns, r"(.+)\.in", r"(.+)\.(?:out|ans)")
_by_folder = partial(
    _by_patterns,
    rf"(.*[-_ /])?(?:{_INPUT})/(?!(?:{_ANSWER})/)(.+?)(?:\.in)?(?:\.txt)?",
    rf"(.*?[-_ /])??(?:{_ANSWER})/(.+?)(?:\.out|\.ans)?(?:\.txt)?",
)
# Each is tried on the files that those before it have left without a partner.
LAYOUTS: list[Layout] = [
    by_suffix,
    _by_folder,  # in/X.txt, out/X.txt; in/X.in, out/X.out; test_in/X, test_out/X
    _by_words,  # input2.txt, output2.txt, in one folder or two; 2.in.txt, 2.out.txt
    partial(_by_patterns, r"(.*/)?I\.(\d+)", r"(.*/)?O\.(\d+)"),
    partial(  # 01, 01.a; 1.txt, 1.ans
        _by_patterns,
        r"(.*/)?(\d+)(?:\.in|\.txt|\.dat)?",
        r"(.*/)?(\d+)\.(?:a|ans|out)",
    ),
]


def lone_role(path: str) -> Role | None:
    """What a file is, if its name tells even without a partner."""
    if role := by_suffix(path) or _by_folder(path):
        return role
    # `input.txt` may be a scratch file, and `2024.txt` notes.
    if re.fullmatch(r"\D*|\d+\.(txt|dat)", path.rpartition("/")[2]):
        return None
    return next(filter(None, (layout(path) for layout in LAYOUTS)), None)


def suggests_a_case(path: str) -> bool:
    hint = r"\d|test|sample|case|\.(zip|tar|t?gz|xz|rar)$"
    name = path.rpartition("/")[2]
    return bool(re.search(hint, name, re.IGNORECASE) or _ROLE_WORD.search(name))
