"""`problem.toml`, and a workspace's `[tool.cpkit]` table."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from cpkit.errors import KitError, nearest
from cpkit.files import as_utf8


class Settings(NamedTuple):
    title: str = ""
    url: str = ""
    note: str = ""
    time_limit: float = 2
    memory_limit: float = 256
    source_limit: int = 65536
    compare: str = "tokens"
    ignore_case: bool = False
    tolerance: float | None = None
    checker: str = ""
    io: str = "standard"
    site_packages: bool = False


Rule = tuple[str, Callable[[Any], bool]]  # what a value must be, and the test


def is_positive(value: object) -> bool:
    return (
        type(value) in (int, float)
        and isinstance(value, int | float)
        and 0 < value < 1e12
    )


def _one_of(*choices: str) -> Rule:
    return " or ".join(f'"{choice}"' for choice in choices), lambda v: v in choices


_TEXT: Rule = (
    "text in quotes",
    lambda value: isinstance(value, str),
)
_SWITCH: Rule = "true or false", lambda value: isinstance(value, bool)
_TEXTS: Rule = (
    'a list such as ["name"]',
    lambda value: isinstance(value, list) and all(map(_TEXT[1], value)),
)
PROBLEM_RULES: dict[str, Rule] = {
    "title": _TEXT,
    "url": _TEXT,
    "note": _TEXT,
    "time_limit": ("a number of seconds above 0", is_positive),
    "memory_limit": ("a number of MB above 0", is_positive),
    "source_limit": (
        "a whole number of bytes",
        lambda v: is_positive(v) and v % 1 == 0,
    ),
    "compare": _one_of("tokens", "lines"),
    "ignore_case": _SWITCH,
    "tolerance": (
        "a number, 0 or more",
        lambda v: is_positive(v) or v == 0 and v is not False,
    ),
    "checker": _TEXT,
    "io": _one_of("standard", "interactive", "files"),
    "site_packages": _SWITCH,
}


def read_settings(folder: Path) -> Settings:
    path = folder / "problem.toml"
    settings = Settings(**_checked(path, _read_toml(path), PROBLEM_RULES))
    checker = settings.checker and str(folder / settings.checker)
    return settings._replace(checker=checker)


def read_library_settings(root: Path) -> tuple[list[Path], list[str]]:
    """The folders and the installed packages that a workspace always inlines."""
    path = root / "pyproject.toml"
    table: Any = _read_toml(path)
    for key in ("tool", "cpkit"):
        table = table.get(key, {})
        if not isinstance(table, dict):
            raise KitError(path, f"{key} must be a table, as in [tool.cpkit]")
    _checked(path, table, {"lib": _TEXTS, "inline": _TEXTS})
    folders = [root / os.path.expanduser(folder) for folder in table.get("lib", [])]
    return folders, table.get("inline", [])


def _read_toml(path: Path) -> dict[str, Any]:
    if not path.exists():
        return {}
    import tomllib

    try:
        text = as_utf8(path.read_bytes()).decode()
        return tomllib.loads(text.replace("\r\n", "\n").replace("\r", "\n"))
    except UnicodeDecodeError:
        raise KitError(path, "not UTF-8; save it as UTF-8") from None
    except (ValueError, RecursionError) as error:
        raise KitError(path, f"not valid TOML: {error}") from None


def _checked(
    path: Path, table: dict[str, Any], rules: Mapping[str, Rule]
) -> dict[str, Any]:
    for key, value in table.items():
        if key not in rules:
            known = nearest(key, list(rules), cutoff=0)
            raise KitError(path, f"unknown key {key!r}; the nearest known is {known}")
        wanted, fits = rules[key]
        if not fits(value):
            raise KitError(path, f"{key} must be {wanted}, not {value!r}")
    return table
