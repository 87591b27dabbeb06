"""Prints the bundler's table of the standard library, from real interpreters.

    python tabulate.py COMMAND... > generator/cpkit/bundle/model/stdlib.txt

Give a command for every CPython from 3.6 on, then PyPys and one on Windows.
"""

import json
import shlex
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

HEADER = """\
# Python's standard library, as tests/bundle/survey found it on
# {}.
# A line is a module, then each name that `import *` takes from it somewhere.
#   name:9-   exists from 3.9 on; name:-8 up to 3.8; name:- in no CPython on Linux
#   name?     is missing, within those versions, on PyPy or on some system
#   name!     exists somewhere without being taken by `*`"""


class Report(NamedTuple):
    minor: int
    is_pypy: bool
    is_windows: bool
    modules: dict

    @property
    def is_reference(self):
        return not (self.is_pypy or self.is_windows)

    def __str__(self):
        name = "PyPy" if self.is_pypy else "Windows" if self.is_windows else "CPython"
        return f"{name} 3.{self.minor}"


def ask(command, wanted):
    script = Path(__file__).with_name("ask.py")
    said = subprocess.check_output(
        [*shlex.split(command), "-I", "-S", script], input=json.dumps(wanted).encode()
    )
    return Report(*json.loads(said.splitlines()[-1]))


def marks(having, among):
    """Where something exists: in which versions, and whether on all their builds."""
    minors = [report.minor for report in having if report.is_reference]
    known = [report.minor for report in among if report.is_reference]
    if not minors:
        return ":-"
    first = min(minors) if min(minors) > min(known) else ""
    last = max(minors) if max(minors) < max(known) else ""
    inside = [r for r in among if min(minors) <= r.minor <= max(minors)]
    doubt = "?" if any(report not in having for report in inside) else ""
    return f":{first}-{last}{doubt}" if first or last else doubt


def entry(module, name, reports):
    among = [report for report in reports if report.modules.get(module)]
    having = [r for r in among if name in r.modules[module]["present"]]
    taking = [r for r in among if name in r.modules[module]["starred"]]
    return name + marks(having, among) + ("" if having == taking else "!")


def main(commands):
    wanted = {}
    for report in [ask(command, {}) for command in commands]:
        for module, found in report.modules.items():
            if module in wanted or not report.is_pypy:
                wanted.setdefault(module, set()).update(
                    found["starred"] if found else []
                )
    wanted = {module: sorted(names) for module, names in sorted(wanted.items())}
    reports = [ask(command, wanted) for command in commands]
    print(HEADER.format(", ".join(map(str, reports))))
    for module, names in wanted.items():
        having = [report for report in reports if module in report.modules]
        entries = [entry(module, name, reports) for name in names]
        print(module + marks(having, reports), *entries)


if __name__ == "__main__":
    main(sys.argv[1:])
