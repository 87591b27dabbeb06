import pytest

from cpkit.judge import Case, Limits, Rules, find_referee
from support import write_files

OPENING = "import io, os, sys\n"


@pytest.mark.parametrize(
    ("rest", "line"),
    [
        ("s = sys.stdin.buffer.readline()[:-1]", 2),
        ("input = sys.stdin.buffer.readline\nx = [1, 2][:-1]\ns = input()[:-1]", 4),
        ("data = os.read(0, 99).decode()\ns = data.split('\\n')[0]", 3),
        ("f = open(0, 'rb')\ns = f.readline().rstrip(b'\\n')", 3),
        ("x = 1\n*s, _ = io.BytesIO(os.read(0, 99)).readline()", 3),
        ("a, b, c, _ = s = sys.stdin.buffer.readline()\ns = a, b, c", 2),
    ],
)
def test_a_line_that_is_cut_as_on_linux(traps, rest, line, either_python):
    source = f"{OPENING}{rest}\nprint(len(s))"
    (warning,) = traps(source, "abc\n", "3\n", python=either_python)
    assert warning.startswith(f"main.py:{line}: ") and "sample-1 fails" in warning
    assert traps(source, "abc\n", "3\n", system="") == []


@pytest.mark.parametrize(
    "line",
    [
        "input()",
        "sys.stdin.readline()[:-1]",
        "sys.__stdin__.read().split('\\n')[0]",
        "open(0).readline()[:-1]",
        "sys.stdin.buffer.readline().rstrip()",
        "os.read(0, 99).split()[0]",
    ],
)
def test_the_text_layer_translates(traps, line, either_python):
    # The mention of the buffer makes sure that a trial is run.
    source = f"{OPENING}raw = sys.stdin.buffer\nprint(len({line}))"
    assert traps(source, "abc\n", "3\n", python=either_python) == []


FAST_INPUT = """
    import io, os, sys
    class FastInput:
        def __init__(self, file):
            assert "r" in file.mode
            self.buffer = io.BytesIO(os.read(file.fileno(), 1 << 20))
    sys.stdin = FastInput(sys.stdin)
    input = lambda: sys.stdin.buffer.readline().decode()%s
    print(len(input()))
"""


def test_a_class_that_takes_the_place_of_stdin(traps, python):
    (warning,) = traps(FAST_INPUT % "[:-1]", "abc\n", "3\n", python=python)
    assert warning.startswith("main.py:7: ")
    assert traps(FAST_INPUT % ".rstrip()", "abc\n", "3\n", python=python) == []


@pytest.mark.parametrize("answer", ["another\n", None])
@pytest.mark.parametrize(("cut", "count"), [("[:-1]", 1), (".rstrip()", 0)])
def test_with_no_right_answer_the_solution_is_its_own_measure(
    traps, tmp_path, answer, cut, count
):
    source = (
        "import random, sys\n"
        f"print(len(sys.stdin.buffer.readline(){cut}), random.random())"
    )
    case = Case("sample-1", tmp_path / "cases/sample-1.in", None)
    found = traps(
        source, "abc\n", answer or "", **({} if answer else {"cases": [case]})
    )
    assert ["sample-1 fails" in warning for warning in found] == [True] * count


@pytest.mark.parametrize(
    ("rest", "cause"),
    [("print(os.urandom(8))", "differs from run to run"), ("1 / 0", "status 1")],
)
def test_a_failure_that_has_another_cause(traps, rest, cause):
    (warning,) = traps(f"{OPENING}sys.stdin.buffer.read()\n{rest}", "abc\n", "5\n")
    assert warning.startswith("main.py:2: could not check") and warning.endswith(cause)


LUOGU = {"system": "", "crlf": True}


@pytest.mark.parametrize(
    "word",
    [
        "input()",
        "input().split(',')[-1]",
        "input().rstrip('\\n')",
        "sys.stdin.readline()[:-1]",
        "next(sys.stdin)[:-1]",
        "sys.stdin.buffer.readline()[:-1]",
    ],
)
def test_on_linux_text_keeps_the_cr_too(traps, word, either_python):
    source = f"{OPENING}n = int(input())\ns = {word}\nprint(len(s))"
    if "buffer" in word:
        source = source.replace("int(input())", "int(sys.stdin.buffer.readline())")
    (warning,) = traps(source, "1\nabc\n", "3\n", python=either_python, **LUOGU)
    assert warning.startswith("main.py:3: ") and "even input() keeps" in warning


def test_a_reader_under_another_name(traps):
    source = f"{OPENING}get = sys.stdin.readline\nprint(len(get()) - 1)"
    assert len(traps(source, "abc\n", "3\n", **LUOGU)) == 1


def test_numbers_and_stripped_words_need_no_trial(traps, trials):
    source = (
        f"{OPENING}input = sys.stdin.readline\nint(input())\nprint(*input().split())"
    )
    assert traps(source, "1\nabc\n", "abc\n", **LUOGU) == [] and trials == []


@pytest.mark.parametrize("cure", [".rstrip()", ".split()[0]"])
def test_the_cures_on_real_crlf(traps, judged, cure, python):
    assert judged("print(len(input()))", "abc\r\n", "3", python) == "WA"
    for read in "input()", "sys.stdin.buffer.readline()":
        source = f"{OPENING}line = {read}\nprint(len(line{cure}))"
        assert judged(source, "abc\r\n", "3", python) == "AC"
        assert traps(source, "abc\n", "3\n", python=python, **LUOGU) == []


def test_a_fault_that_only_the_smaller_sample_shows(traps):
    source = f"{OPENING}s = sys.stdin.buffer.readline()[:-1]\nprint(s == s[::-1])"
    other = {"cases/sample-2.in": "aa\n", "cases/sample-2.out": "True\n"}
    (warning,) = traps(source, "abc\n", "False\n", other)
    assert "sample-2 fails" in warning


def test_a_checker_gets_the_input_as_it_was(traps, tmp_path):
    script = "import sys\nassert open(sys.argv[1], 'rb').read() == b'abc\\n'\n"
    path = write_files(tmp_path, {"checker.py": script}) / "checker.py"
    rules = Rules(
        Limits(2, 256), checker=find_referee("checker", str(path), "plain", [])
    )
    source = f"{OPENING}print(len(sys.stdin.buffer.readline().strip()))"
    assert traps(source, "abc\n", "3\n", rules=rules) == []
