"""snippets.short against the popular matrix product, and against the full forms."""

from measure import print_table, pythons
from side_by_side import ms, speed_up, timed

TARGET = 3
SETUP = """
from operator import mul
from snippets import digit_dp, short

def popular_product(a, b):
    columns = list(zip(*b))
    return [[sum(map(mul, row, column)) % MOD for column in columns] for row in a]

def popular_power(a, k):
    power = a
    for bit in bin(k)[3:]:
        power = popular_product(power, power)
        if bit == "1":
            power = popular_product(a, power)
    return power

def count(form, hi):
    step, accept = lambda total, digit: (total + digit) % 100, lambda total: not total
    return form.count_between(form.DigitTable(0, step, accept), 1, hi, MOD)

a = [random_row(rng, n) for _ in range(n)]
moves = sparse_moves(rng, n).__getitem__
"""
AGAINST_POPULAR = [
    ("mat_mul", 100, "short.mat_mul(a, a, MOD)", "popular_product(a, a)"),
    ("mat_mul", 200, "short.mat_mul(a, a, MOD)", "popular_product(a, a)"),
    ("mat_pow", 50, "short.mat_pow(a, K, MOD)", "popular_power(a, K)"),
    ("mat_pow", 100, "short.mat_pow(a, K, MOD)", "popular_power(a, K)"),
]
AGAINST_FULL = [
    ("mat_pow, n = 2", 2, "mat_pow(a, K, MOD)"),
    ("mat_pow, n = 50", 50, "mat_pow(a, K, MOD)"),
    ("nth_term, order 100", 100, "nth_term(a[0], a[1], K, MOD)"),
    ("count_walks, 100 states", 100, "count_walks(0, moves, bool, K, MOD)"),
]
COUNTS = "count(short, '7' * 1000)", "count(digit_dp, '7' * 1000)"


def popular_rows(python):
    for name, n, ours, popular in AGAINST_POPULAR:
        fast, slow = timed(python, f"n = {n}{SETUP}", ours, popular)
        yield [f"{name}, n = {n}", ms(fast), ms(slow), speed_up(fast, slow, TARGET)]


def full_rows(python):
    races = [(work, n, "short." + call, call) for work, n, call in AGAINST_FULL]
    for work, n, *calls in [*races, ("count_between, 1,000 digits", 2, *COUNTS)]:
        slow, fast = timed(python, f"n = {n}{SETUP}", *calls)
        yield [work, ms(slow), ms(fast), speed_up(fast, slow)]


def main():
    for label, python in pythons().items():
        title = f"The short forms and sum(map(mul, row, column)), on {label}"
        header = ["Work", "Short ms", "Popular ms", "Short is faster by"]
        print_table(title, header, popular_rows(python))
        header = ["Work", "Short ms", "Full ms", "Full is faster by"]
        print_table(f"Short and full forms, on {label}", header, full_rows(python))


if __name__ == "__main__":
    main()
