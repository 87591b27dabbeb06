"""The digit DP against loops written by hand, and at ten times the usual size.

Every figure is for a whole process, start-up included.
"""

import random
import subprocess

from measure import compare, print_table, pythons
from plain_digits import BY_HAND

from support import ROOT, bundle_path, generator_of

PATTERNS = "digits_parade"  # the problem that measures count_matching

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
DIGIT_SUMS = """
table = DigitTable(0, lambda total, digit: total + digit, lambda total: True)
total_between(table, 1, 10**100, lambda total: total)
"""
CARRY = """
def step(slack, bits):
    a, b, limit = bits
    slack = 2 * slack + limit - a - b
    return min(slack, 2) if slack >= 0 else None
top = "110" * 33333 + "1"
count_tuples(0, step, lambda _: True, [(0, top), (0, top), (top, top)], mod=10**9 + 7)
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
    "the same, 100,000 digits as an int, count with a modulus": NEIGHBOURS
    + "count_between(table, 1, 10**100000 // 7, 10**9 + 7)",
    "the same, sum of squares with a modulus": NEIGHBOURS
    + "power_sum_between(table, 1, 10**100000 // 7, 2, 10**9 + 7)",
    "sum of digit sums, 100 digits": DIGIT_SUMS,
    "pairs with a + b <= L, 100,000 bits": CARRY,
    "endless states, until the error": ENDLESS,
}


def inputs():
    for name in BY_HAND:
        yield name, "largest", generator_of(name)["largest"](random.Random(1))
    half_known = random.Random(1).choices("0123456789" + "?" * 10, k=10**5)
    yield PATTERNS, "half are digits", "".join(half_known) + "\n"


def target(label, on_best, on_popular):
    if label == "PyPy":
        return "0.67x the expert's" + (" MISSED" if on_best < 1 / 1.5 else "")
    return "2x the popular form" + (" MISSED" if on_popular < 2 else "")


def bench_against_loops(interpreters):
    rows = []
    for name, shape, stdin in inputs():
        programs = [[str(bundle_path(name))], *(["-c", text] for text in BY_HAND[name])]
        for label, python in interpreters.items():
            commands = [[python, "-I", "-S", *program] for program in programs]
            said = {subprocess.check_output(c, input=stdin.encode()) for c in commands}
            assert len(said) == 1, f"{name} and its baselines disagree: {said}"
            ours, *by_hand = (cost.cpu for cost in compare(commands, stdin, runs=7))
            on_best, on_popular = min(by_hand) / ours, by_hand[0] / ours
            verdict = target(label, on_best, on_popular) if name == PATTERNS else ""
            ratios = f"{on_best:.2f}x", f"{on_popular:.2f}x"
            rows.append([name, shape, label, f"{1000 * ours:.0f}", *ratios, verdict])
    header = ["Problem", "Input", "Python", "Bundle ms"]
    header += ["Speed-up on the expert's", "On the popular form", "Target"]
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
