import random
from decimal import Decimal
from fractions import Fraction

import pytest

from cpkit.judge.cases.compare import Comparison, first_difference

TOKENS, LINES = Comparison(), Comparison(by_lines=True)
CLOSE, SPACED = Comparison(tolerance=1e-6), Comparison(exact_spacing=True)


@pytest.mark.parametrize(
    "actual, expected, how, same",
    [
        ("1\n2", "1 2\n", TOKENS, True),
        ("1\n2", "1 2\n", LINES, False),
        ("1  2", "1 2", LINES, False),
        ("a\n\nb", "a\nb", LINES, False),
        ("a \t\r\nb\r\n\r\n", "a\nb", LINES, True),
        ("\ufeff1", "1", TOKENS, False),
        ("\ufeff1", "1", CLOSE, False),
        ("yes", "YES", TOKENS, False),
        ("yes É", "YES é", Comparison(ignore_case=True), True),
        ("1 2", "1 2 3", TOKENS, False),
        ("1 2 3", "1 2", TOKENS, False),
        ("", "0", TOKENS, False),
        ("1\u00a02", "1 2", TOKENS, False),
        ("1.0", "1", TOKENS, False),
        ("1.0", "1", CLOSE, True),
        ("0.000001", "0", CLOSE, True),
        ("0.0000011", "0", CLOSE, False),
        ("1000001000", "1e9", CLOSE, True),
        ("1000001001", "1e9", CLOSE, False),
        ("nan", "1", CLOSE, False),
        ("inf", "1e400", CLOSE, False),
        ("2e400", "1e400", CLOSE, False),
        ("1_0", "10", CLOSE, False),
        ("10", "1_0", CLOSE, False),
        ("nan", "nan", CLOSE, True),
        ("1e99999999999999999999", "1", CLOSE, False),
        ("1" + "0" * 39 + "1", "1e40", Comparison(tolerance=0), False),
        ("1.0\n2.0", "1 2", Comparison(by_lines=True, tolerance=0.1), False),
        ("1.01  2\n3", "1 2\n3", Comparison(by_lines=True, tolerance=0.1), True),
        ("1000000000000000001", "1e18", Comparison(absolute=0.5), False),
        ("1000000000000000001", "1e18", Comparison(absolute=1), True),
        ("0.3000001", "0.3", Comparison(absolute=1e-7), True),
        ("0.3000001" + "0" * 40 + "1", "0.3", Comparison(absolute=1e-7), False),
        ("1e-9", "0", Comparison(relative=0.1), False),
        ("1.2e-323", "1e-323", Comparison(relative=0.1), False),
        ("1", "inf", CLOSE, False),
        ("1e999999999", "1", CLOSE, False),
        ("\u0661", "1", CLOSE, False),
        ("1\x1c", "1", CLOSE, False),
        ("no 1.0", "NO 1", CLOSE._replace(ignore_case=True), True),
        ("É", "é", Comparison(ignore_case=True, ascii_case=True), False),
        ("1 2", "1 2\n", SPACED, False),
        ("1 2 \n", "1 2\n", SPACED, False),
        ("1\t2\n", "1 2\n", SPACED, False),
        (" 1\n", "1\n", SPACED._replace(absolute=1), False),
        ("1.5  2\n", "1  2\n", SPACED._replace(absolute=1), True),
    ],
)
def test_comparison(actual, expected, how, same):
    assert (first_difference(actual.encode(), expected.encode(), how) is None) == same


def test_difference_is_placed_in_the_actual_output():
    assert first_difference(b"1\n\n2 3 4", b"1 2 3 5 6", TOKENS) == (
        3,
        b"5",
        b"4",
        (1, b"1 2 3 ", b"5 6"),
        (3, b"1\n\n2 3 ", b"4"),
    )


@pytest.mark.parametrize("how", [TOKENS, LINES, CLOSE, SPACED])
@pytest.mark.parametrize("wrong", [0, 1999, 2000, 12_345, 29_999])
def test_difference_deep_in_a_long_output(how, wrong):
    def text(numbers):
        return "".join(
            f"{n}" + " \n"[i % 3 == 2] for i, n in enumerate(numbers)
        ).encode()

    numbers = list(range(30_000))
    expected = text(numbers)
    numbers[wrong] = -1
    found = first_difference(text(numbers), expected, how)
    assert (found.in_actual.line, found.position) == (wrong // 3 + 1, wrong % 3 + 1)
    assert (int(found.expected), int(found.actual)) == (wrong, -1)


@pytest.mark.parametrize("count", [1999, 2000, 2001])
def test_one_token_more_or_less(count):
    short, long = b"1 " * count, b"1 " * (count + 1)
    for how in TOKENS, CLOSE:
        assert first_difference(short, long, how).actual == b""
        assert first_difference(long, short, how).expected == b""


def test_tolerance_agrees_with_fractions_at_its_edge():
    rng, accepted = random.Random(1), 0
    for _ in range(3000):
        wanted = Decimal(rng.randint(-(10**6), 10**6)).scaleb(rng.randint(-12, 6))
        tolerance = rng.choice(["1e-2", "1e-6", "5e-10", "1e-15"])
        bound = Decimal(tolerance) * max(1, abs(wanted))
        nudge = Decimal(rng.randint(-1, 1)).scaleb(-rng.randint(1, 20))
        got = wanted + rng.choice([-1, 1]) * bound * (1 + nudge)
        close = abs(Fraction(got) - Fraction(wanted)) <= Fraction(bound)
        how = Comparison(tolerance=float(tolerance))
        found = first_difference(str(got).encode(), str(wanted).encode(), how)
        assert (found is None) == close, (got, wanted, tolerance)
        accepted += close
    assert 1000 < accepted < 2500
