import ast
import re
import symtable
from pathlib import Path

import pytest

from cpkit.bundle.load.scanner import scan
from cpkit.bundle.model.meanings import Meanings
from cpkit.bundle.text.source import read_source
from random_programs import NAMES, check, compare, extremes, invent, save

FOUND = sorted(Path(__file__).with_name("found").glob("*.txt"))


@pytest.fixture(scope="module")
def pythons():
    with extremes() as running:
        yield running


@pytest.mark.parametrize("first", range(0, 120, 15))
def test_random_programs_behave_the_same(first, pythons):
    results = [check(seed, pythons) for seed in range(first, first + 15)]
    assert sum(len(refusals) for refusals, _ in results) < 15
    assert all(compared for _, compared in results)


@pytest.mark.parametrize("case", FOUND, ids=lambda case: case.stem)
def test_programs_that_once_showed_a_fault(case, pythons, tmp_path):
    parts = re.split(r"^-- (.+) --\n", case.read_text(), flags=re.M)[1:]
    files = {}
    for name, text in zip(parts[::2], parts[1::2], strict=True):
        statements = re.split(r"(?<!\n@_tag)\n(?! |else|except)", "\n" + text.strip())
        files[tmp_path / name] = statements[1:]
        save(files, tmp_path / name)
    refusals, compared = compare(files, pythons, case.name)
    assert compared and len(refusals) < 5


@pytest.mark.parametrize("first", [0, 50, 100])
def test_scopes_agree_with_the_compiler(first, tmp_path):
    """For each def and class, the same names are globals to us and to `symtable`."""
    compared = 0
    for seed in range(first, first + 50):
        invent(seed, tmp_path / str(seed))
        for path in (tmp_path / str(seed)).rglob("*.py"):
            source = read_source(path)
            tables = [symtable.symtable(source.text, "", "exec")]
            for table in tables:
                tables += table.get_children()
            by_place = {(t.get_name(), t.get_lineno()): t for t in tables}
            for statement in scan(Meanings("module", source)).statements:
                for use in statement.uses:
                    node = use.scope.node
                    in_block = isinstance(node, ast.FunctionDef | ast.ClassDef)
                    if in_block and use.name in NAMES:
                        theirs = by_place[node.name, node.lineno].lookup(use.name)
                        assert use.symbol.is_global == theirs.is_global(), path
                        compared += 1
    assert compared > 100
