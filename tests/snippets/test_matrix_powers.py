"""mat_powers and min_plus_powers against vectors moved one step at a time."""

import random
from fractions import Fraction

import pytest

from plain_matrices import power, product, reduced, shapes
from snippets.matrix import mat_powers, min_plus_powers

INF = float("inf")


def lightest_step(v, a):
    pairs = [[(x, a[i][j]) for i, x in enumerate(v)] for j in range(len(a))]
    return [min([x + y for x, y in p if x != INF != y], default=INF) for p in pairs]


@pytest.mark.parametrize("mod", [None, 1, 2, 360, 998244353, 2**32 + 15, 2**64 + 1])
@pytest.mark.parametrize("n", [0, 1, 3, 4, 5, 9])
def test_each_vector_from_the_last(either_interpreter, n, mod):
    rng = random.Random(n)
    for a in list(shapes(rng, n, mod or 3).values())[:8] if n else [[]]:
        advance, v = mat_powers(a, mod), rng.choices(range(-9, 9), k=n)
        for k in [0, *rng.sample(range(40), 4)]:
            before, [expected] = v[:], reduced([v], mod)
            for _ in range(k):
                [expected] = product([expected], a, mod)
            found = advance(v, k)
            assert found == expected and found is not v and v == before
            v = found


@pytest.mark.parametrize("mod", [10**9, 2**64 + 1])
def test_thousands_of_calls_widen_the_tables(either_interpreter, mod):
    rng = random.Random(mod)
    a = shapes(rng, 5, mod)["unreduced"]
    advance, v, steps = mat_powers(a, mod), a[0], 0
    for _ in range(5500):
        k = rng.getrandbits(rng.choice([1, 8, 30]))
        v, steps = advance(v, k), steps + k
    assert [v] == product(a[:1], power(a, steps, mod), mod)


def test_fractions_and_floats(either_interpreter):
    for half in (Fraction(1, 2), 0.5):
        found = mat_powers([[half, half], [0, 1]])([1, 0], 3)
        assert found == [half**3, 1 - half**3] and type(found[0]) is type(half)


@pytest.mark.parametrize("top", [0, 5, 10**9, 2**60, 10**400])
@pytest.mark.parametrize("n", [0, 1, 2, 5, 12, 17])
def test_lightest_walks(either_interpreter, n, top):
    rng = random.Random(n)

    def row(top, density):
        weights = [rng.choice([-top, top, rng.randint(-top, top)]) for _ in range(n)]
        return [x if rng.random() < density else INF for x in weights]

    for density in (0, 0.2, 1):
        a = [row(top, density) for _ in range(n)]
        advance = min_plus_powers(a)
        for start_top in (0, 9, 2**61, 10**30, 9):
            v = expected = row(start_top, rng.choice([0, 0.3, 1, 1]))
            for k in range(18):
                assert advance(v, k) == expected
                expected = lightest_step(expected, a)


def test_walks_on_both_sides_of_a_machine_word(either_interpreter):
    advance = min_plus_powers([[1, INF], [INF, 0]])
    for k in (2**62 - 2, 2**62 - 1, 2**62, 10**40, 3):
        assert advance([0, INF], k) == [k, INF]


@pytest.mark.parametrize("powers", [mat_powers, min_plus_powers])
def test_later_changes_to_the_lists_do_not_matter(either_interpreter, powers):
    a, ks = [[1, 2], [3, 4]], [0, 1, 2, 77]
    advance, untouched = powers(a), powers([[1, 2], [3, 4]])
    a[0][0], a[1] = 9, [0, 0]
    for k in ks + ks:
        found = advance([1, 0], k)
        assert found == untouched([1, 0], k)
        found.clear()
    assert advance([10**30, 0], 1) == untouched([10**30, 0], 1)
