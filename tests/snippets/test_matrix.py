"""Products and powers against the definition, on both sides of every switch."""

import copy
import random
from fractions import Fraction

import pytest

from snippets import _krylov, _modular, matrix
from snippets._slots import _Slots
from snippets.matrix import mat_mul, mat_pow, vec_mat_pow

PRIME = 998244353
PRIMES = [2, 3, 251, 65521, PRIME, 10**9 + 7, 2**31 - 1, 2**61 - 1, 2**127 - 1]
# A Carmichael number, then strong pseudoprimes to the first 1, 4, 9 and 12 primes.
PSEUDOPRIMES = [561, 2047, 3215031751, 3825123056546413051, 318665857834031151167461]
MODULI = [1, 4, 6, 10**9, 2**30, 2**30 + 1, 2**64, 2**64 + 1, *PRIMES, *PSEUDOPRIMES]


@pytest.fixture(params=[False, True], ids=["cpython", "pypy"])
def either_interpreter(request, monkeypatch):
    """The methods that each interpreter would pick."""
    monkeypatch.setattr(_modular, "_ON_PYPY", request.param)


def reduced(rows, mod):
    return [[x % mod if mod else x for x in row] for row in rows]


def product(a, b, mod):
    columns = list(zip(*b, strict=True))
    sums = [[sum(x * c[t] for t, x in enumerate(row)) for c in columns] for row in a]
    return reduced(sums, mod)


