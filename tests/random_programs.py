"""Random programs of several modules, whose few names collide in every way.

`python tests/random_programs.py FIRST LAST` checks those seeds, and prints a tally.
"""

import builtins
import random
import re
import sys
import tempfile
import traceback
import types
from pathlib import Path

from cpkit.bundle import Libraries
from cpkit.errors import KitError
from cpkit.workspace.build import Recipe

NAMES = ["a", "b", "MOD", "_p", "gcd", "sum", "pow", "a_a"]
MODULES = ["pk", "pk.a", "pk.two", "pk.sub", "pk.sub.deep", "solo"]
PACKAGES = {"pk", "pk.sub"}
EXPRESSIONS = [
    "{k}",
    "{k}",
    "{r}",
    "{r}",
    "({r}, {r})",
    "[{r} for {n} in ({k}, {r})]",
    "[({n} := {r}) for _ in (1,)]",
    "list({r} for {n} in [{r}])",
    "(lambda {n}={r}: ({r}, {r}))",
    "dict({n}={r})",
    "f'{{see({r})}}|{{see({r})=}}|{n}'",
    "({k} and ({n} := {k}))",
]
SIMPLE = [
    "{n} = {e}",
    "{n} = {e}",
    "{n} = {k}",
    "{n}: int = {e}",
    "{n}, {n} = {e}, {e}",
    "{n} += {k}",
    "{n} = {e}; {n} = {e}",
    "show({e})",
    "{m}.{n} = {e}",
    "del {n}",
    "{i}",
    "{i}",
]
COMPOUND = [
    "def {n}({n}={e}):\n{f}\n    return {e}",
    "def {n}() -> int:\n{f}\n    return {e}",
    "def {n}():\n    global {n}\n{f}\n    return {e}",
    "def {n}({n}={k}):\n    def inner():\n        nonlocal {n}\n{g}\n    inner()\n"
    "    return {e}",
    "@tag\ndef {n}():\n    return {e}",
    "class {n}:\n{b}\n    def get():\n        return {e}",
    "if {c}:\n{b}",
    "if {c}:\n{b}\nelse:\n{b}",
    "if __name__ == '__main__':\n{b}\nelse:\n{b}",
    "for {n} in ({k}, {k}):\n{b}",
    "try:\n    1 // {c}\nexcept ZeroDivisionError as {n}:\n{b}",
    "try:\n    {i}\nexcept ImportError:\n{b}",
    "try:\n    show({n})\nexcept NameError:\n    show('unbound')",
    "match {r}:\n    case {m}.{n}:\n{g}",
    "match [{k}, {e}]:\n    case [{n}, *{n}]:\n{g}",
]
IMPORTS = [
    "from {M} import {n}",
    "from {M} import {n}",
    "from {M} import {n} as {n}",
    "from {M} import {n}, {n}",
    "from {M} import *",
    "import {M}",
    "import {M}",
    "import {M} as alias",
    "from pk import two",
    "from . import two",
    "from .a import {n}",
    "from pk.absent import {n}",
    "from math import gcd",
    "from math import pow",
    "from math import *",
    "from operator import add as {n}",
]


class Writer:
    def __init__(self, rng):
        self.rng = rng
        self.names = rng.sample(NAMES, rng.randint(2, 5))
        self.modules = rng.sample(MODULES, rng.randint(1, 4))

    def fill(self, template, depth):
        writer = self

        class Holes(dict):
            def __missing__(self, hole):
                return writer.hole(hole, depth)

        return template.format_map(Holes())

    def hole(self, kind, depth):
        pick = self.rng.choice
        if kind in "bfg":
            count = self.rng.randint(0 if kind == "f" else 1, 2)
            block = [self.statement(depth + 1) for _ in range(count)]
            indent = " " * (8 if kind == "g" else 4)
            return "\n".join(indent + line for s in block for line in s.split("\n"))
        options = {
            "n": self.names,
            "M": self.modules,
            "m": [*self.modules, "alias", "two"],
            "k": [str(self.rng.randrange(1, 1000))],
            "c": ["0", "1"],
            "r": ["{n}", "{n}", "{n}", "{m}.{n}"],
            "e": EXPRESSIONS,
            "i": IMPORTS,
        }
        return self.fill(pick(options[kind]), depth)

    def statement(self, depth=0):
        """One that compiles, if it is for the top level."""
        while True:
            nests = self.rng.random() < (0.45, 0.2, 0)[depth]
            text = self.fill(self.rng.choice(COMPOUND if nests else SIMPLE), depth)
            try:
                return text if depth or compile(text, "", "exec") else ""
            except SyntaxError:
                continue

    def module(self, is_main):
        rng = self.rng
        body = [self.statement() for _ in range(rng.randint(1, 6))]
        body += [self.fill("{i}", 0) for _ in range(rng.randint(0, 2) + 3 * is_main)]
        rng.shuffle(body)
        known = rng.sample(
            self.names, rng.randint(0 if is_main else 1, len(self.names))
        )
        forms = ["{0} = {1}", "def {0}():\n    return {1}", "class {0}:\n    v = {1}"]
        head = [rng.choice(forms).format(name, rng.randrange(1000)) for name in known]
        head += [f"import {name}" for name in self.modules if rng.random() < 0.3]
        if not is_main and rng.random() < 0.2:
            head.append(f"__all__ = {known[:2]}")
        rng.shuffle(head)
        return head + body + [self.fill("show({r})", 0) for _ in range(6 * is_main)]


