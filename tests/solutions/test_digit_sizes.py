"""How much a contestant pastes: lines without blanks, comments and docstrings."""

import ast

import pytest

from cpkit.bundle import Draft, Libraries, Target, formatted
from support import answer, bundle_path

ONE_COUNT = """
from snippets.digit_dp import DigitTable, count_between

table = DigitTable(0, lambda total, digit: (total + digit) % 4, lambda total: not total)
print(count_between(table, 1, 30))
"""


def lines_of_code(text):
    lines = dict(enumerate(text.splitlines(), 1))
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            for number in range(node.lineno, node.end_lineno + 1):
                del lines[number]
    return sum(line.strip()[:1] not in ("", "#") for line in lines.values())


@pytest.mark.parametrize("implementation", ["cpython", "pypy"])
def test_one_count_between_with_a_target(implementation, tmp_path):
    source, bundle = tmp_path / "source.py", tmp_path / "bundle.py"
    source.write_text(ONE_COUNT)
    draft = Draft(source, Libraries(), Target(implementation, (3, 8), False))
    bundle.write_text(formatted(draft))
    assert answer(bundle) == "6\n"
    assert lines_of_code(bundle.read_text()) <= 100


def test_se7en_with_no_target():
    assert lines_of_code(bundle_path("se7en").read_text()) <= 90
