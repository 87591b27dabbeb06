import pytest

from cpkit.errors import KitError
from cpkit.files import mend
from cpkit.judge import find_cases
from support import write_files

SAMPLE = {"sample-1.in": "1\n", "sample-1.out": "1\n"}
LAYOUTS = [  # an input, its answer, and the case's name
    ("2.in", "2.out", "2"),
    ("2.IN", "2.Ans", "2"),
    ("a.in", "a.out", "a"),
    ("in/2.in", "in/2.out", "in/2"),
    ("data/secret/invalid_input/2.in", "data/secret/invalid_input/2.ans", None),
    ("in/2.txt", "out/2.txt", "in/2"),
    ("A/in/max_ans.txt", "A/out/max_ans.txt", "A/in/max_ans"),
    ("in/random_00.in", "out/random_00.out", "in/random_00"),
    ("test_in/edge", "test_out/edge", "test_in/edge"),
    ("log_in/in/2.txt", "log_in/out/2.txt", "log_in/in/2"),
    ("input/input00.txt", "output/output00.txt", "input/input00"),
    ("inputs/2.txt", "expected/2.txt", "inputs/2"),
    ("tests/02", "tests/02.a", "tests/02"),
    ("02", "02.a", "02"),
    ("I.2", "O.2", "I.2"),
    ("input2.txt", "output2.txt", "input2"),
    ("Input_2.TXT", "Answer_2.TXT", "Input_2"),
    ("in2", "out2", "in2"),
    ("sample_input_2.txt", "sample_output_2.txt", "sample_input_2"),
    ("2.in.txt", "2.out.txt", "2"),
    ("2.in", "2.out.txt", "2"),
    ("2.inp", "2.out", "2.inp"),
    ("2.txt", "2.ans", "2"),
    ("task.in.2a", "task.out.2a", "task.in.2a"),
    ("input.txt", "output.txt", "input"),
]


def find(folder, files, **options):
    return find_cases(write_files(folder, files), **options)


def named(suite):
    paths = [fault.path for fault in suite.faults] + [path for path, _ in suite.doubts]
    return sorted(path.name for path in paths)


@pytest.mark.parametrize("beside", [{}, SAMPLE])
@pytest.mark.parametrize("given, answer, name", LAYOUTS)
def test_layout(given, answer, name, beside, tmp_path):
    suite = find(tmp_path, {given: "question", answer: "reply", **beside})
    assert len(suite.cases) == 1 + bool(beside) and not named(suite)
    case = suite.named(name or given.removesuffix(".in"))
    assert case.name == (name or given.removesuffix(".in"))
    assert case.read() == (b"question", b"reply")


@pytest.mark.parametrize(
    "path", sorted({p for row in LAYOUTS for p in row[:2]} - {"a.out"})
)
def test_half_a_case_is_named(path, tmp_path):
    suite = find(tmp_path, {path: "2", **SAMPLE})
    assert len(suite.cases) == 1 and named(suite) == [path.rpartition("/")[2]]


@pytest.mark.parametrize(
    "path", ["2.in", "in/2.txt", "tests/02", "I.2", "input2.txt", "test_in/edge"]
)
def test_a_checker_needs_no_answer(path, tmp_path):
    suite = find(tmp_path, {path: "2"}, needs_answers=False)
    assert [case.read() for case in suite.cases] == [(b"2", None)] and not named(suite)


@pytest.mark.parametrize(
    "path, name",
    [
        ("2.in.bak", None),
        ("test.txt", None),
        ("tests.zip", None),
        (".2.in", None),
        (".old/2.in", ".old"),
        ("my_validator/2.in", "my_validator"),
        ("2.interaction", None),
        ("problem.toml.txt", None),
        ("problem.tml", None),
    ],
)
def test_lookalike_gets_a_warning(path, name, tmp_path):
    suite = find(tmp_path, {path: "2", **SAMPLE}, needs_answers=False)
    assert named(suite) == [name or path] and not suite.faults
    assert len(suite.cases) == 1


def test_other_files_go_unmentioned(tmp_path):
    names = "gen2.py", "a.out", "notes.txt", "problem.toml", "._1.in", "in/README.md"
    files = dict.fromkeys([*names, "sample-1.files/1.in"], "")
    suite = find(tmp_path, files | SAMPLE)
    assert not named(suite) and suite.cases[0].files == tmp_path / "sample-1.files"


def test_broken_cases_leave_the_rest(tmp_path):
    (tmp_path / "4.in").symlink_to("nowhere")
    files = {
        "2.in": "",
        "3.in": "",
        "3.out": "a",
        "3.ans": "b",
        "4.out": "",
        "5.out": "",
    }
    files |= {"in/6.txt": "6", "out/6.txt": "6", "in/7.txt": "7"}
    suite = find(tmp_path, files | SAMPLE)
    assert [case.name for case in suite.cases] == ["in/6", "sample-1"]
    assert (
        named(suite) == ["2.in", "3.in", "4.in", "5.out", "7.txt"] and not suite.doubts
    )


def test_two_cases_never_share_a_name(tmp_path):
    files = dict.fromkeys(["1.in", "1.out", "1", "1.a", "1.in.txt", "1.out.txt"], "1")
    assert len({case.name for case in find(tmp_path, files).cases}) == 3


@pytest.mark.parametrize("blank", ["", "\r\n", "\ufeff"])
def test_empty_answer_to_a_real_input(blank, tmp_path):
    assert named(find(tmp_path, {"1.in": "1", "1.out": blank})) == ["1.out"]
    assert not named(find_cases(tmp_path, needs_answers=False))


def test_choosing_a_case(tmp_path):
    names = "a/1", "b/1", "b/2"
    suite = find(tmp_path, {f"{n}.{end}": "1" for n in names for end in ("in", "out")})
    for name in "b/2", "2", "2.in", str(tmp_path / "b/2.in"):
        assert suite.named(name).name == "b/2"
    with pytest.raises(KitError, match="may be a/1 or b/1"):
        suite.named("1")
    with pytest.raises(KitError, match="no such case"):
        suite.named("3")


@pytest.mark.parametrize(
    "saved",
    [
        b"a\r\nb\r\n",
        b"a\r\r\nb\r\r\n",
        b"a\rb\r",
        b"a\r\nb\r\n\x1a",
        b"a\r\nb\r\n\x1a\r\n",
        b"\xef\xbb\xbfa\nb\n",
        "a\r\nb\r\n\x1a".encode("utf-16"),
    ],
)
def test_mending(saved):
    assert mend(saved) == b"a\nb\n"


def test_mending_leaves_the_data():
    assert mend(b"a\x1a \rb \n\n") == b"a\x1a \rb \n\n"
