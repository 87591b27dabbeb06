"""The bundles of the matrix problems, against brute force and at their limits."""

import random

import pytest

from support import PROBLEMS, answer, bundle_path, largest_input, small_input


def text(*rows):
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def numbers(output):
    return [list(map(int, line.split())) for line in output.splitlines()]


@pytest.mark.parametrize(
    "name", ["walk", "pow_of_matrix", "graph_paths_2", "counting_tilings"]
)
def test_agrees_with_brute_force(name):
    for seed in range(12):
        case = small_input(name, random.Random(seed))
        expected = answer(PROBLEMS / name / "brute.py", case)
        assert answer(bundle_path(name), case) == expected, case


def test_walks_in_a_complete_graph():
    n, k, mod = 50, 10**18, 10**9 + 7
    case = text([n, k], *([int(i != j) for j in range(n)] for i in range(n)))
    assert int(answer(bundle_path("walk"), case)) == n * pow(n - 1, k, mod) % mod


def test_the_largest_power_of_a_jordan_block():
    n, k, mod = 200, 10**18, 998244353
    binomials = [1]
    for i in range(n):
        binomials.append(binomials[i] * (k - i) // (i + 1))
    case = text([n, k], *([int(0 <= j - i <= 1) for j in range(n)] for i in range(n)))
    expected = [[0] * i + [x % mod for x in binomials[: n - i]] for i in range(n)]
    assert numbers(answer(bundle_path("pow_of_matrix"), case)) == expected


@pytest.mark.parametrize("k", [10**9 - 1, 10**9])
def test_the_longest_walk_around_a_ring(k):
    n, weight = 100, 10**9 - 1
    edges = [[a, a % n + 1, c] for a in range(1, n + 1) for c in (weight, weight + 1)]
    expected = k * weight if k % n == n - 1 else -1
    case = text([n, len(edges), k], *edges)
    assert int(answer(bundle_path("graph_paths_2"), case)) == expected


def test_the_largest_grid_to_tile():
    case = largest_input("counting_tilings")
    # brute.py takes seconds to say the same.
    assert answer(bundle_path("counting_tilings"), case) == "789797918\n"
