import pytest

from cpkit.judge.compare import Comparison, first_difference

TOKENS, LINES = Comparison(), Comparison(by_lines=True)
CLOSE = Comparison(tolerance=1e-6)


@pytest.mark.parametrize(
    "actual, expected, how, same",
    [
        ("1\n2", "1 2\n", TOKENS, True),
        ("1\n2", "1 2\n", LINES, False),
        ("1  2", "1 2", LINES, False),
        ("a\n\nb", "a\nb", LINES, False),
        ("a \t\r\nb\r\n\r\n", "\ufeffa\nb", LINES, True),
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
    ],
)
def test_comparison(actual, expected, how, same):
    assert (first_difference(actual.encode(), expected.encode(), how) is None) == same


def test_difference_is_placed_in_the_actual_output():
    assert first_difference(b"1\n\n2 3 4", b"1 2 3 5", TOKENS) == (3, 3, b"5", b"4")
