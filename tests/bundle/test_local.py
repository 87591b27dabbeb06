"""Modules that stay at home."""

import subprocess
import sys

import pytest

from cpkit.bundle import Draft, Libraries
from cpkit.errors import KitError
from support import answer, write_files

DEBUG = "import sys\ndef show(*a): print('home', sys._getframe().f_locals and 1)\n"
FALLBACK = "except ImportError:\n    def show(*a): pass\n"
FILES = {"debug.py": DEBUG, "lib/debug.py": DEBUG, "lib/m.py": "X = 1\n"}


def bundle(folder, files, local=("debug", "lib.debug")):
    write_files(folder, FILES | files)
    return Draft(folder / "main.py", Libraries(local=local))


@pytest.mark.parametrize("in_template", [False, True])
@pytest.mark.parametrize(
    "tried",
    [
        "from debug import show",
        "from debug import *",
        "import debug; show = debug.show",
        "from lib.debug import show",
        "from lib import debug; show = debug.show",
    ],
)
def test_absent_on_the_judge_and_present_at_home(tried, in_template, tmp_path):
    guard, use = (
        f"try:\n    {tried}\n{FALLBACK}",
        "from lib.m import X\nshow(X)\nprint(X)\n",
    )
    files = {"main.py": guard + use}
    if in_template:
        files = {"template.py": guard, "main.py": "from template import *\n" + use}
    draft = bundle(tmp_path, files)
    assert draft.warnings == [] and "f_locals" not in draft.text
    write_files(tmp_path, {"b.py": draft.text})
    assert answer(tmp_path / "b.py") == "1\n"
    at_home = subprocess.check_output([sys.executable, tmp_path / "b.py"], text=True)
    assert at_home == "home 1\n1\n"


@pytest.mark.parametrize("in_template", [False, True])
@pytest.mark.parametrize(
    "guard",
    [
        "if HOME: from debug import show",
        "if HOME:\n    from debug import *\nelse:\n    def show(*a): pass",
        "if not HOME: pass\nelif HOME: import debug; show = debug.show",
        "if HOME: from lib import debug; show = debug.show",
        "if HOME: from uses_debug import show",
        "for _ in sys.argv[1:]: from debug import show",
        "match HOME:\n    case [_]: from debug import show",
        "try: sys.argv[1]\nexcept IndexError: pass\nelse: from debug import show",
        "def show():\n    if not HOME: return\n    import debug; debug.show()",
        "def load():\n    global show\n    from debug import show\nif HOME: load()",
    ],
)
def test_an_import_under_a_condition_is_kept(guard, in_template, tmp_path):
    guard = f"import sys\nHOME = sys.argv[1:]\ndef show(*a): pass\n{guard}\n"
    files = {"main.py": guard + "show()\nprint(2)\n"}
    if in_template:
        files = {"t.py": guard, "main.py": "from t import *\nshow()\nprint(2)\n"}
    draft = bundle(tmp_path, files | {"uses_debug.py": "from debug import show\n"})
    assert draft.warnings == [] and "f_locals" not in draft.text
    write_files(tmp_path, {"b.py": draft.text})
    assert answer(tmp_path / "b.py") == "2\n"
    command = [sys.executable, tmp_path / "b.py", "home"]
    assert subprocess.check_output(command, text=True) == "home 1\n2\n"


def test_relative_import(tmp_path):
    module = f"try:\n    from .debug import show\n{FALLBACK}"
    files = {"lib/n.py": module, "main.py": "from lib.n import show\nshow()\n"}
    assert "from lib.debug import show" in bundle(tmp_path, files).text


@pytest.mark.parametrize(
    "main",
    [
        "from debug import show\nprint()",
        "try: from debug import show\nexcept KeyError: pass",
        "try:\n    def f(): from debug import show\nexcept ImportError: pass\nf()",
    ],
)
def test_unguarded_import_is_refused_with_the_guard(main, tmp_path):
    guard = "`try: from debug import show` and then `except ImportError: show = lambda"
    with pytest.raises(KitError, match=rf"main\.py:\d: debug is local.*{guard}"):
        bundle(tmp_path, {"main.py": main})


def test_a_dotted_import_that_would_bind_an_inlined_package(tmp_path):
    with pytest.raises(KitError, match="write `from lib import debug`"):
        bundle(tmp_path, {"main.py": f"try:\n    import lib.debug\n{FALLBACK}"})


def test_a_refused_debug_helper_points_to_local(tmp_path):
    main = f"try:\n    from debug import show\n{FALLBACK}show()\n"
    with pytest.raises(KitError, match=r'f_locals .* local = \["debug"\]'):
        bundle(tmp_path, {"main.py": main}, local=())
