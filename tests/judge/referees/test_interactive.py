import json
import re

import pytest

from support import ROOT, cpkit, error_line, write_files

MANUAL = (ROOT / "docs/judge.md").read_text()
GUESSING_GAME = re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1]
SEARCH = """\
low, high = 1, 10**6
while True:
    print(guess := (low + high) // 2, flush=True)
    reply = input()
    if reply == "=":
        break
    low, high = (guess + 1, high) if reply == ">" else (low, guess - 1)
"""


def run(folder, code, interactor, *flags):
    write_files(folder, {"s.py": code, "i.py": interactor, "cases/1.in": "31337\n"})
    return cpkit("judge", "s.py", "cases", "--interactor", "i.py", *flags, cwd=folder)


def verdict(done):
    return json.loads(done.stdout)["verdict"]


def in_thread(body):
    return f"import threading\nthreading.Thread(target=lambda: {body}).start()"


PLAYERS = {
    "right": (SEARCH, "AC", ""),
    "right, then fails": (SEARCH + "1 / 0", "RE", "ZeroDivisionError"),
    "counts up": ("for n in range(99): print(n, flush=True); input()", "WA", "guesses"),
    "empty": ("", "WA", "the interactor was waiting"),
    "crashes": ("print(1, flush=True); input(); [][0]", "RE", "IndexError"),
    "crashes in a thread": (in_thread("[][0]"), "RE", "IndexError"),
    "spins": ("while True: pass", "TLE", "of CPU"),
    "never flushes": ("import sys; print(1); sys.stdin.readline()", "TLE", "flush"),
    "hoards": ("x = b'x' * 10**9", "MLE", "256 MB"),
    "floods": ("while True: print(end='1' * 10**6)", "OLE", "64 MB"),
}


@pytest.mark.parametrize("name", PLAYERS)
def test_guessing_game_of_the_manual(name, tmp_path):
    code, expected, said = PLAYERS[name]
    limit = "0.2" if expected == "TLE" else "10"
    text = run(tmp_path, code, GUESSING_GAME, "--time-limit", limit).stdout
    assert text.split()[1] == expected and said in text


def test_failure_shows_who_said_what_last(tmp_path):
    code = "for n in range(100, 200): print(n, flush=True); input()"
    text = run(tmp_path, code, GUESSING_GAME).stdout
    assert re.search(r"solution\W+119\n\s*interactor.*>\n", text)


WORK = "sum(range(10**7))\n"  # some tenths of a second


@pytest.mark.parametrize(
    "code, interactor, expected",
    [
        # A rejection of what was said stands, however slowly it comes.
        ("print('no'); 1 / 0", f"input()\n{WORK}exit(43)", "WA"),
        ("print('no', flush=True); input()", "input(); exit(43)", "WA"),
        ("while True: pass", "exit(43)", "WA"),
        (in_thread("input()"), "exit(43)", "WA"),
        # A rejection of silence does not hide its cause.
        (f"{WORK}1 / 0", "sys.stdin.read(); exit(43)", "RE"),
        ("1 / 0", "sys.stdin.read(); print('x' * 10**6); exit(42)", "RE"),
        ("", "sys.stdin.read(); print('x' * 10**6); exit(42)", "AC"),
        ("input()", "exit(42)", "RE"),
        # The interactor's own fault comes before all else.
        ("1 / 0", "sys.stdin.read(); exit(0)", "ERR"),
        ("input()", "1 / 0", "ERR"),
        ("input()", in_thread("1 / 0"), "ERR"),
        ("", in_thread("exit(42)"), "AC"),
    ],
)
def test_blame_when_both_fail(code, interactor, expected, tmp_path):
    flags = "--protocol", "kattis", "--json"
    assert verdict(run(tmp_path, code, f"import sys\n{interactor}", *flags)) == expected


def test_own_crash_is_not_taken_for_the_solutions_silence(tmp_path):
    done = run(tmp_path, "1 / 0", f"{WORK}[][0]\nassert input()")
    assert error_line(done).startswith("i.py: the interactor crashed")


