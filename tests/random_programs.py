"""Random programs of several modules, whose few names collide in every way.

`python tests/random_programs.py FIRST LAST` checks those seeds, and prints a tally.
"""

import collections
import contextlib
import json
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from cpkit.bundle import Draft, Libraries, formatted
from cpkit.errors import KitError
from support import INTERPRETERS, find_python

PLAIN_NAMES = ["a", "b", "MOD", "_p", "a_a", "sum", "pow", "input", "range"]
# What `*` takes on some Pythons only, and builtins that only some have.
CHANGING_NAMES = "gcd lcm comb cache pairwise Set Match anext breakpoint".split()
# Spellings that mean something to the bundler when they are the library's.
SPECIAL_NAMES = (
    "TYPE_CHECKING cast overload final type fields shelve pickle inspect enum dataclass"
    " NamedTuple suppress globals eval f_locals signature property ImportError"
).split()
NAMES = PLAIN_NAMES + CHANGING_NAMES + SPECIAL_NAMES
STANDARD = (
    "math math fractions functools itertools collections typing typing re".split()
)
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
    "f'{{_see({r})}}|{{_see({r})=}}|{n}'",
    "({k} and ({n} := {k}))",
    "{n}({k}, {k})",
]
SIMPLE = [
    "{n} = {e}",
    "{n} = {e}",
    "{n} = {k}",
    "{n}: int = {e}",
    "{n}, {n} = {e}, {e}",
    "{n} += {k}",
    "{n} = {e}; {n} = {e}",
    "_show({e})",
    "{m}.{n} = {e}",
    "del {n}",
    "{i}",
    "{i}",
    "{i}",
]
COMPOUND = [
    "def {n}({n}={e}):\n{f}\n    return {e}",
    "def {n}() -> int:\n{f}\n    return {e}",
    "def {n}():\n    global {n}\n{f}\n    return {e}",
    "def {n}({n}={k}):\n    def inner():\n        nonlocal {n}\n{g}\n    inner()\n"
    "    return {e}",
    "@_tag\ndef {n}():\n    return {e}",
    "class {n}:\n{b}\n    def get():\n        return {e}",
    "if {c}:\n{b}",
    "if {c}:\n{b}\nelse:\n{b}",
    "if __name__ == '__main__':\n{b}\nelse:\n{b}",
    "for {n} in ({k}, {k}):\n{b}",
    "try:\n    1 // {c}\nexcept ZeroDivisionError as {n}:\n{b}",
    "try:\n    {i}\nexcept ImportError:\n{b}",
    "try:\n    _show({n})\nexcept NameError:\n    _show('unbound')",
    "try:\n    {n}\nexcept NameError:\n    {n} = {e}",
    "try:\n    from {S} import {n}\nexcept ImportError:\n    def {n}(*a): return {e}",
    "if {n}:\n{b}\nelse:\n{b}",
    "if {c}:\n    {n} = {e}",
    "import sys\nif sys.version_info < (3,):\n    from future_builtins import *\n{b}",
    "import sys\nif sys.version_info >= (3, 9):\n{b}\nelse:\n{b}",
    "def {n}(*given):\n    return given, {e}",
    "@{n}\ndef {n}():\n    return {e}",
    "class {n}:\n    def make(v=0):\n{h}\n        return {e}\n    {n} = make({e})",
    "class {n}:\n    @{n}\n    def get():\n        return {e}",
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
    "from {M} import *",
    "from {S} import {n}",
    "from {S} import *",
    "from {S} import *",
    "from {S} import *",
    "from operator import add as {n}",
]


