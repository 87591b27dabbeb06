import os
import pkgutil
import subprocess
import sys

import atcoder
import pytest

from support import answer, cpkit, error_line, find_python, write_files

MAIN = "from m import f\nµ = 0\nprint(ascii(f()))\n"
MODULE = 'µ = """é\n\tx"""  # é\ndef f():\n    if µ:\n        return µ\n'
FORMS = {
    "bom": "\ufeff" + MODULE,
    "crlf": MODULE.replace("\n", "\r\n"),
    "cr": MODULE.replace("\n", "\r"),
    "tabs": MODULE.replace("    ", "\t"),
    "no final newline": MODULE.rstrip(),
    "form feed": MODULE.replace("def", "\f\ndef").replace("# é", "# \u2028\x1c"),
    "coding line": ("#!/bin/python\n# coding: latin-1\n" + MODULE).encode("latin-1"),
    "one line": 'µ = """é\n\tx"""; \\\n  µ += "";\ndef f(): \\\n  return µ\n',
}


def bundle_and_run(folder, *flags, python=sys.executable):
    done = cpkit("bundle", "main.py", "-o", "out/b.py", *flags, cwd=folder)
    assert (done.returncode, done.stderr) == (0, "")
    return answer(folder / "out/b.py", python=python)


@pytest.mark.parametrize("form", FORMS)
def test_files_as_people_save_them(form, tmp_path):
    write_files(tmp_path, {"main.py": MAIN, "m.py": FORMS[form]})
    assert bundle_and_run(tmp_path) == "'\\xe9\\n\\tx'\n"


def test_nesting_just_inside_the_limit(tmp_path):
    write_files(tmp_path, {"main.py": "x = 1\nprint(" + "+".join("x" * 390) + ")\n"})
    assert bundle_and_run(tmp_path) == "390\n"


def test_users_code_never_runs(tmp_path):
    trap = f"open({str(tmp_path / 'ran')!r}, 'w')\n"
    main = trap + "import m, pk.sub\nfrom json import *\n"
    files = {"m.py": trap, "site/pk/__init__.py": trap, "site/pk/sub.py": trap}
    write_files(tmp_path, {"main.py": main, **files})
    env = {"PYTHONPATH": str(tmp_path / "site")}
    done = cpkit("bundle", "main.py", "--inline", "pk", cwd=tmp_path, env=env)
    assert done.stdout.count("open(") == 4
    assert not (tmp_path / "ran").exists()


def test_own_and_shipped_snippets_are_one_package(tmp_path):
    main = "from snippets import own, matrix\nprint(matrix.mat_pow(own.A, 3))\n"
    write_files(tmp_path, {"main.py": main, "kit/snippets/own.py": "A = [[2]]\n"})
    assert bundle_and_run(tmp_path, "--lib", "kit") == "[[8]]\n"


def test_outside_import_stays_with_a_warning(tmp_path):
    write_files(tmp_path, {"main.py": "import os\nimport numpy as np\n"})
    done = cpkit("bundle", "main.py", cwd=tmp_path)
    assert done.returncode == 0 and "import numpy as np" in done.stdout
    (warning,) = done.stderr.splitlines()
    assert (
        warning.startswith("main.py:2: warning: numpy") and "judge may lack" in warning
    )


def test_outside_package_keeps_only_annotations_that_it_can_see(tmp_path):
    main = """
import functools, outside
class Plain: a: DROP_ME = 1
class Model(outside.Base): b: KEEP_1
@functools.lru_cache()
def f(c: DROP_ME): pass
@outside.check
def g(d: KEEP_2): pass
print(Plain, f)
"""
    write_files(tmp_path, {"main.py": main})
    text = cpkit("bundle", "main.py", cwd=tmp_path).stdout
    assert "DROP_ME" not in text and "KEEP_1" in text and "KEEP_2" in text


def test_unknown_star_in_the_solution_cannot_reach_a_library(tmp_path):
    main = "from m import f\nfrom wide import *\nprint(f(), LIMIT)\n"
    module = "LIMIT = 3\ndef f():\n    return max(LIMIT, 1)\n"
    write_files(tmp_path, {"main.py": main, "m.py": module})
    text = cpkit("bundle", "main.py", cwd=tmp_path).stdout
    write_files(tmp_path, {"judge/b.py": text, "judge/wide.py": "LIMIT = max = 9\n"})
    assert (
        subprocess.check_output([sys.executable, tmp_path / "judge/b.py"]) == b"3 9\n"
    )


