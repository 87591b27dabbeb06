"""Libraries that others wrote, each against its own unbundled behaviour."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pyrival
import pytest

from cpkit.bundle import Draft, Libraries
from cpkit.errors import KitError
from support import answer, write_files

PYRIVAL = Path(pyrival.__file__).parent
TOPICS = sorted(path.parent.name for path in PYRIVAL.glob("*/__init__.py"))


def bundled(folder, main, package):
    write_files(folder, {"main.py": main})
    text = Draft(folder / "main.py", Libraries(installed=[package])).text
    return write_files(folder, {"alone/b.py": text}) / "alone/b.py"


def unbundled(folder):
    command = [sys.executable, "-B", folder / "main.py"]
    return subprocess.check_output(command, stdin=subprocess.DEVNULL, text=True)


@pytest.mark.parametrize("topic", TOPICS)
def test_every_module_of_pyrival_bundles_by_both_names(topic, tmp_path):
    for path in PYRIVAL.glob(f"{topic}/[!_]*.py"):
        if path.stem == "Heap":
            continue  # see below
        tree = ast.parse(path.read_text("utf-8"))
        kinds = ast.FunctionDef | ast.ClassDef
        names = [node.name for node in tree.body if isinstance(node, kinds)]
        for module in f"{topic}.{path.stem}", path.stem:
            if module != topic:  # the folder hides a module of its own name
                uses = "".join(f"m.{name}.__name__, " for name in names)
                main = f"import pyrival.{module} as m\nnames = ({uses})\n"
                assert all(
                    n in bundled(tmp_path, main, "pyrival").read_text() for n in names
                )


def test_pyrivals_heap_is_refused_since_it_fills_its_globals_by_name(tmp_path):
    with pytest.raises(KitError, match=r"Heap\.py:52: importlib\.import_module finds"):
        bundled(tmp_path, "from pyrival.Heap import Heap\nHeap()\n", "pyrival")


def test_pyrival_at_work(tmp_path):
    main = """
from pyrival.algebra.factors import prime_factors
from pyrival.FenwickTree import FenwickTree
from pyrival.data_structures import SortedList
from pyrival import kmp
from pyrival.bootstrap import *
import pyrival.graphs.dijkstra

@bootstrap
def depth(n):
    yield n and (yield depth(n - 1)) + 1

print(sorted(prime_factors(2**32 + 1)), FenwickTree([1, 2, 3]).query(2), depth(5000))
print(list(SortedList.SortedList([3, 1, 2])), kmp.match("abab", "ab"))
print(pyrival.graphs.dijkstra.dijkstra(2, [[(1, 5)], []], 0), pyrival.__version__)
"""
    assert answer(bundled(tmp_path, main, "pyrival")) == unbundled(tmp_path)


def test_sorted_list_comes_without_its_siblings(tmp_path):
    main = (
        "from sortedcontainers import SortedList as S\nprint(S([2, 1]), S([1]) < [2])\n"
    )
    bundle = bundled(tmp_path, main, "sortedcontainers")
    assert answer(bundle) == unbundled(tmp_path)
    classes = re.findall(r"^class (\w+)", bundle.read_text(), re.MULTILINE)
    assert classes == ["SortedList", "SortedKeyList"]  # the first can make the second


PATHS = [
    "import pathlib\nroot = pathlib.Path(__file__).parent\n"
    "__path__ += [str(p) for p in root.iterdir() if p.is_dir() and p.name[0] != '_']",
    "__path__ += [os.path.join(__path__[0], 'topic')]",
    "__path__.insert(0, __path__[0] + '/topic')",
    "HERE = os.path.dirname(os.path.abspath(__file__))\n"
    "__path__.extend(f'{HERE}/{d}' for d in ['topic'])\ndel HERE",
    "from pathlib import Path\n__path__.append(str(Path(__file__).parent / 'topic'))",
    "from os.path import *\nroot = dirname(__file__)\nfor d in os.listdir(root):\n"
    "    full = join(root, d)\n    if isdir(full) and not d.startswith('_'):\n"
    "        __path__.append(full)",
]


@pytest.mark.parametrize("extension", PATHS)
def test_ways_to_extend_a_path(extension, tmp_path):
    files = {
        "lib/__init__.py": f"import os\n{extension}\nfrom .deep import *\n",
        "lib/topic/deep.py": "SEEN = []\n",
        "main.py": "import lib.deep, lib.topic.deep\nlib.SEEN.append(1)\n"
        "print(lib.deep.SEEN, lib.topic.deep.SEEN)\n",
    }
    text = Draft(write_files(tmp_path, files) / "main.py", Libraries()).text
    assert str(tmp_path) not in text
    write_files(tmp_path, {"alone/b.py": text})
    assert answer(tmp_path / "alone/b.py") == unbundled(tmp_path) == "[1] []\n"


@pytest.mark.parametrize(
    "init",
    [
        "__path__.append(input())",
        "__path__.append('relative')",
        "def f(): __path__.append('/')\nf()",
        "here = __file__\n__path__ += [here]\nprint(here)",
    ],
)
def test_a_path_that_only_running_would_tell_is_refused(init, tmp_path):
    write_files(tmp_path, {"lib/__init__.py": init, "main.py": "import lib\n"})
    with pytest.raises(KitError, match=r"__init__\.py:1: .*(__path__|__file__)"):
        Draft(tmp_path / "main.py", Libraries())