def power(a, k, mod):
    if k == 0:
        return reduced(square(len(a), lambda i, j: int(i == j)), mod)
    half = power(a, k // 2, mod)
    even = product(half, half, mod)
    return product(even, a, mod) if k % 2 else even


def square(n, entry):
    return [[entry(i, j) for j in range(n)] for i in range(n)]


def disguised(rng, a, mod):
    """A dense matrix similar to a."""
    for _ in range(4 * len(a) - 4):
        i, j = rng.sample(range(len(a)), 2)
        factor = rng.randrange(mod)
        a[i] = [x + factor * y for x, y in zip(a[i], a[j], strict=True)]
        for row in a:
            row[j] -= factor * row[i]
    return reduced(a, mod)


def shapes(rng, n, mod):
    order, u = rng.sample(range(n), n), [rng.randrange(mod) for _ in range(2 * n)]
    jordan = square(n, lambda i, j: rng.randint(0, 1) if j == i + 1 else 5 * (i == j))
    repeats = square(n, lambda i, j: rng.randint(0, 2) * (i == j))
    return {
        "random": square(n, lambda i, j: rng.randrange(mod)),
        "unreduced": square(n, lambda i, j: rng.randint(-(mod**3), mod**3)),
        "fullest": square(n, lambda i, j: mod - 1),
        "zero": square(n, lambda i, j: 0),
        "scalar": square(n, lambda i, j: 3 * (i == j)),
        "sparse": square(n, lambda i, j: int(rng.randrange(n) == 0)),
        "permutation": square(n, lambda i, j: int(order[i] == j)),
        "nilpotent": square(n, lambda i, j: rng.randrange(mod) * (j > i)),
        "rank one": square(n, lambda i, j: u[i] * u[n + j]),
        "jordan blocks": disguised(rng, jordan, mod),
        "repeated eigenvalues": disguised(rng, repeats, mod),
    }


@pytest.mark.parametrize("mod", [None, *MODULI])
def test_products_of_any_shape(either_interpreter, mod):
    rng, top = random.Random(mod or 0), 3 * (mod or 10**20)
    for _ in range(25):
        n, m, p = (rng.choice([1, 2, 3, 4, 5, 8, 9, 10, 17]) for _ in range(3))
        a = [[rng.randint(-top, top) for _ in range(m)] for _ in range(n)]
        b = [[rng.randint(-top, top) for _ in range(p)] for _ in range(m)]
        assert mat_mul(a, b, mod) == product(a, b, mod)


@pytest.mark.parametrize("inner", [5, 16, 17, 255, 256, 257])
def test_fullest_slots_at_every_width(inner):
    for bits in range(1, 72):
        for mod in (2**bits - 1, 2**bits, 2**bits + 1):
            a, b = [[mod - 1] * inner], [[mod - 1] * 5] * inner
            assert mat_mul(a, b, mod) == [[inner % mod] * 5]


@pytest.mark.parametrize("size", range(1, 18))
def test_slots_unpack_with_every_bit_set(size):
    rng, largest = random.Random(size), 256**size - 1
    for bits in range(1, 8 * size + 1):
        for mod in (rng.randrange(2 ** (bits - 1), 2**bits) for _ in range(8)):
            slots = _Slots(3, largest, mod)
            assert slots.unpack(slots.ones * largest) == [largest % mod] * 3


@pytest.mark.parametrize("mod", MODULI)
def test_powers_of_every_shape(either_interpreter, mod):
    rng = random.Random(mod)
    for n in (1, 2, 3, 5, 7):
        for name, a in shapes(rng, n, mod).items():
            k = rng.choice([0, 1, 2, 7, rng.randrange(99), 2**20, rng.getrandbits(30)])
            v = [rng.randint(-mod, mod) for _ in range(n)]
            expected = power(a, k, mod)
            assert mat_pow(a, k, mod) == expected, (name, n, k)
            assert [vec_mat_pow(v, a, k, mod)] == product([v], expected, mod)


@pytest.mark.parametrize("mod", [PRIME, 10**9])
@pytest.mark.parametrize("n", [2, 3, 4, 15, 16])
def test_both_sides_of_the_switch_to_chains(either_interpreter, n, mod):
    rng = random.Random(n)
    a = square(n, lambda i, j: rng.randrange(mod))
    first = next((2**e for e in range(30) if _krylov._krylov_pays(n, 2**e, mod)), 2)
    for k in (2 * n, 2 * n + 1, first - 1, first):
        expected = power(a, k, mod)
        assert mat_pow(a, k, mod) == expected
        assert [vec_mat_pow(a[0], a, k, mod)] == product(a[:1], expected, mod)


@pytest.mark.parametrize("mod", [PRIME, 2**61 - 1])
@pytest.mark.parametrize("n", [3, 8, 13])
def test_no_shape_needs_squaring_under_a_large_prime(monkeypatch, n, mod):
    monkeypatch.delattr(matrix, "_matrix_product")
    for name, a in shapes(random.Random(n), n, mod).items():
        expected = power(a, 10**7, mod)
        assert mat_pow(a, 10**7, mod) == expected, name
        assert [vec_mat_pow(a[0], a, 10**7, mod)] == product(a[:1], expected, mod)


@pytest.mark.parametrize("mod", [2, 3, 4, 6, 9, 35])
def test_chains_are_right_or_give_up_where_luck_is_short(mod):
    rng, answered = random.Random(mod), set()
    for _ in range(25):
        for a in shapes(rng, rng.randint(1, 5), mod).values():
            k = rng.randrange(40)
            found = _krylov._krylov_power(reduced(a, mod), k, mod)
            assert found in (None, power(a, k, mod))
            answered.add(found is not None)
    assert answered == {False, True}


def test_exact_powers_equal_repeated_products():
    rng = random.Random(1)
    for n in range(1, 7):
        a, v = square(n, lambda i, j: rng.randint(-9, 9)), rng.sample(range(-9, 9), n)
        expected = square(n, lambda i, j: int(i == j))
        for k in range(70):
            assert mat_pow(a, k) == expected
            assert [vec_mat_pow(v, a, k)] == product([v], expected, None)
            expected = product(expected, a, None)


@pytest.mark.parametrize("mod", [None, PRIME, 10**9])
def test_an_exponent_of_hundreds_of_digits(mod):
    k = 10**400 + 1
    expected = reduced([[1, k, k * (k - 1) // 2], [0, 1, k], [0, 0, 1]], mod)
    assert mat_pow([[1, 1, 0], [0, 1, 1], [0, 0, 1]], k, mod) == expected


@pytest.mark.parametrize("mod", [None, 1, PRIME])
def test_empty_matrices(mod):
    assert mat_mul([], [], mod) == mat_mul([], [[1, 2]], mod) == []
    assert mat_mul([[], []], [], mod) == mat_mul([[1], [2]], [[]], mod) == [[], []]
    for k in (0, 1, 10**18):
        assert mat_pow([], k, mod) == vec_mat_pow([], [], k, mod) == []


@pytest.mark.parametrize("mod", [None, PRIME])
@pytest.mark.parametrize("n", [1, 2, 3, 12])
def test_results_are_new_lists_of_plain_ints(either_interpreter, n, mod):
    a = square(n, lambda i, j: i == j)
    before = copy.deepcopy(a)
    for k in (0, 1, 2, 10**9):
        rows = [*mat_pow(a, k, mod), *mat_mul(a, a, mod), vec_mat_pow(a[0], a, k, mod)]
        assert len({id(row) for row in rows + a}) == len(rows + a)
        assert {type(x) for row in rows for x in row} == {int}
        assert mat_pow(tuple(map(tuple, a)), k, mod) == rows[:n]
    assert a == before


@pytest.mark.parametrize("n", [2, 3, 12])
@pytest.mark.parametrize("mod", [None, 7])
def test_bad_matrices_are_refused(n, mod):
    good = square(n, lambda i, j: 0)
    for error, last_row in [
        (ValueError, [0] * (n - 1)),
        (ValueError, [0] * (n + 1)),
        (TypeError, [2.0] * n),
        (TypeError, [Fraction(1, 2)] * n),
        (TypeError, ["1"] * n),
    ]:
        bad = [*good[1:], last_row]
        for function, *arguments in [
            (mat_mul, bad, good),
            (mat_mul, good, bad),
            (mat_mul, [], bad),
            (mat_pow, bad, 0),
            (vec_mat_pow, good[0], bad, 0),
            (vec_mat_pow, last_row, good, 0),
        ]:
            with pytest.raises(error):
                function(*arguments, mod)
    with pytest.raises(ValueError, match="expected a row"):
        mat_mul(good, good[1:], mod)
    with pytest.raises(ValueError, match="expected a row"):
        mat_pow(good[1:], 1, mod)


@pytest.mark.parametrize(
    "error, k, mod",
    [
        (ValueError, -1, 7),
        (ValueError, 1, 0),
        (ValueError, 1, -7),
        (TypeError, 1e18, 7),
        (TypeError, 1, 1e9 + 7),
    ],
)
def test_bad_exponents_and_moduli_are_refused(error, k, mod):
    with pytest.raises(error):
        mat_pow([[1]], k, mod)
    with pytest.raises(error):
        vec_mat_pow([1], [[1]], k, mod)
    if k == 1:
        with pytest.raises(error):
            mat_mul([[1]], [[1]], mod)
