"""Read a Kattis problem package: its cases, limits, flags and validator."""

import contextlib
import functools
import math
import os
import re
from pathlib import Path
from typing import Any, NamedTuple

from cpkit.errors import KitError
from cpkit.files import mend
from cpkit.judge import Case, Comparison, Suite, find_cases

_FORMATS = ("legacy", "legacy-icpc", "2023-07-draft", "2023-07", "2025-09")
_KINDS = ("pass-fail", "interactive", "default", "custom")  # of `type` and `validation`
_SPECIFIED_DEFAULTS = {"memory": "2048", "output": "8"}  # MiB
_LIMITS = {
    "time_limit": "time_limit",
    "memory": "memory_limit",
    "output": "output_limit",
}
_TOLERANCES = {
    "float_tolerance": ("absolute", "relative"),
    "float_absolute_tolerance": ("absolute",),
    "float_relative_tolerance": ("relative",),
}
_OWN_KEYS = re.compile(rb"(?m)^(problem_format_version|validation|validator_flags):")
_CASES = re.compile(r"data/(sample|secret)(/.*)?|[^/]*")  # or the user's, at the top
_KNOWN_TO_BE_NO_CASES = re.compile(
    r"(data/(invalid_\w+|valid_outputs?|bad)|\w+_validators?|\w+_visualizer|attachments"
    r"|generators|submissions|solution|(problem_)?statement)(/.*)?"
)


class Package(NamedTuple):
    settings: dict[str, Any]  # by the names of the fields of Settings
    suite: Suite


def read_package(folder: Path) -> Package | None:
    """The package that is in a folder, or whose data the folder is a part of."""
    root = _root(folder)
    if not root:
        return None
    path = root / "problem.yaml"
    config = _read_yaml(path)
    kinds = _words(path, config, "type") + _words(path, config, "validation")
    _refuse_unsupported(path, config, kinds)
    settings = {"protocol": "kattis", **_limits(path, config)}
    validator = _validator(root, config, kinds)
    if "interactive" in kinds:
        settings |= {"io": "interactive", "interactor": str(validator)}
    elif validator:
        settings |= {"checker": str(validator)}
    found = _only_judged(root, find_cases(folder, needs_answers=not validator))
    flags = _Flags(root, _words(path, config, "validator_flags"), bool(validator))
    cases = []
    for case in found.cases:
        try:
            cases.append(flags.applied(case))
        except KitError as error:
            if str(error) not in map(str, found.faults):
                found.faults.append(error)
    if not cases and not found.faults:
        raise KitError(folder, "no cases in data/sample or data/secret")
    return Package(settings, found._replace(cases=cases))


def _root(folder: Path) -> Path | None:
    folder = Path(os.path.abspath(folder))
    above = [path.parent for path in [folder, *folder.parents] if path.name == "data"]
    for root in folder, *above:
        path = root / "problem.yaml"  # other judges use this name too
        if not path.is_file():
            continue
        if (root / "data").is_dir() or _OWN_KEYS.search(mend(path.read_bytes())):
            return root
    return None


def _read_yaml(path: Path) -> dict[str, Any]:
    """Every scalar stays text, so that a flag such as 010 is passed as written."""
    if not path.is_file():
        return {}
    import yaml

    try:
        text = mend(path.read_bytes()).decode(errors="replace")
        table = yaml.load(text, yaml.BaseLoader) or {}
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise KitError(path, f"not valid YAML: {error.problem}", line) from None
    except (yaml.YAMLError, RecursionError):
        raise KitError(path, "not valid YAML") from None
    if not isinstance(table, dict):
        raise KitError(path, "must hold lines of `key: value`")
    return {key: value for key, value in table.items() if value not in ("~", "null")}


def _words(path: Path, table: dict[str, Any], key: str) -> list[str]:
    value = table.get(key, "")
    if isinstance(value, str):
        return value.split()
    if isinstance(value, list) and all(isinstance(word, str) for word in value):
        return value
    raise KitError(path, f"{key} must be words, or a list of them")


def _number(path: Path, name: str, text: object) -> float:
    try:
        if isinstance(text, str) and 0 <= float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise KitError(path, f"{name} must be followed by a number, 0 or more")


def _format(path: Path, config: dict[str, Any]) -> str:
    return " ".join(_words(path, config, "problem_format_version")) or "legacy"


def _refuse_unsupported(path: Path, config: dict[str, Any], kinds: list[str]) -> None:
    if (version := _format(path, config)) not in _FORMATS:
        raise KitError(path, f"problem_format_version {version} is not supported")
    for kind in kinds:
        if kind not in _KINDS:
            name = "scoring" if kind == "score" else kind
            note = " (with scores)" if name == "scoring" else ""
            raise KitError(path, f"{name} problems{note} are not supported")
    for folder in path.parent.glob("include/*"):
        if folder.name == "default" or folder.name.startswith("python3"):
            raise KitError(folder, "code included with a submission is not supported")
    if (folder := path.with_name("static_validator")).exists():
        raise KitError(folder, "static validators are not supported")


def _limits(path: Path, config: dict[str, Any]) -> dict[str, Any]:
    stated = config.get("limits") or {}
    if not isinstance(stated, dict):
        raise KitError(path, "limits must hold lines such as `memory: 1024`")
    limits = _SPECIFIED_DEFAULTS | {key: text for key, text in stated.items() if text}
    found = {
        _LIMITS[key]: _limit(path, f"limits.{key}", limits[key])
        for key in limits.keys() & _LIMITS.keys()
    }
    exported = path.with_name(".timelimit")  # by BAPCtools
    if "time_limit" not in found and exported.is_file():
        seconds = mend(exported.read_bytes()).decode(errors="replace")
        found["time_limit"] = _limit(exported, "the time limit", seconds)
    return found


