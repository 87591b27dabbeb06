import re

import pytest

TYPO = "total = 0\nif total:\n    print(totl)\n"


def test_a_typo_in_a_branch_on_any_judge(traps):
    (warning,) = traps(TYPO, system="", hacks=False)
    assert warning.startswith("main.py:3: totl is defined nowhere")
    assert warning.endswith("did you mean total?")


def test_a_forgotten_import(traps):
    (warning,) = traps("from math import *\nif pi > 4:\n    print(deque([gcd(1, 2)]))")
    assert "deque is defined nowhere" in warning and "import it" in warning


@pytest.mark.parametrize("used", ["first", "Second"])
def test_a_templates_helper_counts_only_if_it_is_used(traps, used):
    template = "first = lambda: one()\nclass Second:\n    def f(self):\n        two()\n"
    assert traps(template) == []
    assert len(traps(f"{template}def main():\n    return {used}\nmain()")) == 1


@pytest.mark.parametrize(
    ("opening", "use", "meant"),
    [
        ("import math", "math.gdc(4, 6)", "math.gcd"),
        ("import heapq as h", "h.heapush([], 1)", "heapq.heappush"),
        ("import sys", "sys.stdni.readline()", "sys.stdin"),
    ],
)
def test_a_typo_in_a_standard_modules_name(traps, opening, use, meant):
    source = f"{opening}\nif input():\n    {use}\n"
    (warning,) = traps(source, system="")
    assert warning.startswith("main.py:3: no Python has ")
    assert warning.endswith(f"did you mean {meant}?")
    right = re.sub(r"\.\w+", meant[meant.index(".") :], use, count=1)
    assert traps(source.replace(use, right), system="") == []


@pytest.mark.parametrize(
    "rest",
    [
        "math.sumprod, math.lcm, sys.pypy_version_info, sys.getwindowsversion",
        "heapq._heapify_max, random.BPF, collections.abc.Sized, sys.stdin.buffer",
        "math.sign = abs\nmath.sign(1)",
        "setattr(math, 'sign', abs)\nmath.sign(1)",
        "try:\n    math.gdc\nexcept AttributeError:\n    pass",
        "if sys.version_info[0] < 3:\n    sys.maxint",
        "def f(math):\n    return math.gdc\nf",
    ],
)
def test_a_name_that_some_python_has_or_that_is_guarded(traps, rest):
    assert traps(f"import collections.abc, heapq, math, random, sys\n{rest}") == []
