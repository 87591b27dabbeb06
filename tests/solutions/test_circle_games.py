import functools
import random

import pytest

from support import PROBLEMS, answer, bundle_path, largest_input


def slow_speakers(people, special, numbers):
    """An independent method: memoised recursion over blocks, by pairs, from 1 up."""

    def then(first, second):
        return (first[0] + first[1] * second[0]) % people, first[1] * second[1]

    @functools.cache
    def block(zeros, remainder, has_special):
        """(Movement, direction) over the numbers of a prefix and so many digits."""
        if zeros == 0:
            return (-1, -1) if has_special or remainder == 0 else (1, 1)
        return extensions(zeros - 1, remainder, has_special, range(10))

    @functools.cache
    def extensions(zeros, remainder, has_special, digits):
        parts = [
            block(zeros, (10 * remainder + d) % 7, has_special or d == special)
            for d in digits
        ]
        return functools.reduce(then, parts, (0, 1))

    def speaker(number):
        text, run = str(number), (0, 1)
        for zeros in range(len(text) - 1):
            run = then(run, extensions(zeros, 0, False, range(1, 10)))
        for place, digit in enumerate(text):
            prefix, smaller = text[:place], range(0 if place else 1, int(digit))
            state = int(prefix or 0) % 7, str(special) in prefix
            run = then(run, extensions(len(text) - place - 1, *state, smaller))
        return run[0] + 1

    return [speaker(number) for number in numbers]


def edge_numbers(length, special):
    """Around each power of ten, and the special digit at each position."""
    rng = random.Random(length)
    others = "123456789".replace(str(special), "")
    numbers = [10**length - 1]
    for place in range(length):
        numbers += [max(1, 10**place - 1), 10**place, 10**place + 1]
        digits = rng.choices(others, k=length)
        digits[place] = str(special)
        marked = int("".join(digits))
        block_start = marked - marked % 10 ** (length - 1 - place)
        numbers += [marked, block_start - 1, block_start, block_start + 1]
    return numbers


def se7en_input(numbers):
    return "".join(f"{line}\n" for line in [len(numbers), *numbers])


def sixes_input(children, numbers):
    return f"{children} {se7en_input(numbers)}"


def largest_numbers(name):
    lines = largest_input(name).splitlines()
    return [int(line) for line in lines[1:]]


def test_se7en_matches_counting_aloud_up_to_100000():
    stdin = se7en_input(range(1, 10**5 + 1))
    expected = answer(PROBLEMS / "se7en" / "brute.py", stdin)
    assert answer(bundle_path("se7en"), stdin).split("\n") == expected.split("\n")


@pytest.mark.parametrize(
    "children, most",
    [(1, 2000), (2, 2000), (12, 10**4), (1000, 10**5), (10**30, 10**4)],
)
def test_sixes_and_sevens_matches_counting_aloud(children, most):
    stdin = sixes_input(children, range(1, most + 1))
    expected = answer(PROBLEMS / "sixes_and_sevens" / "brute.py", stdin)
    found = answer(bundle_path("sixes_and_sevens"), stdin)
    assert found.split(" ") == expected.split(" ")


def test_se7en_matches_the_slow_method_at_full_size():
    numbers = edge_numbers(100, 7) + largest_numbers("se7en")
    found = answer(bundle_path("se7en"), se7en_input(numbers))
    assert list(map(int, found.split())) == slow_speakers(1337, 7, numbers)


@pytest.mark.parametrize("children", [3, 1000, 10**90])
def test_sixes_and_sevens_matches_the_slow_method_at_full_size(children):
    numbers = edge_numbers(80, 6) + largest_numbers("sixes_and_sevens")
    found = answer(bundle_path("sixes_and_sevens"), sixes_input(children, numbers))
    assert list(map(int, found.split())) == slow_speakers(children, 6, numbers)
