"""In how many ways can each ? of a string become a digit, so that the number leaves
remainder 5 modulo 13? Leading zeros are allowed. Answer modulo 10^9 + 7.

The state is the remainder so far. Leading zeros would leave it at 0, so it does not
matter that the table skips them.
"""

# cpkit input: [1..1e5]"0-9?"

from snippets.digit_dp import DigitTable, count_matching


def main() -> None:
    table = DigitTable(
        start=0,
        step=lambda remainder, digit: (10 * remainder + digit) % 13,
        accept=lambda remainder: remainder == 5,
    )
    print(count_matching(table, input(), mod=10**9 + 7))


if __name__ == "__main__":
    main()
