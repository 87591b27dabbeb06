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
