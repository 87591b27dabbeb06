import pytest

from support import cpkit, error_line, write_files

MAIN = "from m import f\nprint(f())\n"
REFUSALS = {
    "syntax": (MAIN, "x = 1\ndef f(:\n", "m.py:2: syntax error"),
    "stray return": (MAIN, "return 1\n", "m.py:1: syntax error"),
    "missing module": ("\nimport snippets.absent\n", "", "main.py:2: no module named"),
    "missing name": (MAIN, "g = 1\n", "main.py:1: cannot import name 'f'"),
    "missing attribute": ("import m\nm.f()\n", "", "main.py:2: m.f is not a variable"),
    "relative": ("from . import m\n", "", "main.py:1: this relative import"),
    "too large": (MAIN, "#" * 2_000_001, "m.py: larger than 2,000,000 bytes"),
    "deep sum": (MAIN, "f = " + "+".join("1" * 500), "m.py:1: the code nests"),
    "endless sum": (MAIN, "f = " + "+".join("x" * 200_000), "m.py: the code nests"),
    "deep brackets": (MAIN, "f = " + "(" * 999 + ")" * 999, "m.py:1: syntax error"),
    "utf-16": (MAIN, "f = 1\n".encode("utf-16"), "m.py: holds NUL bytes"),
    "latin-1": (MAIN, b"\n\nf = '\xe9'\n", "m.py:3: not utf-8"),
    "unknown coding": (MAIN, "# coding: nope\n", "m.py:1: unknown encoding"),
    "module passed": ("import m\nprint(m)\n", "", "main.py:2: the module m is used"),
    "module or not": (
        "m = 1\nif input(): import m\nprint(m.real)\n",
        "real = 2\n",
        "main.py:3: the module m",
    ),
    "globals": (MAIN, "def f():\n    return globals()\n", "m.py:2: globals reaches"),
    "exec": (MAIN, "exec('x = 1')\ndef f(): pass\n", "m.py:1: exec reaches"),
    "eval as a value": (MAIN, "f = eval\n", "m.py:1: eval reaches"),
    "listing globals": (MAIN + "print(list(globals()))\n", "f = 1\n", "main.py:3: glo"),
    "import_module": (
        "import importlib, m\nimportlib.import_module('m')\n",
        "",
        "main.py:2: importlib.import_module finds",
    ),
    "sys.modules": (MAIN, "import sys\nf = sys.modules[__name__]\n", "m.py:2: sys.mod"),
    "__file__": (MAIN, "def f():\n    return __file__\n", "m.py:2: an inlined module"),
    "__module__": (MAIN + "print(f.__module__)\n", "f = len\n", "main.py:3: a bundle"),
    "__main__": (MAIN, "import __main__\n", "m.py:1: imports the solution"),
    "unknown star": (MAIN, "from numpy import *\n", "m.py:1: cannot tell what *"),
    "computed __all__": ("from m import *\n", "__all__ = dir()\n", "m.py:1: __all__"),
    "class or global": (
        MAIN + "x = 0\n",
        "x = 1\nclass f:\n    x += 1\n",
        "m.py:3: x has to be renamed",
    ),
    "pickled": (
        "import m, pickle\nf = pickle.dumps(m.f)\n",
        "def f(): pass\n",
        "m.py:1: pickle could not find f",
    ),
    "patched by name": (
        "import m\nfrom unittest.mock import patch\npatch('m.X', 2).start()\n",
        "X = 1\n",
        "main.py:3: unittest.mock.patch finds",
    ),
    "module __getattr__": (MAIN, "def __getattr__(n): pass\n", "m.py:1: a bundle can"),
    "failure caught further out": (
        "try: import m\nexcept ImportError: print(1)\n",
        "from m import f\nf = 1\n",
        "m.py:1: m only sometimes defines f",
    ),
    "probed module": (
        "if input(): import m\ntry: m.f()\nexcept NameError: pass\n",
        "def f(): print(1)\n",
        "main.py:2: the module m may not have been imported",
    ),
}


@pytest.mark.parametrize("name", REFUSALS)
def test_refusal_is_one_line_and_keeps_the_old_bundle(name, tmp_path):
    main, module, expected = REFUSALS[name]
    write_files(tmp_path, {"main.py": main, "m.py": module, "out.py": "old"})
    done = cpkit("bundle", "main.py", "-o", "out.py", "--force", cwd=tmp_path)
    assert error_line(done).startswith(expected)
    assert (tmp_path / "out.py").read_text() == "old"


@pytest.mark.parametrize(
    "statement, advice",
    [
        ("from snippets.short import mat_powers", "it is in snippets.matrix"),
        ("from snippets import nth_term", "snippets.recurrence and snippets.short"),
        ("from snippets import matrx", "did you mean snippets.matrix?"),
        ("from snippets.matrices import mat_pow", "did you mean snippets.matrix?"),
        ("from snippets.short import mat_pw", "did you mean mat_pow?"),
    ],
)
def test_wrong_import_of_a_snippet_names_the_right_one(statement, advice, tmp_path):
    write_files(tmp_path, {"main.py": statement})
    assert advice in error_line(cpkit("bundle", "main.py", cwd=tmp_path))


def test_import_chain_has_a_limit(tmp_path):
    write_files(tmp_path, {f"m{n}.py": f"import m{n + 1}\n" for n in range(150)})
    assert "more than 100 modules" in error_line(cpkit("bundle", "m0.py", cwd=tmp_path))
