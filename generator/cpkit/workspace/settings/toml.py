"""Read TOML that a person wrote. An error names the key, and says what to write."""

import contextlib
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cpkit.errors import KitError, nearest
from cpkit.files import mend
from cpkit.workspace.settings.schema import Rule

Table = dict[str, Any]
_ASSIGNMENT = re.compile(r"\s*([\w-]+)\s*[=:]?\s*(.*?)\s*(\s#.*)?")
_QUANTITY = re.compile(r"(\d*[.,]?\d+) *([a-z]*)", re.IGNORECASE)
_QUOTES = "\"'“”‘’`"
_SWITCHES = {"true": "true", "yes": "true", "on": "true", "1": "true"}
_SWITCHES |= {"false": "false", "no": "false", "off": "false", "0": "false"}
_SECONDS = {"s": 1, "sec": 1, "second": 1, "seconds": 1, "ms": 0.001}
_BYTES = {"b": 1, "k": 2**10, "m": 2**20, "g": 2**30}


def read_toml(path: Path, rules: Mapping[str, Rule]) -> Table:
    """A missing file is an empty table. `rules` serve to explain a syntax error."""
    if not path.exists():
        return {}
    import tomllib

    try:
        text = mend(path.read_bytes()).decode()
        return tomllib.loads(text)
    except UnicodeDecodeError:
        raise KitError(path, "not UTF-8; save it as UTF-8") from None
    except (ValueError, RecursionError) as error:
        raise _explained(path, text, str(error), rules) from None


def checked(
    path: Path, table: Table, rules: Mapping[str, Rule], heading: str = ""
) -> Table:
    place = f" in [{heading}]" if heading else ""
    for key, value in table.items():
        if key not in rules:
            known = nearest(key, list(rules), cutoff=0)
            cause = f"unknown key {key!r}{place}; the nearest known is {known}"
            raise KitError(path, cause)
        if not rules[key].fits(value):
            cause = f"{key}{place} must be {rules[key].wanted}, not {value!r}"
            is_simple = isinstance(value, str | int)
            if is_simple and (meant := _meant(key, str(value), rules[key])):
                cause += f"; write {key} = {meant}"
            raise KitError(path, cause)
    return table


def _explained(
    path: Path, text: str, complaint: str, rules: Mapping[str, Rule]
) -> KitError:
    lines = text.rstrip().split("\n")
    located = re.search(r"at line (\d+)", complaint)
    number = min(int(located[1]), len(lines)) if located else len(lines)
    assignment = _ASSIGNMENT.fullmatch(lines[number - 1])
    key = nearest(assignment[1], list(rules), cutoff=0.8) if assignment else ""
    if not assignment or not key:
        return KitError(path, f"not valid TOML: {complaint}")
    if complaint.startswith("Cannot overwrite"):
        return KitError(path, f"not valid TOML: {key} is set twice; keep one", number)
    if "\xa0" in lines[number - 1]:  # from a web page; any advice would look the same
        cause = f"not valid TOML: the line of {key} has a no-break space; retype it"
        return KitError(path, cause, number)
    rule = rules[key]
    meant = _meant(key, assignment[2], rule)
    advice = f"write {key} = {meant}" if meant else f"as in {key} = {rule.example}"
    cause = f"not valid TOML: {key} must be {rule.wanted}; {advice}"
    return KitError(path, cause, number)


def _meant(key: str, written: str, rule: Rule) -> str:
    """The TOML for what a faulty value most likely means; "" if that is unclear."""
    import json
    import tomllib

    bare = written.rstrip(",;").strip(_QUOTES)
    items = [item.strip(_QUOTES + " ") for item in bare.strip("[]()").split(",")]
    guesses = [_SWITCHES.get(bare.lower(), ""), _in_own_unit(key, bare)]
    guesses += [json.dumps(v, ensure_ascii=False) for v in (bare, bare.lower(), items)]
    for guess in guesses if bare and len(bare) < 200 else []:
        with contextlib.suppress(ValueError):
            if rule.fits(tomllib.loads(f"value = {guess}")["value"]):
                return guess
    return ""


def _in_own_unit(key: str, written: str) -> str:
    """`500 ms` as a time limit is 0.5, and `1 GB` as a memory limit is 1024."""
    if not (quantity := _QUANTITY.fullmatch(written)):
        return ""
    digits, unit = quantity[1], quantity[2].lower()
    separator = "" if re.search(r"[1-9]\d*,\d{3}$", digits) else "."  # 65,536 or 2,5
    number = float(digits.replace(",", separator))
    if unit and key == "time_limit":
        number *= _SECONDS.get(unit, 0)
    elif unit and key.endswith("_limit"):
        number *= _BYTES.get(unit[0], 0) / (1 if key == "source_limit" else 2**20)
    return f"{number:.12g}"
