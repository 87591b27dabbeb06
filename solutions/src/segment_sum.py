"""The sum of the numbers in l..r with at most k distinct digits, mod 998244353.

The state is the set of digits seen so far, as a bit mask.
"""

# cpkit input: l=1..1e18-1 l..1e18-1 1..10

import sys

from snippets.digit_dp import DigitTable, sum_between


def main() -> None:
    lo, hi, most = map(int, sys.stdin.read().split())
    table = DigitTable(
        start=0,
        step=lambda seen, digit: seen | 1 << digit,
        accept=lambda seen: bin(seen).count("1") <= most,
    )
    print(sum_between(table, lo, hi, mod=998244353))


if __name__ == "__main__":
    main()
