import pytest


@pytest.mark.parametrize(
    ("wrong", "words", "right"),
    [
        ("print(x is 1000)", 'Did you mean "=="?', "print(x == 1000)"),
        ("print(x is not 'a')", 'Did you mean "!="?', "print(x != 'a')"),
        (
            "print([(0, 1) (1, 0)] > [])",
            "missed a comma",
            "print([(0, 1), (1, 0)] > [])",
        ),
    ],
)
def test_what_python_warns_of(traps, judged, wrong, words, right):
    opening = "x = int(input())\nif x:\n    "
    (warning,) = traps(opening + wrong, system="")
    assert warning.startswith("main.py:3: Python warns: ") and words in warning
    assert traps(opening + right) == []
    assert judged(opening + right, "1000\n", "True") == "AC"


@pytest.mark.parametrize(
    "source", ["print('\\d', input() is None)", "def unused(x):\n    return x is 1"]
)
def test_what_is_harmless(traps, source):
    assert traps(source) == []
