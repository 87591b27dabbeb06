"""snippets.recurrence against the O(d^2 log k) schoolbook method, in CPU time."""

from measure import print_table, pythons
from side_by_side import (
    GROWTH_HEADER,
    PYPY_HEADER,
    TARGET_HEADER,
    growth_rows,
    pypy_row,
    target_row,
)

TERM = "nth_term(rule, initial, K, MOD)"


def recurrence(order):
    return f"rule, initial = random_row(rng, {order}), random_row(rng, {order})"


def work(order):
    baseline = "schoolbook_term(rule, initial, K)"
    return f"nth_term, order {order}", recurrence(order), TERM, baseline


def main():
    found = pythons()
    targets = [(2, 0), (10, 0), (100, 30)]
    rows = [target_row(found["CPython"], *work(d), target) for d, target in targets]
    title = "Recurrences on CPython (k = 10^18, mod 998244353)"
    print_table(title, TARGET_HEADER, rows)
    if "PyPy" in found:
        rows = [pypy_row(found["PyPy"], *work(d)) for d in (2, 5, 10, 30, 95, 96, 1000)]
        print_table("Recurrences on PyPy, beside plain loops", PYPY_HEADER, rows)
    find = "find_recurrence(rule + initial, MOD)"
    rows = [
        *growth_rows("nth_term", recurrence("n"), TERM, [100, 1000, 10000]),
        *growth_rows("find_recurrence", recurrence("n"), find, [100, 1000]),
    ]
    print_table(
        "Recurrences at ten times the order, whole process", GROWTH_HEADER, rows
    )


if __name__ == "__main__":
    main()
