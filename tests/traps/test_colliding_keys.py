import textwrap

import pytest

from cpkit.judge import Limits, Rules, find_referee
from cpkit.traps import WorstCase
from support import answer, write_files

GIVEN = "5 7\n1 4 2 14 4\n"
OPENING = """\
import random, sys
from collections import *
from functools import lru_cache
from itertools import accumulate
SALT = random.getrandbits(30) | 1024
n, k = map(int, input().split())
a = list(map(int, input().split()))
"""
COUNT_PAIRS = """
    def count_pairs(a, k):
        pairs, seen = 0, {}
        for x in a:
            pairs += seen.get(k - x, 0)
            seen[x] = seen.get(x, 0) + 1
        return pairs

    n, k = map(int, input().split())
    print(count_pairs(list(map(int, input().split())), k))
"""
# Each is the rest of a solution. The lines that must draw a warning end in `# !`.
RISKY = [
    "print(len(set(a)))  # !",
    "print(f'{len(set(a))} kinds')  # !",
    "print(len({*a}), 'é', len(frozenset(a)))  # !",
    "print(Counter(a)[4])  # !",
    "print(len({0, n, k, *a}))  # !",
    "print(len(dict.fromkeys(a)))  # !",
    "print(len(dict(zip(a, range(n)))))  # !",
    "rank = {x: i for i, x in enumerate(a)}  # !\nprint([rank[x] for x in a])",
    "print(len({x - 1 for x in a}))  # !",
    "print(len({x - i for i, x in enumerate(a)}))  # !",
    "print(len({abs(k - x) for x in a}))  # !",
    "print(len({int(x) for x in a}))  # !",
    "print(len(set(accumulate(a))))  # !",
    "s, seen = 0, {0: 1}\nfor x in a:\n    s += x\n    seen[s] = 1  # !",
    "s, seen = 0, {0}\nfor x in a:\n    s ^= x\n    seen.add(s)  # !",
    "at = defaultdict(list)\nfor x in a:\n    at[x].append(1)  # !",
    "at = defaultdict(set)\nfor x in a:\n    at[0].add(x)  # !",
    "first, second = map(set, (a, a))  # !",
    "s = set()\nfor x in a:\n    if x not in s:\n        s.add(x)  # !\ns.clear()",
    "one = set(a)  # !\nother = Counter(a)  # !\nprint(4 in one)\ncopy = one.copy()",
    "from collections import Counter as C\nprint(len(C(a)))  # !\nsys.exit()\nprint(0)",
    "print(len({x for x in a if isinstance(x, int)}))  # !",
    "class Bag(dict):\n    pass\nbag = Bag()\nfor x in a:\n    bag[x] = 1  # !",
    "import threading\ndef main():\n    print(len(set(a)))  # !\n"
    "threading.Thread(target=main).start()",
]
SAFE = [
    "print(len({x ^ SALT for x in a}))",
    "print(len({x + SALT for x in a}))",
    "print(len({(x ^ SALT) - k for x in a}))",
    "s, seen = SALT, set()\nfor x in a:\n    s += x\n    seen.add(s)",
    "class Wrapper(int):\n    def __init__(self, x):\n        int.__init__(x)\n"
    "    def __hash__(self):\n        return super().__hash__() ^ SALT\n"
    "print(len({Wrapper(x) for x in a}))",
    "print(len({hash(x) ^ SALT for x in a}))",
    "random.shuffle(a)\nprint(len(set(a)))",
    "print(len(Counter(map(str, a))))",
    "print(len({i: x for i, x in enumerate(a)}), len(set(range(n))))",
    "print(len(set(zip(a, a[1:]))), len({(x, k) for x in a}))",
    "primes = {2, 3, 5}\nprint(sum(x in primes for x in a))",
    "print(len({a[0], a[1], a[2]}), len(set([a[0], a[1]])), len({n: 1, k: 2}))",
    "def both():\n    return {n, k}\nprint(len(set(both())))",
    "print(len(Counter(int(c) for c in str(a[3] * 89))))",
    "memo = {}\ndef f(i):\n    memo[i] = i > 1 and f(i - 1)\n    return i\nprint(f(n))",
    "@lru_cache(None)\ndef f(i):\n    return i < 2 or f(i - 1) + f(i - 2)\nprint(f(k))",
    "print(len(set(a)))  # cpkit: ok",
]


