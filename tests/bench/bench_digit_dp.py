"""The digit DP against loops written by hand, and at ten times the usual size.

Every figure is for a whole process, start-up included.
"""

import random
import subprocess

from measure import compare, print_table, pythons

from support import ROOT, bundle_path, generator_of

TRIPLE_LOOP = """
def main():
    limit, divisor, mod = input(), int(input()), 10**9 + 7
    below, tight = [0] * divisor, 0
    for top in map(int, limit):
        after = [0] * divisor
        for remainder in range(divisor):
            for digit in range(10):
                target = (remainder + digit) % divisor
                after[target] = (after[target] + below[remainder]) % mod
        for digit in range(top):
            after[(tight + digit) % divisor] += 1
        below, tight = after, (tight + top) % divisor
    print((below[0] + (tight == 0) - 1) % mod)
main()
"""

# The same with one reduction a state, not ten: what a JIT makes the most of.
LATE_REDUCTION = TRIPLE_LOOP.replace(
    "after[target] = (after[target] + below[remainder]) % mod",
    "after[target] += below[remainder]",
).replace("below, tight = after,", "below, tight = [n % mod for n in after],")

MASK_LOOP = """
def up_to(limit, most, mod=998244353):
    counts, sums = [0] * 1024, [0] * 1024
    tight = prefix = 0
    for top in map(int, str(limit + 1)):
        new_counts, new_sums = [0] * 1024, [0] * 1024
        for seen in range(1024):
            for digit in range(10):
                to = seen | 1 << digit if seen or digit else 0
                new_counts[to] = (new_counts[to] + counts[seen]) % mod
                added = sums[seen] * 10 + digit * counts[seen]
                new_sums[to] = (new_sums[to] + added) % mod
        for digit in range(top):
            to = tight | 1 << digit if tight or digit else 0
            new_counts[to] += 1
            new_sums[to] += prefix * 10 + digit
        counts, sums = new_counts, new_sums
        tight, prefix = tight | 1 << top, (prefix * 10 + top) % mod
    return sum(sums[seen] for seen in range(1024) if bin(seen).count("1") <= most)
lo, hi, most = map(int, input().split())
print((up_to(hi, most) - up_to(lo - 1, most)) % 998244353)
"""

BASELINES = [
    ("digit_sum", "triple loop", TRIPLE_LOOP),
    ("digit_sum", "triple loop, late reduction", LATE_REDUCTION),
    ("segment_sum", "triple loop", MASK_LOOP),
]

IMPORT = f"""
import sys
sys.path.append({str(ROOT / "generator")!r})
from math import gcd
from snippets.digit_dp import *
"""
DIVISIBLE = """
def step(state, digit):
    remainder, lcm = state
    return (10 * remainder + digit) % 2520, lcm * digit // gcd(lcm, digit) or lcm
table = DigitTable((0, 1), step, lambda state: state[0] % state[1] == 0)
"""
NEIGHBOURS = """
table = DigitTable(None, lambda last, d: None if d == last else d, lambda last: True)
"""
ENDLESS = """
try:
    count_between(DigitTable(0, lambda n, d: 10 * n + d, bool), 1, 10**18)
except ValueError:
    pass
else:
    sys.exit("no error")
"""
WORKLOADS = {
    "divisible by its digits, 18 digits": DIVISIBLE + "count_between(table, 1, 10**18)",
    "the same, 10,000 queries": DIVISIBLE
    + "for n in range(10**4): count_between(table, 7**14 * n, 10**18 - 3**25 * n)",
    "no equal neighbours, 10,000 digits, exact count": NEIGHBOURS
    + "count_between(table, 1, '89' * 5000)",
    "the same, exact sum": NEIGHBOURS + "sum_between(table, 1, '89' * 5000)",
    "the same, k-th for k = 10^18": NEIGHBOURS
    + "kth_between(table, '1' * 10000, '9' * 10000, 10**18)",
    "endless states, until the error": ENDLESS,
}


def bench_against_loops(interpreters):
    rows = []
    for name, method, by_hand in BASELINES:
        stdin = generator_of(name)["largest"](random.Random(1))
        for label, python in interpreters.items():
            programs = [["-c", by_hand], [str(bundle_path(name))]]
            commands = [[python, "-I", "-S", *program] for program in programs]
            said = {subprocess.check_output(c, input=stdin.encode()) for c in commands}
            assert len(said) == 1, f"{name} and its baseline disagree: {said}"
            loops, bundle = compare(commands, stdin, runs=5)
            times = [f"{1000 * cost.cpu:.0f}" for cost in (loops, bundle)]
            speed_up = f"{loops.cpu / bundle.cpu:.2f}x"
            rows.append([name, method, label, *times, speed_up])
    header = ["Problem", "By hand", "Python", "By hand, ms", "Bundle, ms", "Speed-up"]
    print_table("Digit DP against loops written by hand", header, rows)


def bench_growth(interpreters):
    rows = []
    for label, python in interpreters.items():
        command = [python, "-I", "-S", str(bundle_path("digit_sum"))]
        for digits, divisor in [(10**4, 100), (10**5, 100), (10**4, 1000)]:
            [cost] = compare([command], f"{'9' * digits}\n{divisor}\n", runs=1)
            rows.append([label, digits, divisor, *figures(cost)])
    header = ["Python", "Digits", "States", "CPU ms", "Peak MB"]
    print_table("digit_sum at ten times the size", header, rows)


def bench_workloads(interpreters):
    rows = []
    for work, program in WORKLOADS.items():
        for label, python in interpreters.items():
            command = [python, "-I", "-S", "-B", "-c", IMPORT + program]
            rows.append([work, label, *figures(*compare([command], runs=1))])
    print_table("Other digit DPs", ["Work", "Python", "CPU ms", "Peak MB"], rows)


def figures(cost):
    return f"{1000 * cost.cpu:.0f}", f"{cost.memory:.0f}"


def main():
    interpreters = pythons()
    bench_against_loops(interpreters)
    bench_growth(interpreters)
    bench_workloads(interpreters)


if __name__ == "__main__":
    main()
