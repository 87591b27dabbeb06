import random

from support import PROBLEMS, answer, bundle_path, generator_of

BUNDLE = bundle_path("stun_boosting")
FOLDER = PROBLEMS / "stun_boosting"
GEN = generator_of("stun_boosting")


def checked_answers(cases):
    """The bundle's answers, once they equal the second-by-second simulation's."""
    stdin = "".join(cases) + "0 0\n"
    found = answer(BUNDLE, stdin).splitlines()
    assert found == answer(FOLDER / "brute.py", stdin).splitlines()
    assert len(found) == len(cases)
    return found


def test_the_bundle_and_the_simulation_pass_the_probes():
    stdin = (FOLDER / "probes.in").read_text()
    expected = (FOLDER / "probes.out").read_text()
    assert answer(BUNDLE, stdin) == answer(FOLDER / "brute.py", stdin) == expected


def test_close_races():
    rng = random.Random(1)
    found = checked_answers([GEN["close_race"](rng) for _ in range(1200)])
    assert {line.split()[0] for line in found} == {"-1", *"123456"}


def test_every_starting_second():
    cases = [
        GEN["as_case"](650000, [0] * 6, [[start, 1, 1, 1, 1, 1]])
        for start in range(1, 240)
    ]
    checked_answers(cases)


def test_long_games_with_and_without_a_winner():
    rng = random.Random(2)
    rounds = [rng.choices(range(1, 240), k=6) for _ in range(1000)]
    won = GEN["as_case"](650000, [0] * 6, rounds)
    found = checked_answers([won, GEN["no_winner"](rng), won])
    assert [line.startswith("-1") for line in found] == [False, True, False]


def test_one_xp_decides_at_the_highest_goal():
    rounds = [[238] * 6]
    cases = [GEN["as_case"](650000, [0] * 5 + [xp], rounds) for xp in (648199, 648200)]
    assert checked_answers(cases) == ["-1 1800 1800 1800 1800 1800 649999", "6 1"]


def test_words_survive_every_alignment_with_the_read_buffer():
    case = GEN["no_winner"](random.Random(3)).replace("\n", " ")
    [expected] = checked_answers([case])
    shifted = "".join(" " * shift + case for shift in range(40))
    assert answer(BUNDLE, shifted).splitlines() == [expected] * 40
