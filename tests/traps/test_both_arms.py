"""The shapes come from running PyPy 3.11's faulty compiler from its source."""

import textwrap

import pytest

TARGET = {"target": "pypy3.11", "system": ""}
CHOICE = "print('Yes') if b else print('No')"
OPENING = "a, b = map(int, input().split())\n"


def forms(shape, statement):
    """As the end of the module, and as the end of a function."""
    code = shape.replace("@", statement)
    return [OPENING + code, f"{OPENING}def f():\n{textwrap.indent(code, '    ')}\nf()"]


@pytest.mark.parametrize(
    "shape",
    [
        "if a:\n    @",
        "if a:\n    print(9)\nelse:\n    print(7)\n    @",
        "if b:\n    if a:\n        @\nelse:\n    print(9)",
        "for i in [1]:\n    if a:\n        break\nelse:\n    @",
        "try:\n    1 // a\nexcept Exception:\n    print(9)\nelse:\n    @",
        "try:\n    if a:\n        @\nexcept KeyError:\n    pass",
        "try:\n    print(9)\nfinally:\n    if a:\n        @",
        "match a:\n    case 1:\n        if b:\n            @",
    ],
)
def test_a_choice_that_ends_the_last_block(traps, shape):
    for source in forms(shape, CHOICE):
        (warning,) = traps(source, **TARGET)
        line = source[: source.index(CHOICE)].count("\n") + 1
        assert warning.startswith(f"main.py:{line}: ") and "both arms" in warning
        assert (
            traps(source, target="pypy3.9") == traps(source, target="cpython3.11") == []
        )


@pytest.mark.parametrize(
    "shape",
    [
        "@",
        "if a:\n    @\nelse:\n    print(9)",
        "if a:\n    @\nprint(7)",
        "for i in [1]:\n    if a:\n        @",
        "with memoryview(b''):\n    if a:\n        @",
        "try:\n    @\nexcept KeyError:\n    pass",
        "try:\n    if a:\n        @\nfinally:\n    print(9)",
    ],
)
def test_a_choice_elsewhere(traps, shape):
    for source in forms(shape, CHOICE):
        assert traps(source, **TARGET) == []


@pytest.mark.parametrize("statement", ["b and print(1)", "b or print(1)"])
def test_and_and_or_crash_the_compiler(traps, statement):
    (warning,) = traps(f"{OPENING}if a:\n    {statement}", **TARGET)
    assert "crashes when it compiles" in warning


@pytest.mark.parametrize(
    "statement",
    [
        "if b:\n        print('Yes')\n    else:\n        print('No')",
        "print('Yes' if b else 'No')",
        "print('Yes') if b else None",
    ],
)
def test_the_cure_and_other_right_forms(traps, judged, statement):
    source = f"{OPENING}if a:\n    {statement}"
    assert traps(source, **TARGET) == [] and judged(source, "1 1\n", "Yes") == "AC"
