import random
from math import comb

import pytest

from support import PROBLEMS, answer, bundle_path, largest_input, small_input


@pytest.mark.parametrize("name", ["digit_sum", "segment_sum", "digits_parade", "nim"])
def test_small_inputs_match_brute_force(name):
    rng = random.Random(1)
    for _ in range(20):
        stdin = small_input(name, rng)
        expected = answer(PROBLEMS / name / "brute.py", stdin)
        assert answer(bundle_path(name), stdin) == expected, stdin


def test_digit_sum_at_full_size_matches_a_forward_count():
    stdin = largest_input("digit_sum")
    limit, divisor = stdin.split()[0], 100
    smaller, tight = [0] * divisor, 0
    for top in map(int, limit):
        wrapped = smaller[-9:] + smaller
        smaller = [sum(wrapped[r : r + 10]) % (10**9 + 7) for r in range(divisor)]
        for digit in range(top):
            smaller[(tight + digit) % divisor] += 1
        tight = (tight + top) % divisor
    expected = (smaller[0] + (tight == 0) - 1) % (10**9 + 7)
    assert answer(bundle_path("digit_sum"), stdin) == f"{expected}\n"


def sum_over_digit_set(digits, length):
    """The sum of all numbers of this length that use only these digits."""
    leading = len(set(digits) - {0})
    total = sum(digits) * 10 ** (length - 1) * len(digits) ** (length - 1)
    for place in range(length - 1):
        total += sum(digits) * 10**place * leading * len(digits) ** (length - 2)
    return total


@pytest.mark.parametrize("most", range(1, 11))
def test_segment_sum_at_full_size_matches_inclusion_exclusion(most):
    expected = 0
    for mask in range(1, 1024):
        digits = [digit for digit in range(10) if mask >> digit & 1]
        spare = range(most - len(digits) + 1)
        sign = sum((-1) ** extra * comb(10 - len(digits), extra) for extra in spare)
        if sign:
            expected += sign * sum(sum_over_digit_set(digits, n) for n in range(1, 19))
    found = answer(bundle_path("segment_sum"), f"1 {10**18 - 1} {most}\n")
    assert found == f"{expected % 998244353}\n"


def test_digits_parade_at_full_size_matches_a_formula():
    # Of the numbers below 10^n, those that are 5, 18, 31, ...
    expected = ((10**100_000 - 1 - 5) // 13 + 1) % (10**9 + 7)
    stdin = largest_input("digits_parade")
    assert answer(bundle_path("digits_parade"), stdin) == f"{expected}\n"


def test_nim_at_full_size_matches_a_formula():
    # Any two different even numbers below 2^59 settle a third.
    evens = 2**58 - 1
    found = answer(bundle_path("nim"), f"{2**59 - 1} 2 2 1\n")
    assert found == f"{evens * (evens - 1) % 998244353}\n"
