import sys

import pytest

from cpkit.errors import KitError
from cpkit.judge import FunctionSource, HomeProgram, Hunt, Limits, Pool, Program, Rules

ECHO = "n = int(input())\n"


def one_number(rng):
    return f"{rng.randint(1, 9)}"


@pytest.fixture
def hunt(tmp_path):
    def search(solution, brute, make=one_number, runs=300):
        (tmp_path / "brute.py").write_text(brute)
        program = Program(solution.encode(), sys.executable)
        with Pool() as pool:
            rules = Rules(Limits(2, 256))
            found = Hunt(pool, program, rules, HomeProgram(tmp_path / "brute.py"))
            found.brute.rules = Rules(Limits(0.3, 256))
            found.search(FunctionSource(make), [], 1, runs, lambda _: None)
        return found

    return search


def test_an_input_too_slow_for_the_brute_force_is_skipped(hunt):
    brute = ECHO + "while n == 5: pass\nprint(n)"
    found = hunt(ECHO + "print(n)", brute)
    assert (found.count, found.skipped, found.failure) == (9, 1, None)
    crash = hunt(ECHO + "print(n // (n != 5))", brute).failure
    assert (crash.verdict, crash.input, crash.expected) == ("RE", b"5\n", None)


@pytest.mark.parametrize("runs", [1, 300])
def test_a_brute_force_that_is_always_too_slow(hunt, runs):
    with pytest.raises(KitError, match="brute.py: took more than 0.3 s on (.) of \\1"):
        hunt("", "while True: pass", runs=runs)