def test_interactor_has_its_own_time_and_memory(tmp_path):
    interactor = (
        "import time\nx = b'x' * 10**8\nwhile time.process_time() < 3: pass\n"
        "print(1)\nassert input() == '1'"
    )
    flags = "--time-limit", "0.6", "--memory-limit", "50", "--json"
    assert verdict(run(tmp_path, "print(input())", interactor, *flags)) == "AC"


@pytest.mark.parametrize("interactor", ["# later", "def main(): assert input()"])
def test_interactor_that_does_nothing(interactor, tmp_path):
    assert "can reject nothing" in error_line(run(tmp_path, "", interactor))


@pytest.mark.parametrize("code, status", [("print(31337)", 0), ("print(1)", 1)])
def test_testlib_checker_reads_the_interactors_result(code, status, tmp_path):
    interactor = "import sys\nwith open(sys.argv[2], 'w') as f: print(input(), file=f)"
    checker = "import sys\nassert open(sys.argv[1]).read() == open(sys.argv[2]).read()"
    write_files(tmp_path, {"c.py": checker})
    flags = "--protocol", "testlib", "--checker", "c.py"
    assert run(tmp_path, code, interactor, *flags).returncode == status


def test_without_an_interactor_nothing_passes(workspace):
    files = {
        "solutions/src/game.py": SEARCH,
        "tests/problems/game/problem.toml": 'io = "interactive"\n',
    }
    write_files(workspace, files)
    done = cpkit("test", cwd=workspace)
    assert done.returncode == 0 and (workspace / "solutions/game.py").exists()
    assert "game: not judged" in done.stderr and "game" not in done.stdout
    report = json.loads(cpkit("test", "--json", cwd=workspace).stdout)
    assert report["not_judged"] == ["game"]
    assert "not judged" in error_line(cpkit("test", "game", cwd=workspace))
    assert "--force" in error_line(cpkit("copy", "game", cwd=workspace))

    files = {"problem.toml": 'interactor = "i.py"', "i.py": GUESSING_GAME, "1.in": "5"}
    write_files(workspace / "tests/problems/game", files)
    assert cpkit("test", "game", cwd=workspace).stdout.split()[:2] == ["game", "AC"]


WRITES_A_RESULT = """import sys
said = input()
assert said.isdigit()
with open(sys.argv[2], "w") as result:
    print(said, file=result)
"""


def test_testlib_result_with_no_checker_is_compared_or_refused(tmp_path):
    def judged(code):
        return run(tmp_path, code, WRITES_A_RESULT, "--protocol", "testlib")

    assert "no checker or answer" in error_line(judged("print(7)"))
    write_files(tmp_path, {"cases/1.ans": "7\n"})
    assert judged("print(7)").returncode == 0
    wrong = judged("print(8)")
    assert wrong.returncode == 1 and "result file is not the answer" in wrong.stdout


def test_testlib_interactor_under_the_default_protocol_is_no_wrong_answer(tmp_path):
    usage = "FAIL Program must be run with the following arguments: <input-file> ..."
    interactor = f"import sys\nprint({usage!r}, file=sys.stderr)\nsys.exit(3)"
    done = run(tmp_path, SEARCH, interactor)
    assert done.returncode == 2 and 'needs protocol = "testlib"' in done.stderr


def test_testlib_interactor_that_writes_no_result_decides_alone(tmp_path):
    write_files(tmp_path, {"cases/1.ans": "the jury's notes\n"})
    assert run(tmp_path, SEARCH, GUESSING_GAME, "--protocol", "testlib").returncode == 0


def test_long_dialogue_says_that_it_is_cut(workspace):
    files = {
        "solutions/src/add.py": "for n in range(500): print(n, flush=True); input()",
        "tests/problems/add/i.py": "for n in range(500): assert input(); print('ok')",
        "tests/problems/add/problem.toml": 'interactor = "i.py"',
    }
    write_files(workspace, files)
    for command in "test", "run":
        text = cpkit(command, "add", "--case", "sample-1", cwd=workspace).stdout
        assert "earlier lines left out" in text and "solution:   499\n" in text
