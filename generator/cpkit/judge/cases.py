"""Find the cases in a folder, laid out as by cpkit, online-judge-tools or Kattis."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from cpkit.errors import KitError
from cpkit.files import as_utf8

# Kattis packages keep inputs here that are not meant for solutions.
_NOT_CASES = re.compile(r"\..*|invalid_(input|output|answer)s?|\w+_validators?")
_MISNAMED = re.compile(r"(.*\.in|in(put)?[-_.]?\d+)\.txt", re.IGNORECASE)


class Case(NamedTuple):
    name: str
    input: Path
    expected: Path

    def read(self) -> tuple[bytes, bytes]:
        return as_utf8(self.input.read_bytes()), as_utf8(self.expected.read_bytes())


def find_cases(folder: Path) -> list[Case]:
    """In natural order. There is at least one, and every input has its answer."""
    if not folder.is_dir():
        raise KitError(folder, "no such folder of cases")
    files: dict[str, dict[str, Path]] = {}
    for path in _files(folder, set()):
        name = path.relative_to(folder).with_suffix("").as_posix()
        files.setdefault(name, {})[path.suffix.lower()] = path
    cases = []
    for name in sorted(files, key=_natural):
        given = files[name].get(".in")
        answers = [path for end, path in files[name].items() if end in (".out", ".ans")]
        if given and not answers:
            cause = f"no expected output; add {given.stem}.out or {given.stem}.ans"
            raise KitError(given, cause)
        if given and len(answers) > 1 and len({a.read_bytes() for a in answers}) > 1:
            raise KitError(given, "its .out and its .ans differ; remove the wrong one")
        if given:
            cases.append(Case(name, given, answers[0]))
        elif answers and answers[0].name != "a.out":
            raise KitError(answers[0], f"no input; add {answers[0].stem}.in")
    if not cases:
        raise KitError(folder, "no cases; add sample-1.in and sample-1.out")
    return cases


def doubts(folder: Path, cases: list[Case]) -> Iterator[tuple[Path, str]]:
    """What may make a pass mean less than it seems to."""
    for case in cases:
        if not (case.input.stat().st_size or case.expected.stat().st_size):
            yield case.input, "this case is empty, and so is its expected output"
    for path in _files(folder, set()):
        if _MISNAMED.fullmatch(path.name):
            yield path, "not run; a case is NAME.in with NAME.out"
            return


def _files(folder: Path, ancestors: set[str]) -> Iterator[Path]:
    real = os.path.realpath(folder)
    for path in [] if real in ancestors else sorted(folder.iterdir()):
        if not path.is_dir():
            yield from [] if path.name.startswith(".") else [path]
        elif not _NOT_CASES.fullmatch(path.name):
            yield from _files(path, ancestors | {real})


def _natural(name: str) -> tuple[list[str | int], str]:
    parts = re.split(r"([0-9]+)", name)
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], name
