"""The ways to write `__all__`, each against what Python takes."""

import subprocess
import sys

import pytest

from cpkit.bundle import Draft, Libraries
from cpkit.errors import KitError
from support import answer, write_files

FILES = {
    "main.py": "a = b = c = 0\nfrom m import *\nprint(a, b, c)\n",
    "n.py": "__all__ = ['c']\nc = 3\n",
}
HEAD = "import n\nfrom n import *\na, b = 1, 2\n"


@pytest.mark.parametrize(
    "code",
    [
        "__all__ = ('a',); __all__ += ('c',)",
        "__all__ = ['a'] + n.__all__",
        "__all__ = [*n.__all__, 'b']",
        "__all__ = list(('a',)); __all__.extend(['b']); __all__ = __all__ + ['c']",
        "__all__ = 'a c'.split()",
        "__all__ = []",
    ],
)
def test_a_list_that_is_spelt_out(code, tmp_path):
    write_files(tmp_path, FILES | {"m.py": HEAD + code})
    text = Draft(tmp_path / "main.py", Libraries()).text
    expected = subprocess.check_output(
        [sys.executable, tmp_path / "main.py"], text=True
    )
    assert answer(write_files(tmp_path, {"b.py": text}) / "b.py") == expected


@pytest.mark.parametrize(
    "code",
    [
        "__all__ = [name for name in dir() if name < 'b']",
        "__all__ = ['a']\nif input(): __all__ += ['b']",
        "__all__ = ['a']; add = __all__.append; add('b')",
        "__all__ = ['a']\ndef export(name): __all__.append(name)",
        "__all__ = ['a']; __all__[0] = 'b'",
        "from n import __all__",
    ],
)
def test_a_list_that_only_running_would_tell_is_refused(code, tmp_path):
    write_files(tmp_path, FILES | {"m.py": HEAD + code})
    with pytest.raises(KitError, match=r"m\.py:[45]: __all__ is computed"):
        Draft(tmp_path / "main.py", Libraries())
