"""Code that the bundler refuses. Once rewritten as it says, the bundle prints 3."""

import pytest

from cpkit.bundle import Draft, Libraries, Target
from cpkit.errors import KitError
from support import answer, find_python, write_files

F = "from m import f\nprint(f())\n"
THREE = "def f():\n    return 3\n"
LATE = "def g():\n    import a\n    return a.X\nprint(g())\n"
SOMETIMES = "import sys\nif len(sys.argv) > 9:\n    X = 1\n"
BUILTIN_PATCH = "import builtins\nbuiltins.abs = lambda x: 3\ndef f(): return abs(1)\n"
ON_PATH = "__path__.append(os.path.join(os.path.dirname(__file__), 'more'))\n"

# The advice, the files, and the edits that follow it: (file, old text, new text).
REWRITES = [
    (
        "split it up",
        {"main": F, "m": "def f(): return 3" + "+0" * 500},
        [("m", "3" + "+0" * 500, "(3" + "+0" * 250 + ")+(0" + "+0" * 249 + ")")],
    ),
    (
        "use the full name",
        {"main": "from .m import f\nprint(f())", "m": THREE},
        [("main", ".m", "m")],
    ),
    (
        "pass what it needs as arguments",
        {"main": "N = 3\n" + F, "m": "from __main__ import N\ndef f(): return N"},
        [("m", "from __main__ import N\ndef f()", "def f(N)"), ("main", "f()", "f(N)")],
    ),
    (
        "rename the variable",
        {
            "main": "from p import X\nprint(X.f())",
            "p/__init__": SOMETIMES,
            "p/X": THREE,
        },
        [("p/__init__", "X", "Y")],
    ),
    (
        "list the names",
        {
            "main": F,
            "m": "try: from absent import *\nexcept ImportError: pass\n" + THREE,
        },
        [("m", "*", "g")],
    ),
    (
        "import each other late; list the names",
        {"main": LATE, "a": "X = 3\nimport b", "b": "from a import *\nassert X"},
        [("b", "*", "X")],
    ),
    (
        "* may or may not bring abs; list the names",
        {
            "main": "abs = len\nfrom m import *\nprint(abs(-3))",
            "m": "import sys\nif len(sys.argv): abs = abs",
        },
        [("main", "*", "abs")],
    ),
    (
        "write it as a plain list of strings",
        {"main": "from m import *\nprint(f())", "m": THREE + "__all__ = dir()"},
        [("m", "dir()", "['f']")],
    ),
    (
        "import os, and write " + ON_PATH.strip().replace("'more'", "FOLDER"),
        {
            "main": "from p.m import f\nprint(f())",
            "p/__init__": "__path__.append(__file__[:-11] + input())\n",
            "p/more/m": THREE,
        },
        [
            (
                "p/__init__",
                "__path__.append(__file__[:-11] + input())",
                "import os\n" + ON_PATH,
            )
        ],
    ),
    (
        "it is in snippets.recurrence",
        {"main": "from snippets import nth_term\nprint(nth_term([1, 1], [0, 1], 4))"},
        [("main", "snippets", "snippets.recurrence")],
    ),
    (
        "did you mean snippets.matrix?",
        {"main": "from snippets.matrx import mat_pow\nprint(mat_pow([[3]], 1)[0][0])"},
        [("main", "matrx", "matrix")],
    ),
    (
        "did you mean three?",
        {"main": "from m import thre as x\nprint(x)", "m": "three = 3"},
        [("main", "thre", "three")],
    ),
    ("'f' from 'm'; define it there", {"main": F, "m": "#"}, [("m", "#", THREE)]),
    (
        "of that module; define it there",
        {"main": "import m\nprint(m.f())", "m": "#"},
        [("m", "#", THREE)],
    ),
    (
        "define it in the module",
        {"main": F, "m": "def __getattr__(name): return lambda: 3\n#"},
        [("m", "#", THREE)],
    ),
    (
        "check the name, as p is ",
        {"main": "from p.n import f\nprint(f())", "p/__init__": "", "p/m": THREE},
        [("main", "p.n", "p.m")],
    ),
    (
        "import it outside the class",
        {"main": "class A:\n    import m\n    x = m.f()\nprint(A.x)", "m": THREE},
        [("main", "class A:\n    import m", "import m\nclass A:")],
    ),
    (
        "give X a first value in that module",
        {"main": "import m\nm.X = 3\nfrom m import *\nprint(X)", "m": "#"},
        [("m", "#", "X = 0")],
    ),
    (
        "start it as None there, and test for None instead of trying the import",
        {
            "main": "try: from m import X\nexcept ImportError: X = 3\nprint(X)",
            "m": SOMETIMES,
        },
        [
            ("m", "import sys", "import sys\nX = None"),
            ("main", "try: ", ""),
            ("main", "except ImportError", "if X is None"),
        ],
    ),
    (
        "start it as None and test for that",
        {
            "main": "import m\ntry: x = m.X\nexcept AttributeError: x = 3\nprint(x)",
            "m": SOMETIMES,
        },
        [
            ("m", "import sys", "import sys\nX = None"),
            ("main", "try: ", ""),
            ("main", "except AttributeError", "if x is None"),
        ],
    ),
    (
        "move the import up",
        {
            "main": "def g():\n    x = f()\n    from m import f\n    return x\n"
            "print(g())",
            "m": THREE,
        },
        [("main", "x = f()\n    from m import f", "from m import f\n    x = f()")],
    ),
    (
        "import it at the top of the file",
        {
            "main": "if id(0): import m\ntry: print(m.f())\nexcept NameError: pass",
            "m": THREE,
        },
        [("main", "if id(0): ", "")],
    ),
    (
        "write the value out",
        {"main": F, "m": "def f(): return len(__file__[-3:])"},
        [("m", "__file__", "'m.py'")],
    ),
    (
        "move this line to the solution",
        {"main": "from m import x\nprint(x)", "m": "x = len(__file__[-3:])"},
        [("main", "from m import x", "x = len(__file__[-3:])")],
    ),
    (
        "write `module.name`",
        {"main": "import m\nprint(getattr(m, 'f')())", "m": THREE},
        [("main", "getattr(m, 'f')", "m.f")],
    ),
    (
        "give other things other names",
        {"main": "m = 1\nif id(0): import m\nprint(m.real)", "m": "real = 3"},
        [("main", "m = 1", "n = 1")],
    ),
    (
        "use an import statement",
        {"main": "import n\nm = __import__('m')\nprint(m.f())", "m": THREE, "n": ""},
        [("main", "m = __import__('m')", "import m")],
    ),
    (
        "import the module, and assign to `module.name`",
        {
            "main": "from unittest.mock import patch\npatch('m.X', 3).start()\n" + F,
            "m": "X = 1\ndef f(): return X",
        },
        [("main", "patch('m.X', 3).start()", "import m\nm.X = 3")],
    ),
    (
        "eval(text, {})",
        {"main": F, "m": "def f(): return eval('1 + 2')"},
        [("m", "2')", "2', {})")],
    ),
    (
        "exec(text, {'N': N})",
        {"main": "import m", "m": "N = 3\nexec('print(N)')"},
        [("m", "')", "', {'N': N})")],
    ),
    (
        "rename them; use a dict of your own",
        {"main": F, "m": "N = 3\ndef f(): return globals()['N']"},
        [("m", "globals()", "{'N': N}")],
    ),
    (
        "move this call to the solution",
        {"main": F, "m": THREE + "import timeit\ntimeit.timeit(f, number=1)"},
        [
            ("m", "import timeit\ntimeit.timeit(f, number=1)", ""),
            ("main", "print", "import timeit\ntimeit.timeit(f, number=1)\nprint"),
        ],
    ),
    (
        "list what you need in a dict of your own",
        {"main": "from m import N\nprint(dict(globals())['N'])", "m": "N = 3"},
        [("main", "globals()", "{'N': N}")],
    ),
    (
        "write `from ... import name` instead",
        {"main": "import m\nprint(eval('m.f()'))", "m": THREE},
        [("main", "import m", "from m import f"), ("main", "m.f", "f")],
    ),
    (
        "pass the value explicitly",
        {
            "main": "N = 3\n" + F,
            "m": "import sys\ndef f(): return sys._getframe(1).f_globals['N']",
        },
        [
            ("m", "(): return sys._getframe(1).f_globals['N']", "(N): return N"),
            ("main", "f()", "f(N)"),
        ],
    ),
    (
        "once it is renamed; give one of the two another name",
        {
            "main": "import m, pickle\nf = pickle.dumps(m.f)\nprint(pickle.loads(f)())",
            "m": THREE,
        },
        [("main", "f = ", "g = "), ("main", "(f)", "(g)")],
    ),
    (
        "variable named A; give one of the two another name",
        {
            "main": "def g():\n    global A\n    A = 3\nimport hooks\n"
            "hooks.ALL.append(g)\nimport m\nprint(A * m.A.x)",
            "hooks": "ALL = []",
            "m": "from hooks import ALL\nclass A:\n    x = len([g() for g in ALL])",
        },
        [("m", "class A", "class B"), ("main", "m.A", "m.B")],
    ),
    (
        "rename one of the two variables yourself",
        {
            "main": "from m import A\nx = 0\nprint(A.x + x)",
            "m": "x = 2\nclass A:\n    x += 1",
        },
        [("main", "x = 0", "y = 0"), ("main", "+ x", "+ y")],
    ),
    (
        "rename the solution's",
        {"main": "from m import f\nabs = 0\nprint(f() + abs)", "m": BUILTIN_PATCH},
        [("main", "abs", "zero")],
    ),
    (
        "uncovers the builtin; use another name",
        {
            "main": "from m import x\nabs = 0\nprint(x + abs)",
            "m": "abs = -3\ny = abs\ndel abs\nx = abs(y)",
        },
        [("m", "abs = -3\ny = abs\ndel abs", "z = -3\ny = z\ndel z")],
    ),
    (
        "use a loop",
        {"main": "import m\n[0 for m.X in [3]]\nprint(m.X)", "m": "X = 0"},
        [("main", "[0 for m.X in [3]]", "for m.X in [3]: pass")],
    ),
]


