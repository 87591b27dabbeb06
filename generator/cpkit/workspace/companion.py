"""Turn what the Competitive Companion extension sends into a problem."""

import itertools
import json
import os
import re
import unicodedata
from pathlib import Path
from typing import Any, NamedTuple

from cpkit.errors import KitError
from cpkit.workspace.problems import Problem
from cpkit.workspace.rules import is_positive
from cpkit.workspace.scaffold import is_reserved
from cpkit.workspace.settings import Settings, read_settings


class Task(NamedTuple):
    settings: Settings
    samples: list[tuple[str, str]]


def parse_task(body: bytes) -> Task:
    """Raises ValueError, with the reason, for anything that is not a problem."""
    try:
        sent = json.loads(body)
    except (ValueError, RecursionError):
        raise ValueError("the body is not JSON") from None
    if not isinstance(sent, dict):
        raise ValueError("the body is not a JSON object")
    tests = sent.get("tests")
    if not isinstance(tests, list) or not all(isinstance(t, dict) for t in tests):
        raise ValueError("tests must be a list of objects")
    streams = [sent.get(key) for key in ("input", "output")]
    kinds = [stream.get("type") for stream in streams if isinstance(stream, dict)]
    io = "files" if "file" in kinds or "regex" in kinds else "standard"
    settings = Settings(
        title=_text(sent, "name"),
        url=_text(sent, "url") if sent.get("url") else "",
        time_limit=_limit(sent, "timeLimit", 1000) or Settings().time_limit,
        memory_limit=_limit(sent, "memoryLimit", 1) or Settings().memory_limit,
        io="interactive" if sent.get("interactive") else io,
    )
    return Task(settings, [(_text(t, "input"), _text(t, "output")) for t in tests])


def _text(sent: dict[str, Any], key: str) -> str:
    if not isinstance(text := sent.get(key), str):
        raise ValueError(f"{key} must be text")
    return text.encode(errors="replace").decode()  # JSON allows lone surrogates


def _limit(sent: dict[str, Any], key: str, unit: int) -> float | None:
    """Some sites state no limit, and the extension then sends none, or 0."""
    if not (value := sent.get(key)):
        return None
    if not is_positive(value) or not is_positive(value / unit):
        raise ValueError(f"{key} must be a positive number")
    return float(value / unit) if value % unit else int(value // unit)


def place(root: Path, settings: Settings) -> tuple[Problem, bool]:
    """A free name for a problem, or its own if it was sent before; and which it is."""
    address = "_".join(settings.url.split("/")[3:][-3:])
    stem = _slug(settings.title) or _slug(address) or "problem"
    stem = f"p{stem}" if stem[0].isdigit() else stem
    stem = f"{stem}_problem" if is_reserved(stem) else stem
    for number in itertools.count(1):
        problem = Problem(root, stem if number == 1 else f"{stem}_{number}")
        if not any(
            map(os.path.lexists, [problem.source, problem.bundle, problem.folder])
        ):
            return problem, True
        try:
            known = read_settings(problem.folder)
        except (KitError, OSError):
            continue
        if (known.title, known.url) == (settings.title, settings.url):
            break
    return problem, not (problem.source.exists() or problem.bundle.exists())


def _slug(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    unaccented = "".join(c for c in letters if not unicodedata.combining(c))
    return "_".join(re.findall(r"[a-z0-9]+", unaccented))[:40].rstrip("_")