@pytest.mark.parametrize(
    "flags, start",
    [(["--inline", "absent"], "inline absent:"), (["--lib", "absent"], "absent:")],
)
def test_missing_library(flags, start, tmp_path):
    write_files(tmp_path, {"main.py": ""})
    assert error_line(cpkit("bundle", "main.py", *flags, cwd=tmp_path)).startswith(
        start
    )


@pytest.mark.parametrize("target", ["main.py", "m.py", "link.py", "hard.py"])
def test_output_is_never_an_input(target, tmp_path):
    write_files(tmp_path, {"main.py": MAIN, "m.py": MODULE})
    os.symlink("m.py", tmp_path / "link.py")
    os.link(tmp_path / "main.py", tmp_path / "hard.py")
    done = cpkit("bundle", "main.py", "-o", target, "--force", cwd=tmp_path)
    assert "own inputs" in error_line(done)
    assert [(tmp_path / n).read_text("utf-8") for n in ("main.py", "m.py")] == [
        MAIN,
        MODULE,
    ]


def test_output_replaces_only_a_bundle_unless_forced(tmp_path):
    write_files(tmp_path, {"main.py": "print(1)\n", "out/b.py": "mine"})
    assert "by hand" in error_line(
        cpkit("bundle", "main.py", "-o", "out/b.py", cwd=tmp_path)
    )
    assert bundle_and_run(tmp_path, "--force") == "1\n"
    write_files(tmp_path, {"main.py": "print(2)\n"})
    assert bundle_and_run(tmp_path) == "2\n"


def test_sorted_containers_fit_the_default_limit(tmp_path):
    source = "from sortedcontainers import SortedList\nprint(SortedList([2, 1]))\n"
    files = {"solutions/src/s.py": source, "tests/problems/s/problem.toml": ""}
    files["pyproject.toml"] = 'tool.cpkit.inline = ["sortedcontainers"]'
    assert cpkit("build", cwd=write_files(tmp_path, files)).returncode == 0
    assert answer(tmp_path / "solutions/s.py") == "SortedList([1, 2])\n"


ATCODER_USES = {
    "__main__": "print(m.ImportInfo(1, 2).end_lineno)",
    "_bit": "print(m._ceil_pow2(9), m._bsf(8))",
    "_math": "print(m._is_prime(97), m._primitive_root(998244353), m._inv_gcd(3, 7))",
    "_scc": "g = m.SCCGraph(3); g.add_edge(0, 1); print(g.scc())",
    "convolution": "print(m.convolution(998244353, [1] * 70, [2] * 70))",
    "dsu": "d = m.DSU(3); d.merge(0, 2); print(d.groups())",
    "fenwicktree": "t = m.FenwickTree(4); t.add(1, 5); print(t.sum(0, 3))",
    "lazysegtree": "t = m.LazySegTree(max, 0, max, max, 0, [1, 2, 3]); t.apply(0, 2, 7)"
    "; print(t.prod(1, 3))",
    "math": "print(m.crt([2, 3], [3, 5]), m.floor_sum(4, 10, 6, 3), m.inv_mod(3, 7))",
    "maxflow": "g = m.MFGraph(2); g.add_edge(0, 1, 4); print(g.flow(0, 1), g.edges())",
    "mincostflow": "g = m.MCFGraph(2); g.add_edge(0, 1, 4, 3); print(g.flow(0, 1))",
    "modint": "with m.ModContext(7): print((m.Modint(3) ** 5).inv().val())",
    "scc": "g = m.SCCGraph(2); g.add_edge(0, 1); g.add_edge(1, 0); print(g.scc())",
    "segtree": "print(m.SegTree(min, 9, [3, 1, 2]).prod(0, 2))",
    "string": "print(m.suffix_array('banana' * 9), m.z_algorithm('aab'))",
    "twosat": "s = m.TwoSAT(1); s.add_clause(0, True, 0, True); print(s.satisfiable())",
}


@pytest.mark.parametrize(
    "name", [m.name for m in pkgutil.iter_modules(atcoder.__path__)]
)
def test_every_module_of_the_atcoder_library(name, tmp_path, need):
    write_files(
        tmp_path, {"main.py": f"import atcoder.{name} as m\n{ATCODER_USES[name]}\n"}
    )
    expected = subprocess.check_output(
        [sys.executable, tmp_path / "main.py"], text=True
    )
    assert bundle_and_run(tmp_path, "--inline", "atcoder") == expected
    old = need("cpython3.6", find_python("cpython3.6"))
    assert answer(tmp_path / "out/b.py", python=old) == expected
