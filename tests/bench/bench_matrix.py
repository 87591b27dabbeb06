"""snippets.matrix against square-and-multiply, in CPU time."""

from measure import print_table, pythons
from side_by_side import (
    GROWTH_HEADER,
    PYPY_HEADER,
    TARGET_HEADER,
    growth_rows,
    pypy_row,
    target_row,
)

POWER = "mat_pow(a, K, MOD)"
VECTOR = "vec_mat_pow(a[0], a, K, MOD)"
MIN_PLUS = "min_plus_pow(a, 10**9)"


def matrix(n, shape="random_matrix"):
    return f"a = {shape}(rng, {n})"


def cpython_work():
    baseline = "power(a, K, sum_product)"
    for n, target in [(2, 3), (10, 5), (50, 40), (100, 40)]:
        yield f"mat_pow, n = {n}", matrix(n), POWER, baseline, target
    yield "mat_pow, n = 50, rank 2", matrix(50, "rank_two"), POWER, baseline, 20
    # With only even entries, chains find no pivot and it has to square.
    even = matrix(50) + "; a = [[x & ~1 for x in row] for row in a]"
    ours = "mat_pow(a, K, 10**9)"
    plain = "power(a, K, lambda x, y: sum_product(x, y, 10**9))"
    yield "mat_pow, n = 50, mod 10^9, by squaring", even, ours, plain, 6
    plain = "vector_power(a[0], a, K, sum_product)"
    yield "vec_mat_pow, n = 50", matrix(50), VECTOR, plain, 0
    yield "mat_mul, n = 100", matrix(100), "mat_mul(a, a, MOD)", "sum_product(a, a)", 0
    for name, shape in [("random", "random_matrix"), ("light ring", "light_ring")]:
        work = f"min_plus_pow, n = 100, k = 10^9, {name}"
        yield work, matrix(100, shape), MIN_PLUS, "power(a, 10**9, map_min_plus)", 3


def pypy_work():
    for name, ours, loops, sizes in [
        ("mat_mul", "mat_mul(a, a, MOD)", "loop_product(a, a)", [2, 9, 10, 12, 100]),
        ("mat_pow", POWER, "power(a, K, loop_product)", [2, 3, 10, 15, 16, 50, 100]),
        ("vec_mat_pow", VECTOR, "vector_power(a[0], a, K, loop_product)", [2, 10, 50]),
        ("min_plus_pow", MIN_PLUS, "power(a, 10**9, loop_min_plus)", [2, 10, 100]),
    ]:
        for n in sizes:
            yield f"{name}, n = {n}", matrix(n), ours, loops


def main():
    found = pythons()
    rows = [target_row(found["CPython"], *work) for work in cpython_work()]
    print_table("Matrices on CPython (k = 10^18, mod 998244353)", TARGET_HEADER, rows)
    if "PyPy" in found:
        rows = [pypy_row(found["PyPy"], *work) for work in pypy_work()]
        print_table("Matrices on PyPy, beside plain loops", PYPY_HEADER, rows)
    rows = [
        *growth_rows("mat_pow", matrix("n"), POWER, [50, 500]),
        *growth_rows("vec_mat_pow", matrix("n"), VECTOR, [50, 500]),
        *growth_rows(
            "min_plus_pow, k = 8", matrix("n"), "min_plus_pow(a, 8)", [100, 1000]
        ),
    ]
    print_table("Matrices at ten times the size, whole process", GROWTH_HEADER, rows)


if __name__ == "__main__":
    main()
