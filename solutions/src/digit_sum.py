"""How many of 1..K have a digit sum divisible by D, modulo 10^9 + 7?

The state is the digit sum so far, modulo D. K stays text: it has 10,000 digits.
"""

import sys

from snippets.digit_dp import DigitTable, count_between


def main() -> None:
    limit, divisor_text = sys.stdin.read().split()
    divisor = int(divisor_text)
    table = DigitTable(
        start=0,
        step=lambda remainder, digit: (remainder + digit) % divisor,
        accept=lambda remainder: remainder == 0,
    )
    print(count_between(table, 1, limit, mod=10**9 + 7))


if __name__ == "__main__":
    main()
