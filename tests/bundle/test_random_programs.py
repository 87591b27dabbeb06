import ast
import symtable

import pytest

from cpkit.bundle.load.scanner import scan
from cpkit.bundle.model.meanings import Meanings
from cpkit.bundle.text.source import read_source
from random_programs import NAMES, check, invent, make_run


@pytest.mark.parametrize("first", range(0, 120, 30))
def test_random_programs_behave_the_same(first):
    refusals = [reason for seed in range(first, first + 30) for reason in check(seed)]
    assert len(refusals) < 30


@pytest.mark.parametrize(
    "seed", [4011, 6081, 6972, 9608, 12097, 12746, 12838, 16116, 17570, 25082, 32190]
)
def test_programs_with_rare_features(seed):
    assert len(check(seed)) < 5


def test_scopes_agree_with_the_compiler(tmp_path):
    """For each def and class, the same names are globals to us and to `symtable`."""
    compared = 0
    for seed in range(150):
        make_run(invent(seed, tmp_path / str(seed)))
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
    assert compared > 300