class Writer:
    def __init__(self, rng):
        self.rng = rng
        pools = [PLAIN_NAMES, CHANGING_NAMES, SPECIAL_NAMES]
        drawn = [rng.choice(rng.choice(pools)) for _ in range(rng.randint(2, 5))]
        self.names = list(dict.fromkeys(drawn))
        self.is_modern = rng.random() < 0.25  # the others' syntax is that of 3.6
        self.modules = rng.sample(MODULES, rng.randint(1, 4))

    def fill(self, template, depth):
        writer = self

        class Holes(dict):
            def __missing__(self, hole):
                return writer.hole(hole, depth)

        return template.format_map(Holes())

    def hole(self, kind, depth):
        pick = self.rng.choice
        if kind in "bfgh":
            count = self.rng.randint(0 if kind in "fh" else 1, 2)
            block = [self.statement(depth + 1) for _ in range(count)]
            indent = " " * (8 if kind in "gh" else 4)
            return "\n".join(indent + line for s in block for line in s.split("\n"))
        options = {
            "n": self.names,
            "M": self.modules,
            "S": STANDARD,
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
            if not self.is_modern and re.search(r":=|=}|^ *match ", text, re.M):
                continue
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
        forms = ["{0} = {1}", "def {0}(*_):\n    return {1}", "class {0}:\n    v = {1}"]
        head = [rng.choice(forms).format(name, rng.randrange(1000)) for name in known]
        head += [f"import {name}" for name in self.modules if rng.random() < 0.3]
        if not is_main and rng.random() < 0.2:
            head.append(f"__all__ = {known[:2]}")
        rng.shuffle(head)
        return head + body + [self.fill("_show({r})", 0) for _ in range(6 * is_main)]


class Python:
    """An interpreter that stays up, since each program is run many times."""

    def __init__(self, path):
        runner = Path(__file__).with_name("random_runner.py")
        pipes = dict.fromkeys(["stdin", "stdout"], subprocess.PIPE)
        self.process = subprocess.Popen([path, "-IBS", runner], text=True, **pipes)

    def run(self, path):
        print(path, file=self.process.stdin, flush=True)
        if report := self.process.stdout.readline():
            return json.loads(report)
        # CPython 3.6 aborts when a program catches too many stack overflows.
        self.process.communicate()
        self.__init__(self.process.args[0])
        return [[], ["aborted", []]]


@contextlib.contextmanager
def extremes():
    """The oldest and the newest CPython that are here."""
    found = [find_python(name) for name in INTERPRETERS if name.startswith("c")]
    paths = list(filter(None, found))
    pythons = [Python(path) for path in (paths[0], paths[-1])]
    yield pythons
    for python in pythons:
        python.process.communicate()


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


def make_run(files, python):
    """Delete the statements that fail under an interpreter."""
    while error := python.run(next(iter(files)))[1]:
        places = [(Path(name), line) for name, line in error[1]]
        own = [place for place in places if place[0] in files]
        delete(files, *(own[-1] if own else (next(iter(files)), 1)))


def compare(files, pythons, label):
    """Hold a program against its bundle, after deleting any line that is refused.

    Returns the refusals, and on how many of the interpreters the source ran.
    """
    main, refusals, text = next(iter(files)), [], None
    # Made to run on one Python, it may or may not run on the other.
    able = [p for p in pythons if not syntax_errors(files, p)]
    while text is None:
        make_run(files, able[0])
        try:
            text = formatted(Draft(main, Libraries()))
        except KitError as refusal:
            line, reason = re.search(r"\.py:(\d+): (.*)", str(refusal)).groups()
            assert "flat code" not in reason, f"{label}: {refusal}"
            refusals.append(reason)
            delete(files, Path(refusal.path), int(line))
    bundle = main.parent / "alone" / "bundle.py"
    save({bundle: [text]}, bundle)
    sources = "".join(f"-- {path} --\n{path.read_text()}" for path in files)
    compared = 0
    for python in able:
        shown, error = python.run(main)
        if not error:
            actual = python.run(bundle)
            story = f"{label}\n{sources}-- bundle --\n{text}{actual}\n{shown}"
            assert actual == [shown, None], f"{python.process.args[0]}: {story}"
            compared += 1
    return refusals, compared


def syntax_errors(files, python):
    """The error, if any, from merely compiling the files."""
    texts = [path.read_text() for path in files]
    probe = next(iter(files)).parent / "alone" / "probe.py"
    save({probe: [f"for text in {texts!r}: compile(text, '', 'exec')"]}, probe)
    return python.run(probe)[1]


def check(seed, pythons):
    with tempfile.TemporaryDirectory() as scratch:
        files = invent(seed, Path(scratch).resolve())
        return compare(files, pythons[:: -1 if seed % 2 else 1], f"seed {seed}")


def main(first, last):
    results = []
    with extremes() as pythons:
        for seed in range(first, last):
            try:
                results.append(check(seed, pythons))
            except AssertionError as story:
                print(story, flush=True)
    wrong = last - first - len(results)
    refused = [reasons for reasons, _ in results if reasons]
    both = sum(compared == 2 for _, compared in results)
    print(f"{wrong} wrong. {len(results)} agree, {both} of them on both Pythons.")
    print(f"{len(refused)} ({len(refused) / len(results):.1%}) first lost a line:")
    words = re.compile(
        rf"'.*?'|\b({'|'.join(set(NAMES) - {'a'})}|pk|solo|alias|two)\b[\w.]*"
    )
    kinds = (words.sub("X", reasons[0].partition(";")[0]) for reasons in refused)
    for kind, count in collections.Counter(kinds).most_common():
        print(f"{count:6} {kind}")
    return bool(wrong)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