def _limit(path: Path, name: str, text: object) -> float:
    with contextlib.suppress(KitError):
        if number := _number(path, name, text):
            return number
    raise KitError(path, f"{name} must be a number above 0")


def _validator(root: Path, config: dict[str, Any], kinds: list[str]) -> Path | None:
    is_legacy = _format(root / "problem.yaml", config).startswith("legacy")
    is_needed = "custom" in kinds or "interactive" in kinds
    folder = root / "output_validator"
    if not _contents(folder) and (is_needed or not is_legacy):
        folder = root / "output_validators"
        programs = _contents(folder)
        if len(programs) > 1 and all(path.is_dir() for path in programs):
            raise KitError(folder, "more than one output validator is not supported")
    if _contents(folder):
        return _entry_point(folder, bool(config.get("constants")))
    if is_needed:
        name = "output_validators" if is_legacy else "output_validator"
        raise KitError(
            root / "problem.yaml", f"needs a validator, but {name}/ has none"
        )
    return None


def _contents(folder: Path) -> list[Path]:
    paths = sorted(folder.iterdir()) if folder.is_dir() else []
    return [path for path in paths if not path.name.startswith((".", "__pycache__"))]


def _entry_point(folder: Path, has_constants: bool) -> Path:
    """The validator's file, or its folder if several sources make one program."""
    paths = _contents(folder)
    if len(paths) == 1 and paths[0].is_dir():
        return _entry_point(paths[0], has_constants)
    files = {path.name: path for path in paths if path.is_file()}
    for path in files.values():
        if has_constants and re.search(rb"\{\{[A-Za-z_][\w.]*\}\}", path.read_bytes()):
            raise KitError(path, "constants in a validator are not supported")
    if "build" in files:
        raise KitError(files["build"], "a validator's build script is not supported")
    for name in "run", "__main__.py", "main.py":
        if name in files:
            return files[name]
    scripts = [path for path in paths if path.suffix == ".py"]
    sources = [path for path in paths if path.suffix in (".c", ".cc", ".cpp", ".cxx")]
    if sources and not scripts:
        return folder if len(sources) > 1 else sources[0]
    if len(scripts + sources) == 1:
        return scripts[0]
    if scripts:
        raise KitError(
            folder, "can't tell which file is the validator; name it main.py"
        )
    if len(paths) == 1 and os.access(paths[0], os.X_OK):
        return paths[0]
    raise KitError(folder, "only validators in Python, C and C++ are supported")


def _only_judged(root: Path, suite: Suite) -> Suite:
    def matches(pattern: re.Pattern[str], path: "str | os.PathLike[str]") -> bool:
        return bool(pattern.fullmatch(Path(os.path.relpath(path, root)).as_posix()))

    paths = [case.input for case in suite.cases] + [Path(e.path) for e in suite.faults]
    strays = [
        (path, "not run; a package's cases are in data/sample and data/secret")
        for path in paths
        if not matches(_CASES, path)
    ]
    doubts = suite.doubts + strays
    return Suite(
        [case for case in suite.cases if matches(_CASES, case.input)],
        [fault for fault in suite.faults if matches(_CASES, fault.path)],
        [doubt for doubt in doubts if not matches(_KNOWN_TO_BE_NO_CASES, doubt[0])],
    )


class _Flags:
    """A case gets the problem's flags, and then its own or its nearest group's."""

    def __init__(self, root: Path, common: list[str], has_validator: bool) -> None:
        self.root, self.common, self.has_validator = root, common, has_validator
        self.read = functools.cache(_read_yaml)

    def applied(self, case: Case) -> Case:
        given = Path(os.path.abspath(case.input))
        path, arguments = self.nearest(given, "args")
        if arguments:
            raise KitError(path, "args for the solution are not supported")
        path, own = self.nearest(
            given, "output_validator_args", "output_validator_flags"
        )
        flags = self.common + own
        if self.has_validator:
            return case._replace(flags=tuple(flags))
        _comparison(self.root / "problem.yaml", self.common)  # to blame the right file
        return case._replace(comparison=_comparison(path, flags))

    def nearest(self, given: Path, *keys: str) -> tuple[Path, list[str]]:
        groups = [path for path in given.parents if self.root in path.parents]
        paths = [given.with_suffix(".yaml")]
        for group in groups or [self.root / "data/secret", self.root / "data"]:
            paths += [group / "test_group.yaml", group / "testdata.yaml"]
        for path in paths:
            for key in keys:
                if key in self.read(path):
                    return path, _words(path, self.read(path), key)
        return self.root / "problem.yaml", []


def _comparison(path: Path, flags: list[str]) -> Comparison:
    """What the default validator does under these flags."""
    fields: dict[str, Any] = {"ignore_case": True, "ascii_case": True}
    words = iter(" ".join(flags).split())
    for word in words:
        if word == "case_sensitive":
            fields["ignore_case"] = False
        elif word == "space_change_sensitive":
            fields["exact_spacing"] = True
        elif word in _TOLERANCES:
            tolerance = _number(path, word, next(words, None))
            fields |= dict.fromkeys(_TOLERANCES[word], tolerance)
        else:
            raise KitError(path, f"the default validator has no flag {word!r}")
    return Comparison(**fields)