def refusal(folder, target=None):
    with pytest.raises(KitError) as caught:
        Draft(folder / "main.py", Libraries(), target)
    return str(caught.value)


def printed(folder, target=None, **how):
    draft = Draft(folder / "main.py", Libraries(), target)
    assert draft.warnings == []
    return answer(write_files(folder / "alone", {"b.py": draft.text}) / "b.py", **how)


@pytest.mark.parametrize("advice, files, edits", REWRITES, ids=[r[0] for r in REWRITES])
def test_rewrite(advice, files, edits, tmp_path):
    write_files(tmp_path, {f"{name}.py": text for name, text in files.items()})
    assert advice in refusal(tmp_path)
    for name, old, new in edits:
        path = tmp_path / f"{name}.py"
        path.write_text(path.read_text().replace(old, new))
    assert printed(tmp_path) == "3\n"


@pytest.mark.parametrize(
    "first_line, encoding",
    [
        ("", "utf-16"),
        ("\n", "cp1252"),
        ("# é", "cp1252"),
        ("# coding: ascii", "utf-8"),
        ("# coding: nope", "utf-8"),
        ("# coding: latin-1", "utf-8-sig"),
    ],
)
def test_save_as_utf_8(first_line, encoding, tmp_path):
    text = f"{first_line}\nprint(len('été'))\n"
    advice = refusal(write_files(tmp_path, {"main.py": text.encode(encoding)}))
    assert "save it as UTF-8" in advice
    if "with no `# coding` line" in advice:
        text = text.partition("\n")[2]
    assert printed(write_files(tmp_path, {"main.py": text})) == "3\n"


def test_pure_python_in_place_of_a_compiled_module(tmp_path):
    write_files(tmp_path, {"main.py": F, "m.so": ""})
    assert "use a pure-Python one" in refusal(tmp_path)
    (tmp_path / "m.so").unlink()
    assert printed(write_files(tmp_path, {"m.py": THREE})) == "3\n"


@pytest.mark.parametrize(
    "old, new", [("cpython3.6", "cpython3.8"), ("pypy3.6", "pypy")]
)
def test_syntax_that_the_target_lacks(old, new, tmp_path, need):
    implementation = old.removesuffix("3.6")
    write_files(tmp_path, {"main.py": "print(n := 3)"})
    advice = refusal(tmp_path, Target(implementation, (3, 6)))
    assert "needs Python 3.8" in advice and "another way, or set a newer" in advice
    python = need(new, find_python(new))
    assert printed(tmp_path, Target(implementation, (3, 8)), python=python) == "3\n"
    write_files(tmp_path, {"main.py": "n = 3\nprint(n)"})
    python = need(old, find_python(old))
    assert printed(tmp_path, Target(implementation, (3, 6)), python=python) == "3\n"
