"""How much a contestant pastes."""

import ast

import pytest

from cpkit.bundle import Draft, Libraries, Target, formatted
from support import answer, bundle_path, cpkit

ONE_COUNT = """
from snippets.digit_dp import DigitTable, count_between

table = DigitTable(0, lambda total, digit: (total + digit) % 4, lambda total: not total)
print(count_between(table, 1, 30))
"""
FIBONACCI_TERM = """
from snippets.recurrence import nth_term
print(nth_term([1, 1], [0, 1], 10**18, 1000))
"""
FIBONACCI_MATRIX = """
from snippets.matrix import mat_pow
print(mat_pow([[0, 1], [1, 1]], 10**18, 1000)[0][1])
"""
FIBONACCI_WALKS = """
from snippets.short import count_walks
print(count_walks(0, [[(1, 1)], [(0, 1), (1, 1)]].__getitem__, bool, 10**18, 1000))
"""

SHORT_CALLS = {
    "mat_pow": (FIBONACCI_MATRIX.replace("matrix", "short"), "875\n", 65),
    "nth_term": (FIBONACCI_TERM.replace("recurrence", "short"), "875\n", 60),
    "count_walks": (FIBONACCI_WALKS, "875\n", 115),
    "count_between": (ONE_COUNT.replace("digit_dp", "short"), "6\n", 100),
}


def lines_of_code(text):
    """Blank lines, comments and docstrings are not counted."""
    lines = dict(enumerate(text.splitlines(), 1))
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            for number in range(node.lineno, node.end_lineno + 1):
                del lines[number]
    return sum(line.strip()[:1] not in ("", "#") for line in lines.values())


@pytest.mark.parametrize("implementation", ["cpython", "pypy"])
@pytest.mark.parametrize(
    "text, expected",
    [(ONE_COUNT, "6\n"), (FIBONACCI_TERM, "875\n"), (FIBONACCI_MATRIX, "875\n")],
    ids=["count_between", "nth_term", "mat_pow"],
)
def test_a_target_settles_a_full_forms_method(text, expected, implementation, tmp_path):
    source, bundle = tmp_path / "source.py", tmp_path / "bundle.py"
    source.write_text(text)
    draft = Draft(source, Libraries(), Target(implementation, (3, 8), False))
    bundle.write_text(formatted(draft))
    assert answer(bundle) == expected
    assert "ON_PYPY" not in bundle.read_text()


def test_se7en_with_no_target():
    assert lines_of_code(bundle_path("se7en").read_text()) <= 105


@pytest.mark.parametrize("target", [None, "cpython3.8", "pypy3.6"])
@pytest.mark.parametrize("name", SHORT_CALLS)
def test_the_whole_bundle_of_one_short_call(name, target, tmp_path):
    text, expected, most = SHORT_CALLS[name]
    (tmp_path / "source.py").write_text(text)
    flags = ["--target", target] if target else []
    pasted = cpkit("bundle", "source.py", *flags, cwd=tmp_path).stdout
    (tmp_path / "bundle.py").write_text(pasted)
    assert answer(tmp_path / "bundle.py") == expected
    assert len(pasted.splitlines()) <= most


@pytest.mark.parametrize("target", ["cpython3.8", "pypy3.6"])
def test_only_cpython_is_given_the_packed_product(target, tmp_path):
    (tmp_path / "source.py").write_text(SHORT_CALLS["mat_pow"][0])
    pasted = cpkit("bundle", "source.py", "--target", target, cwd=tmp_path).stdout
    assert ("_packed_product" in pasted) == target.startswith("cpython")


@pytest.mark.parametrize(
    "name, most", [("walk", 100), ("counting_tilings", 150), ("se7en", 180)]
)
def test_the_whole_bundle_of_a_solution(name, most):
    assert len(bundle_path(name).read_text().splitlines()) <= most