def see(value, depth=0):
    """All that a program could tell about a value, without addresses."""
    if depth > 3:
        return "..."
    if isinstance(value, types.FunctionType):
        return f"{value.__name__}() -> {see(value(), depth + 1)}"
    if isinstance(value, type):
        own = {k: v for k, v in vars(value).items() if not k.startswith("__")}
        return f"class {value.__name__} {see(own, depth + 1)}"
    if isinstance(value, dict):
        return see(sorted(value.items(), key=lambda item: item[0]), depth)
    if isinstance(value, list | tuple):
        return "[" + ", ".join(see(item, depth + 1) for item in value) + "]"
    return "module" if isinstance(value, types.ModuleType) else repr(value)


def execute(code, name, folder=None):
    """What a program shows, and the error that it ends with."""
    shown, error = [], None
    extras = {
        "see": see,
        "show": lambda value: shown.append(see(value)),
        "tag": lambda function: shown.append(function.__name__) or function,
    }
    vars(builtins).update(extras)
    before = sys.path[:], sys.dont_write_bytecode, sys.getrecursionlimit()
    sys.path[:0], sys.dont_write_bytecode = [str(folder)] * bool(folder), True
    sys.setrecursionlimit(len(traceback.extract_stack()) + 200)
    try:
        exec(compile(code, name, "exec"), {"__name__": "__main__"})
    except Exception as raised:
        error = raised
    sys.path[:], sys.dont_write_bytecode = before[:2]
    sys.setrecursionlimit(before[2])
    for cached in [path for path in sys.path_importer_cache if str(folder) in path]:
        del sys.path_importer_cache[cached]
    for module in MODULES:
        sys.modules.pop(module, None)
    for extra in extras:
        delattr(builtins, extra)
    return shown, error


def invent(seed, folder):
    """A program's files, each a list of statements. The solution comes first."""
    writer = Writer(random.Random(seed))
    files = {folder / "main.py": writer.module(is_main=True)}
    for name in writer.modules:
        stem = name.replace(".", "/") + "/__init__" * (name in PACKAGES)
        files[folder / f"{stem}.py"] = writer.module(is_main=False)
    for path in files:
        save(files, path)
    return files


def save(files, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(statement + "\n" for statement in files[path]))


def delete(files, path, line):
    owners = [i for i, text in enumerate(files[path]) for _ in text.split("\n")]
    del files[path][owners[line - 1]]
    save(files, path)


def make_run(files):
    """Delete the statements that fail, and return what the rest shows."""
    main = next(iter(files))
    while True:
        shown, error = execute(main.read_text(), str(main), main.parent)
        if error is None:
            return shown
        frames = list(traceback.walk_tb(error.__traceback__))
        places = [(Path(frame.f_code.co_filename), line) for frame, line in frames]
        delete(files, *[place for place in places if place[0] in files][-1])


def check(seed):
    """Compare a program with its bundle, after deleting any line that is refused.

    Returns the refusals. Most are for a missing name in a function that never runs.
    """
    refusals, bundle = [], None
    with tempfile.TemporaryDirectory() as scratch:
        files = invent(seed, Path(scratch).resolve())
        while bundle is None:
            expected = make_run(files)
            try:
                bundle = Recipe(next(iter(files)), Libraries()).bundle().decode()
            except KitError as refusal:
                line, reason = re.search(r"\.py:(\d+): (.*)", str(refusal)).groups()
                assert "flat code" not in reason, f"seed {seed}: {refusal}"
                refusals.append(reason)
                delete(files, Path(refusal.path), int(line))
        sources = "".join(f"-- {path} --\n{path.read_text()}" for path in files)
    actual = execute(bundle, "bundle.py")
    story = f"seed {seed}\n{sources}-- bundle --\n{bundle}{actual}\n{expected}"
    assert actual == (expected, None), story
    return refusals


if __name__ == "__main__":
    results = [check(seed) for seed in range(int(sys.argv[1]), int(sys.argv[2]))]
    print(f"{len(results)} agree, {sum(map(bool, results))} after losing refused lines")
