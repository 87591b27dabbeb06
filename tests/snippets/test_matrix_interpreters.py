"""Each judge's Python gets what this one gets, though PyPy picks other methods."""

import json
import random

from snippets import matrix, recurrence
from support import ROOT, answer

SCRIPT = """
import json, sys
sys.dont_write_bytecode = True
sys.path.insert(0, {folder!r})
from snippets.matrix import *
from snippets.recurrence import *
print(json.dumps([globals()[name](*rest) for name, *rest in json.load(sys.stdin)]))
"""


def calls(rng):
    for mod in (1, 251, 10**9, 998244353, 3037000493, 2**40 + 15, 2**89 - 1):
        for n in (1, 2, 5, 16):
            a = [[rng.randint(-mod, mod) for _ in range(n)] for _ in range(n)]
            edges = [[rng.choice([x, float("inf")]) for x in row] for row in a]
            yield "mat_mul", a, a, mod
            yield "mat_pow", a, 10**6, mod
            yield "mat_pow", a, 3
            yield "vec_mat_pow", a[0], a, 10**6, mod
            yield "min_plus_pow", edges, 1000
            yield "nth_term", a[0] * 6, a[-1] * 6, 10**19, mod
            yield "find_recurrence", a[0], 998244353


def test_the_answers_agree(python, tmp_path):
    script = tmp_path / "call.py"
    script.write_text(SCRIPT.format(folder=str(ROOT / "generator")))
    asked, functions = list(calls(random.Random(1))), vars(matrix) | vars(recurrence)
    expected = [functions[name](*arguments) for name, *arguments in asked]
    assert json.loads(answer(script, json.dumps(asked), python)) == expected
