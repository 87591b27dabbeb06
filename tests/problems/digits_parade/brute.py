"""Try every way to fill in the marks."""

from itertools import product

choices = ["0123456789" if symbol == "?" else symbol for symbol in input()]
print(sum(int("".join(digits)) % 13 == 5 for digits in product(*choices)) % (10**9 + 7))
