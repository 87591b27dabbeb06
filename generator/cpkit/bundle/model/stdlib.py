"""What the bundler knows of Python's own library, whichever Python runs cpkit."""

import functools
import re
from pathlib import Path
from typing import NamedTuple

TYPING = "__future__", "collections.abc", "typing"
# Python loads these before it looks in any folder, so a user's file never hides them.
UNHIDEABLE = set(
    "__future__ abc atexit builtins codecs encodings errno gc io itertools marshal os"
    " site stat sys time".split()
)
ONLY_PYPY = set("__pypy__ _continuation pypyjit".split())
ONLY_PYTHON_2 = set(
    "Queue StringIO __builtin__ cPickle cStringIO future_builtins thread".split()
)
_ACTS_ON_IMPORT = set(
    "__hello__ __phello__ antigravity idlelib readline rlcompleter site this".split()
)
# A Python can be built without these, although all that we surveyed had them.
_OPTIONAL = set("bz2 ctypes curses lzma sqlite3 ssl tkinter turtle".split())
_ENTRY = re.compile(r"([\w.]+)(?::(\d*)-(\d*))?(\??)(!?)")
_NEVER_REMOVED = 99
_USUAL = 11  # the version that decides whether a module's name counts as standard


class Presence(NamedTuple):
    """Where a module or a name exists. `stdlib.txt` explains its marks."""

    first: int  # minor versions of Python 3
    last: int
    patchy: bool  # some systems or implementations lack it even in those versions
    irregular: bool  # on some Python it exists, but `*` does not take it

    @property
    def everywhere(self) -> bool:
        return (self.first, self.last, self.patchy) == (0, _NEVER_REMOVED, False)

    @property
    def always_starred(self) -> bool:
        return self.everywhere and not self.irregular


def _parse(entry: str) -> tuple[str, Presence]:
    match = _ENTRY.fullmatch(entry)
    assert match
    name, first, last, patchy, irregular = match.groups()
    is_patchy = bool(patchy) or first == last == ""
    span = int(first or 0), int(last or _NEVER_REMOVED)
    return name, Presence(*span, is_patchy, bool(irregular))


_TABLE = Path(__file__).with_name("stdlib.txt").read_text("utf-8").splitlines()
_ROWS = {found[1]: row for row in _TABLE if (found := _ENTRY.match(row))}


@functools.cache
def _members(module: str) -> dict[str, Presence]:
    return dict(map(_parse, _ROWS.get(module, "").split()[1:]))


def presence(dotted: str) -> Presence | None:
    """Where a standard module, or a public name in one, exists; otherwise None."""
    if dotted in _ROWS:
        return _parse(_ROWS[dotted].partition(" ")[0])[1]
    module, _, name = dotted.rpartition(".")
    return _members(module).get(name)


# Without `site`, as on some judges, Python lacks the first six.
BUILTINS = frozenset(
    "copyright credits exit help license quit __build_class__ __debug__ __doc__"
    " __import__ __loader__ __name__ __package__ __spec__".split()
).union(_members("builtins"))


def is_stdlib(module: str) -> bool:
    """Whether a module is standard. One removed long ago, such as `parser`, is not."""
    found = presence(module.partition(".")[0])
    return found is not None and found.last >= _USUAL


def is_established(module: str) -> bool:
    """Whether a top-level module is standard, and was not added lately."""
    found = presence(module)
    return found is not None and found.first <= _USUAL <= found.last


def is_quiet(module: str) -> bool:
    """Whether importing a module does nothing that a program could notice."""
    return is_stdlib(module) and module.partition(".")[0] not in _ACTS_ON_IMPORT


def is_everywhere(module: str, name: str | None = None) -> bool:
    """Whether `import module`, or `from module import name`, works on every judge."""
    if module.startswith("_") or module.partition(".")[0] in _OPTIONAL:
        return False
    parts = [module, f"{module}.{name}"] if name else [module]
    return all(found and found.everywhere for found in map(presence, parts))


def is_submodule(dotted: str) -> bool:
    """Whether a name is a module that needs its own import, such as `urllib.parse`."""
    return "." in dotted and dotted in _ROWS and dotted != "os.path"


def star_names(module: str) -> dict[str, Presence] | None:
    """What `from module import *` may bind; None if only running it would tell."""
    return _members(module) or None
