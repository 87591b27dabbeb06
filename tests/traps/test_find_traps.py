"""What holds for every trap."""

import pytest

import cpkit.traps
from cpkit.traps import _scene

SOURCE = """
    a = set(map(int, input().split()))
    if not a:
        print(missing, missing)
"""


def places(warnings):
    return [warning.partition(": ")[0] for warning in warnings]


def test_in_order_and_each_once(traps):
    assert places(traps(SOURCE, "1 2\n")) == ["main.py:1", "main.py:3"]


def test_a_hand_written_file(traps):
    assert places(traps(SOURCE, "1 2\n", draft=None)) == ["main.py:1", "main.py:3"]


def test_a_file_that_our_python_cannot_parse(traps):
    assert traps("print 1", draft=None) == []


def test_a_hand_written_file_from_a_windows_editor(traps):
    text = "\ufeff# é\r\nprint(len(set(map(int, input().split()))), '\\d')\r\n"
    found = traps("", "1 2\n", "2 \\d\n", {"main.py": text}, draft=None)
    assert places(found) == ["main.py:2"]


def test_the_silencer_holds_for_its_own_line_in_a_library(traps):
    library = "def f(x):\n    if x:\n        one()  # cpkit: ok\n        two()\n"
    found = traps("from lib import f\nf(0)\n", files={"lib.py": library})
    assert places(found) == ["lib.py:4"]


def test_our_own_snippets_draw_none(traps, tmp_path, monkeypatch):
    files = {"snippets/kinds.py": "def kinds(a):\n    return len(set(a))\n"}
    source = "from snippets.kinds import kinds\nkinds(map(int, input().split()))"
    assert places(traps(source, "1 2\n", files=files)) == ["kinds.py:2"]
    assert (cpkit.traps._OUR_SNIPPETS / "matrix.py").is_file()
    monkeypatch.setattr(cpkit.traps, "_OUR_SNIPPETS", tmp_path.resolve() / "snippets")
    assert traps(source, "1 2\n", files=files) == []


def test_a_trap_that_breaks_stops_no_other(traps, monkeypatch):
    def full_disk(*_):
        raise OSError("no space left")

    monkeypatch.setattr(_scene, "execute", full_disk)
    assert places(traps(SOURCE, "1 2\n")) == ["main.py:3"]


@pytest.mark.parametrize("count", [3, 1000])
def test_the_trials_do_not_grow_with_the_cases(traps, monkeypatch, count):
    runs, execute = [], _scene.execute
    monkeypatch.setattr(_scene, "execute", lambda *a: runs.append(a) or execute(*a))
    files = {f"cases/{n}.{end}": "1\n" for n in range(count) for end in ("in", "out")}
    source = "import sys\nprint(int(sys.stdin.buffer.read()))"
    assert traps(source, "1\n", "1\n", files) == []
    assert len(runs) == 3