@pytest.fixture
def lines(traps, tmp_path):
    """The lines that draw a warning, for a solution that passes its sample."""

    def find(source, given=GIVEN, **fields):
        write_files(tmp_path, {"plain.py": textwrap.dedent(source)})
        expected = answer(tmp_path / "plain.py", given)
        found = traps(source, given, expected, **fields)
        assert all("can make them collide" in warning for warning in found), found
        return [int(warning.split(":")[1]) for warning in found]

    return find


def marked(source):
    return [n for n, line in enumerate(source.splitlines(), 1) if line.endswith("# !")]


def test_the_tutorials_pairs_on_every_python(lines, python):
    assert lines(COUNT_PAIRS, "4 5\n1 4 2 3\n", python=python) == [5]


@pytest.mark.parametrize("rest", RISKY)
def test_numbers_that_become_keys(lines, rest, either_python):
    source = OPENING + rest
    assert lines(source, python=either_python) == marked(source) != []


@pytest.mark.parametrize("rest", SAFE)
def test_keys_that_nobody_can_choose(lines, rest, either_python):
    # The last line shows that the trial ran to its end.
    source = f"{OPENING}{rest}\nwitness = set(a)  # !"
    expected = [] if "shuffle" in rest else marked(source)
    assert lines(source, python=either_python) == expected


@pytest.mark.parametrize(
    "words",
    [
        "open(0).read().split()",
        "sys.stdin.buffer.read().split()",
        "io.BytesIO(os.read(0, 1 << 20)).read().split()",
        "[word for line in sys.stdin for word in line.split()]",
    ],
)
def test_every_way_of_reading(lines, words):
    source = f"import io, os, sys\na = [int(w) for w in {words}]\nprint(len(set(a)))"
    assert lines(source) == [3]


def test_only_where_rivals_add_tests(lines):
    assert lines(COUNT_PAIRS, hacks=False) == []


def test_the_largest_input_shows_whether_there_are_many(lines):
    few, many = WorstCase("few", b"7 " * 100), WorstCase("many", b"7 " * 5000)
    assert lines(COUNT_PAIRS, worst_cases=lambda: [few]) == []
    assert lines(COUNT_PAIRS, worst_cases=lambda: [few, many]) == [5]


@pytest.mark.parametrize(
    "upset",
    [
        "print(type(n) is type(1))",
        "assert type(n) is type(1)",
        "while type(n) is not type(1): pass",
    ],
)
def test_a_trial_that_goes_wrong_says_nothing(lines, upset):
    assert lines(f"{OPENING}print(len(set(a)))\n{upset}") == []


def test_a_slow_or_large_case_is_not_run_again(lines):
    assert lines(COUNT_PAIRS, seconds={"sample-1": 0.9}) == []
    assert lines(COUNT_PAIRS, "20000 5\n" + "1 2 " * 10000) == []


def test_a_library_is_named_with_its_own_line(traps):
    library = {"kinds.py": "# Counting.\n\ndef kinds(a):\n    return len(set(a))\n"}
    source = "from kinds import kinds\nprint(kinds(map(int, input().split())))"
    (warning,) = traps(source, "1 2\n", "2\n", library)
    assert warning.startswith("kinds.py:4: ")


def test_files_for_input_and_output(traps):
    source = """
        a = set(map(int, open("in.txt").read().split()))
        print(len(a), file=open("out.txt", "w"), flush=True)
    """
    rules = Rules(Limits(2, 256), input_file="in.txt", output_file="out.txt")
    (warning,) = traps(source, "1 2\n", "2\n", rules=rules)
    assert warning.startswith("main.py:1: ")


def test_an_interactors_numbers(traps, tmp_path):
    script = "print(3, 8, 3)\nassert input() == '2'\n"
    path = write_files(tmp_path, {"interactor.py": script}) / "interactor.py"
    interactor = find_referee("interactor", str(path), "plain", [])
    rules = Rules(Limits(2, 256), interactor=interactor)
    source = "print(len(set(map(int, input().split()))))"
    found = traps(source, "0\n", rules=rules, is_interactive=True)
    assert len(found) == 1
