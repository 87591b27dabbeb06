"""Names that nothing defines, and unguarded uses of the standard library."""

import pytest

from cpkit.bundle import Draft, Libraries, Target
from support import run_python, write_files

TARGETS = [None, Target("pypy", (3, 10))]


def draft(folder, main, library="", target=None):
    write_files(folder, {"main.py": main, "m.py": library, "debug.py": ""})
    return Draft(folder / "main.py", Libraries(local=["debug"]), target)


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize(
    "main",
    [
        "print(typo)",
        "from math import *\nprint(gcd(1, 2), typo)",
        "print(f'{typo}')",
        "typo += 1",
        "def f(): typo += 1\nf()",
        "def f(n): return n and f(n - 1) or typo\nf(1)",
        "def f(): global typo; return typo\nf()",
        "def f(): typo = 1\nf(); typo",
        "class A:\n    typo = 1\n    def f(self): return typo\nA().f()",
        "[typo for typo in 'a']; typo",
        "try: typo\nexcept KeyError: pass",
        "from typing import *\nif TYPE_CHECKING: import typo\ntypo.f()",
    ],
)
def test_a_name_that_python_does_not_find(main, target, tmp_path):
    found = draft(tmp_path, main, target=target).undefined_names()
    assert [name for _, _, name in found] == ["typo"]
    assert b"'typo'" in run_python(tmp_path / "main.py").stderr


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize(
    "main",
    [
        "from numpy import *\nzeros(1)",
        "exec('x = 1')\nx",
        "eval('(x := 1)')\nx",
        "globals()['x'] = 1\nx",
        "locals().update(x=1)\nx",
        "import sys\nsetattr(sys.modules[__name__], 'x', 1)\nx",
        "import builtins\nbuiltins.x = 1\nx",
        "__builtins__.x = 1\nx",
        "__import__('builtins').x = 1\nx",
        "def f():\n    global x\n    x = 1\nf(); x",
        "def f():\n    x = 0\n    def g():\n        nonlocal x\n        x += 1\nf()",
        "x = 0\ndef f(): x += 1\nprint(f)",
        "try: from debug import *\nexcept ImportError: pass\nif input(): show()",
        "try: input = raw_input\nexcept NameError: pass",
        "try: HOME; known = 1\nexcept NameError: known = 0\nif known: HOME",
        "import sys\nif sys.version_info[0] < 3: range = xrange",
        "import sys\ndef old(): return unicode\nif sys.version_info < (3,): old()",
        "def f(x: Absent) -> 'Absent': y: Absent = x\nf(1)",
        "from dataclasses import *\n@dataclass\nclass A: x: 'list[Absent]'\nA(1)",
        "class A:\n    def f(self): return __class__\nprint(A, __file__, exit)",
        "def unused(): typo\nprint()",
    ],
)
def test_no_name_is_reported_in_doubt(main, target, tmp_path):
    assert draft(tmp_path, main, target=target).undefined_names() == []


def test_an_undefined_name_has_the_users_file_and_line(tmp_path):
    library = "_own = 1; b = 2\n\ndef f(x: int):\n    return n\n"
    main = "from m import *\nn = 1\nprint(f(b), _own)\n"
    assert draft(tmp_path, main, library).undefined_names() == [
        (tmp_path / "m.py", 4, "n"),
        (tmp_path / "main.py", 3, "_own"),
    ]


@pytest.mark.parametrize(
    "main, expected",
    [
        ("import os\nos.fork()", ["1 os", "2 os.fork"]),
        ("import os as o\no.path.sep", ["1 os", "2 os.path", "2 os.path.sep"]),
        ("from os import fork as f\nf()", ["1 os", "1 os.fork", "2 os.fork"]),
        ("from os import *\nfork()", ["1 os", "2 os.fork"]),
        ("from resource import *\nprint()", ["1 resource"]),
        ("def f():\n    import fcntl; fcntl.flock\nf()", ["2 fcntl", "2 fcntl.flock"]),
        ("import os\ntry: os.fork()\nexcept OSError: pass", ["1 os", "2 os.fork"]),
        ("import resource, numpy\nprint(numpy.e)", []),  # an unused import is dropped
    ],
)
def test_unguarded_uses(main, expected, tmp_path):
    found = draft(tmp_path, main).unguarded_uses()
    assert [f"{line} {name}" for _, line, name in found] == expected


def test_a_use_through_a_librarys_import(tmp_path):
    found = draft(
        tmp_path, "from m import *\nos.fork()", "\nimport os"
    ).unguarded_uses()
    assert found == [(tmp_path / "m.py", 2, "os"), (tmp_path / "main.py", 2, "os.fork")]


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize(
    "main",
    [
        "try: os.fork()\nexcept AttributeError: pass",
        "try: import resource; resource.error\nexcept ImportError: pass",
        "try: import resource\nexcept: resource = None\nif resource: resource.error",
        "if sys.platform != 'win32': os.fork()",
        "if not sys.platform.startswith('win'): import resource; resource.error",
        "UNIX = os.name == 'posix'\nUNIX and os.fork()",
        "from platform import system\nif system() == 'Linux': os.fork()",
        "if hasattr(os, 'wait'): os.fork()",
        "def f():\n    if os.name == 'nt': return\n    os.fork()\nf()",
        "def f(): os.fork()\ndef g(): f(); g()\nif os.name != 'nt': g()",
        "os.fork = print",
    ],
)
def test_guarded_uses(main, target, tmp_path):
    found = draft(tmp_path, f"import os, sys\n{main}", target=target).unguarded_uses()
    assert [name for _, _, name in found if "fork" in name or "resource" in name] == []
