import pytest

from cpkit.traps import WorstCase

OPENING = "import math\nfrom math import *\nn, k = map(int, input().split())\n"
LARGE = f"{10**18} 3\n"


@pytest.mark.parametrize(
    ("rest", "cure"),
    [
        ("r = int(sqrt(n))", "isqrt"),
        ("r = int(n ** 0.5) + 1", "isqrt"),
        ("r = math.floor(pow(n, 1 / 2))", "isqrt"),
        ("r = int((math.sqrt(8 * n + 1) - 1) / 2)", "isqrt"),
        ("root = sqrt(n); r = int(root)", "isqrt"),
        ("r = round(n ** (1 / 3))", "binary search"),
        ("r = int(log2(n))", "bit_length"),
        ("r = ceil(n / k)", "-(-a // b)"),
        ("r = int(n / k)", "a // b"),
        ("r = 0; r += n; r = int(r / 2)", "a // b"),
        ("r = 1; r *= 2; r = int(r / 2)", "a // b"),
        ("m = int(str(n)); r = int(m / 2)", "a // b"),
        ("r = int(n * (n + 1) / 2)", "a // b"),
    ],
)
def test_only_with_an_integer_that_no_float_holds(traps, rest, cure):
    (warning,) = traps(OPENING + rest, LARGE, hacks=False)
    assert warning.startswith("main.py:4: ") and cure in warning
    assert traps(OPENING + rest, "1000000000 3\n", hacks=False) == []


@pytest.mark.parametrize(
    "rest",
    [
        "r = isqrt(n) + int(n // k) + int(1e18) + int(10**9 / 7)",
        "r = int(len(str(n)) / 2) + round(n / k, 2)",
        "r = int(sqrt(n))\nwhile r * r > n:\n    r -= 1",
        "for i in range(2, int(k ** 0.5) + 1):\n    pass",
        "from fractions import Fraction\nr = ceil(Fraction(n) / k)",
        "def sqrt(x):\n    return isqrt(x)\nr = int(sqrt(n))",
        "r = 0\nwhile k < n:\n    k *= 2\n    r += 1\nr = ceil(r / 3)",
        "for i in range(k):\n    r = int(i / 2)",
        "def unused(a, b):\n    return int(a / b)",
    ],
)
def test_exact_or_harmless_arithmetic(traps, rest):
    assert traps(OPENING + rest, LARGE, hacks=False) == []


@pytest.mark.parametrize(
    ("word", "is_large"),
    [
        (2**53, False),
        (2**53 + 1, True),
        (-(10**17), True),
        (10**18 + 1, True),
        ("9" * 5000, True),
        ("0.12345678901234567890", False),
        ("11010010101110101011", False),
        ("id12345678901234567890", False),
    ],
    ids=lambda value: str(value)[:24],
)
def test_what_counts_as_large_in_a_made_input(traps, word, is_large):
    made = [f"1\n{word}\n".encode()]
    found = traps(
        OPENING + "int(n / k)",
        "1 2\n",
        worst_cases=lambda: [WorstCase("w", m) for m in made],
        hacks=False,
    )
    assert bool(found) == is_large
