"""Which problem of the workspace a site's title and URL stand for."""

import contextlib
import itertools
import os
import re
import unicodedata
from pathlib import Path
from urllib.parse import unquote

from cpkit.errors import KitError
from cpkit.workspace.importing.scaffold import is_reserved
from cpkit.workspace.problems import Problem, all_problems
from cpkit.workspace.settings.layers import read_problem_toml

_MAX_NAME = 40
_CODEFORCES = re.compile(
    r"https?://(?:[\w-]+\.)*(?:codeforces\.(?:com|net|ml)|codeforc\.es)/"
    r"(?:contest|gym|problemset/problem|problemset/gymproblem)/(\d+)/(?:problem/)?"
    r"(\w+)/?(?:[?#].*)?"
)


def place(root: Path, title: str, url: str) -> Problem:
    """The problem, under any name, if it was sent before. Otherwise a new one."""
    stem = _name(title, url)
    # The user may have copied it to try another idea; the original goes first.
    for problem in sorted(all_problems(root), key=lambda other: other.name != stem):
        with contextlib.suppress(KitError, OSError):
            known = read_problem_toml(problem.folder)
            # A URL is not enough: problems sent from one page may share it.
            is_same_page = _page(known.get("url", "")) == _page(url)
            if is_same_page and _is_same_title(known.get("title", ""), title, url):
                return problem
    names = itertools.chain([stem], (f"{stem}_{n}" for n in itertools.count(2)))
    problems = (Problem(root, name) for name in names)
    return next(p for p in problems if not any(map(os.path.lexists, p.paths)))


def _is_same_title(old: str, new: str, url: str) -> bool:
    """Codeforces gives a problem in English and in Russian, under one index."""
    is_translated = _has_lost_letters(old) != _has_lost_letters(new)
    has_same_index = old.partition(".")[0] == new.partition(".")[0]
    return old == new or (_page(url) != url and is_translated and has_same_index)


def _has_lost_letters(text: str) -> bool:
    return any(letter.isalpha() and not _words(letter) for letter in text)


def _page(url: str) -> str:
    """Codeforces shows a problem in its contest, in the problem set and on mirrors."""
    found = _CODEFORCES.fullmatch(url.lower())
    return f"codeforces {found[1]} {found[2]}" if found else url


def _name(title: str, url: str) -> str:
    words = _words(title)
    is_only_an_index = _has_lost_letters(title) and all(len(word) < 3 for word in words)
    if is_only_an_index or not words:
        address = _address(url)
        words = _shortened(address + [word for word in words if word not in address])
    stem = "_".join(words)[:_MAX_NAME].rstrip("_") or "problem"
    stem = f"p{stem}" if stem[0].isdigit() else stem
    return f"{stem}_problem" if is_reserved(stem) else stem


def _address(url: str) -> list[str]:
    path = re.sub(r"[?&]locale=\w+$", "", url).rstrip("/")
    parts = [unquote(part) for part in path.split("/")[3:][-3:]]
    words = _words("_".join(parts))
    if parts and not _words(parts[-1]) and not re.search(r"\d", "".join(words)):
        # Only the URL's non-Latin letters tell this problem from the next.
        words += re.findall(r"[^\W_]+", parts[-1].casefold())
    return words


def _shortened(words: list[str]) -> list[str]:
    """Drop words until they fit. Numbers and the last word identify a problem best."""
    words = words[-_MAX_NAME:]
    while len(words) > 1 and len("_".join(words)) > _MAX_NAME:
        words.remove(next(filter(str.isalpha, words[:-1]), words[0]))
    return words


def _words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text.casefold())
    unaccented = "".join(c for c in letters if not unicodedata.combining(c))
    return re.findall(r"[a-z0-9]+", unaccented)
