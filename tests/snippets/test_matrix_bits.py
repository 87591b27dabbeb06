"""Matrices of bits against the same matrices as lists of 0 and 1."""

import random

import pytest

from plain_matrices import product, square
from snippets._algebra.bits import _four_russians
from snippets.matrix import bit_mat_mul, bit_mat_pow, bit_mat_powers


def random_bits(rng, height, width, density):
    return [[int(rng.random() < density) for _ in range(width)] for _ in range(height)]


def as_ints(rows):
    return [sum(bit << j for j, bit in enumerate(row)) for row in rows]


def bit_product(a, b, xor):
    sums = product(a, b, None)
    return [[x % 2 if xor else min(x, 1) for x in row] for row in sums]


@pytest.mark.parametrize("xor", [False, True])
@pytest.mark.parametrize("density", [0, 0.03, 0.5, 0.9, 1])
def test_products_of_any_shape(either_interpreter, density, xor):
    rng = random.Random(1)
    for _ in range(20):
        n, m, p = (rng.choice([0, 1, 2, 7, 8, 9, 17, 64, 70]) for _ in range(3))
        a, b = random_bits(rng, n, m, density), random_bits(rng, m, p, 0.1)
        left, right, expected = as_ints(a), as_ints(b), as_ints(bit_product(a, b, xor))
        assert bit_mat_mul(left, right, xor) == expected
        assert _four_russians(left, right, xor) == expected
        assert (left, right) == (as_ints(a), as_ints(b))


@pytest.mark.parametrize("xor", [False, True])
@pytest.mark.parametrize("n", [0, 1, 2, 9, 40])
def test_powers_against_one_product_at_a_time(either_interpreter, n, xor):
    rng = random.Random(n)
    for density in (0.04, 0.15, 0.6):
        a, expected = random_bits(rng, n, n, density), square(n, lambda i, j: i == j)
        rows = as_ints(a)
        for k in range(14):
            found = bit_mat_pow(rows, k, xor)
            assert found == as_ints(expected) and found is not rows
            expected = bit_product(expected, a, xor)


@pytest.mark.parametrize("xor", [False, True])
def test_a_far_power_of_a_cycle(xor):
    n, k = 131, 10**30
    cycle = [1 << (i + 1) % n for i in range(n)]
    assert bit_mat_pow(cycle, k, xor) == [1 << (i + k) % n for i in range(n)]


@pytest.mark.parametrize(
    "error, words, function, arguments",
    [
        (ValueError, "matrix a has bit 2", bit_mat_mul, ([4], [1, 1])),
        (ValueError, "matrix a is negative", bit_mat_mul, ([-1], [1])),
        (ValueError, "matrix b is negative", bit_mat_mul, ([0], [-1])),
        (TypeError, "matrix a must be an int", bit_mat_mul, ([[1]], [1])),
        (TypeError, "matrix b must be an int", bit_mat_mul, ([1], [1.0])),
        (TypeError, "matrix a must be an int", bit_mat_pow, (["1"], 1)),
        (ValueError, "matrix a has bit 1", bit_mat_pow, ([2], 0)),
        (ValueError, "k must", bit_mat_pow, ([1], -1)),
        (TypeError, "must be an int", bit_mat_pow, ([1], 1e9)),
        (ValueError, "not a modulus", bit_mat_pow, ([1], 2, 998244353)),
        (ValueError, "not a modulus", bit_mat_powers, ([1], 998244353)),
        (ValueError, "matrix a has bit 1", bit_mat_powers, ([2],)),
        (ValueError, "has bit 1", bit_mat_powers([1]), (2, 0)),
        (TypeError, "must be an int", bit_mat_powers([1]), ([1], 0)),
        (ValueError, "k must", bit_mat_powers([1]), (1, -1)),
    ],
)
def test_bad_arguments_are_refused(error, words, function, arguments):
    with pytest.raises(error, match=words):
        function(*arguments)


@pytest.mark.parametrize("xor", [False, True])
@pytest.mark.parametrize("n", [0, 1, 2, 9, 70])
def test_a_row_against_one_step_at_a_time(either_interpreter, n, xor):
    rng = random.Random(n)
    for density in (0.02, 0.15, 0.6):
        a, steps = random_bits(rng, n, n, density), [random_bits(rng, 1, n, 0.2)]
        while len(steps) < 40:
            steps.append(bit_product(steps[-1], a, xor))
        rows = as_ints(a)
        advance = bit_mat_powers(rows, xor)
        rows.clear()
        for _ in range(30):
            first, last = sorted(rng.choices(range(40), k=2))
            [row], [expected] = as_ints(steps[first]), as_ints(steps[last])
            assert advance(row, last - first) == expected


def test_a_row_goes_far_around_a_cycle():
    advance = bit_mat_powers([1 << (i + 1) % 131 for i in range(131)])
    for k in (10**30, 5, 2**200):
        assert advance(1, k) == 1 << k % 131
