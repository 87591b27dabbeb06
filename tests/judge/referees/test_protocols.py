"""Checkers: their protocols, their own faults, and those that can reject nothing."""

import json
import os
import shutil
import sys

import pytest

from support import cpkit, error_line, write_files

CASE = {"cases/1.in": "1 2\n", "cases/1.out": "3\n"}
READS = "import sys\ngiven, actual, expected = (open(p).read() for p in sys.argv[1:])\n"


def run(folder, checker, *flags, code="print(9)", name="check.py", env=None):
    write_files(folder, {"s.py": code, name: checker, **CASE})
    (folder / name).chmod(0o755)
    arguments = "judge", "s.py", "cases", "--checker", name, *flags
    return cpkit(*arguments, cwd=folder, env=env)


def in_thread(body):
    start = "threading.stack_size(2**26); threading.Thread(target=main).start()"
    return f"import threading\ndef main():\n    {body}\n{start}\n"


@pytest.mark.parametrize("wrap", [str, in_thread])
@pytest.mark.parametrize(
    "body, status",
    [
        ("sys.exit([given, actual, expected] != ['1 2\\n', '9\\n', '3\\n'])", 0),
        ("sys.exit('too big')", 1),
        ("sys.exit(7)", 1),
        ("assert actual == expected", 1),
        ("1 / 0", 2),
        ("def (", 2),
        ("import os; os.abort()", 2),
    ],
)
def test_plain_checker(body, status, wrap, tmp_path):
    done = run(tmp_path, READS + wrap(body), env={"PYTHONOPTIMIZE": "1"})
    assert done.returncode == status
    assert done.stderr.startswith("check.py: the checker crashed") == (status == 2)


def test_thread_behind_a_shebang(tmp_path):
    checker = f"#!{sys.executable}\n{READS}{in_thread('assert actual == expected')}"
    done = run(tmp_path, checker, name="check", env={"PYTHONOPTIMIZE": "2"})
    assert done.returncode == 1


def test_crash_while_handling_an_assert_is_a_crash(tmp_path):
    checker = READS + "try: assert False\nexcept AssertionError: 1 / 0\n"
    assert "ZeroDivisionError" in error_line(run(tmp_path, checker))


def test_crash_shows_the_output_that_it_choked_on(tmp_path):
    done = run(tmp_path, READS + "assert int(actual)", code="print('th' + 'ree')")
    assert "ValueError" in error_line(done) and "(case 1)" in done.stderr
    assert "output:\n      three" in done.stdout


UNCALLED = "def main():\n    assert open(sys.argv[2]).read() == '3'\n"


@pytest.mark.parametrize(
    "name, checker",
    [
        ("check.py", "\n \n"),
        ("check.py", "# to do\n'''later'''\n"),
        ("check.py", READS + UNCALLED),
        ("check.py", READS + UNCALLED + "if __name__ == '__main__':\n    main\n"),
        ("check.py", "import sys\n" + UNCALLED + "if __name__ == 'main': main()\n"),
        ("check.py", READS + "print('AC' if actual == expected else 'WA'); exit(0)"),
        ("check.py", READS + "def main(): return actual == expected\nmain()"),
        ("check.py", "import sys\nassert len(sys.argv) == 4\n" + UNCALLED),
        ("check.sh", "#!/bin/sh\n# cmp $2 $3\n"),
    ],
)
def test_checker_that_can_reject_nothing(name, checker, tmp_path):
    assert "can reject nothing" in error_line(run(tmp_path, checker, name=name))


@pytest.mark.parametrize(
    "checker",
    [
        "from sys import exit as leave\nleave(actual != expected)",
        "import beside\nbeside.same(actual, expected)",
        "class C:\n    def __init__(self): assert actual == expected\nC()",
        "def a(): b()\ndef b(): raise SystemExit(actual != expected)\na()",
        "import atexit, os\n@atexit.register\ndef f(): os._exit(actual != expected)",
    ],
)
def test_roundabout_checker_is_not_refused(checker, tmp_path):
    write_files(tmp_path, {"beside.py": "def same(a, b): assert a == b"})
    assert run(tmp_path, READS + checker, code="print(3)").returncode == 0
    assert not (tmp_path / "__pycache__").exists()


@pytest.mark.parametrize("code, status", [("print(3)", 0), ("print(4)", 1)])
def test_shell_checker_that_finds_missing_files_equal(code, status, tmp_path):
    checker = '#!/bin/sh\n[ "$(cat $2)" = "$(cat $3)" ]\n'
    assert run(tmp_path, checker, name="check.sh", code=code).returncode == status


@pytest.mark.parametrize(
    "protocol, exit_status, status, said",
    [
        *[("testlib", number, 1, "checker: why") for number in (1, 2, 4, 8)],
        ("testlib", 0, 0, "AC"),
        ("testlib", 3, 2, "status 3: why"),
        ("testlib", 7, 2, "scores are not supported"),
        ("kattis", 42, 0, "AC"),
        ("kattis", 43, 1, "checker: why"),
        ("kattis", 0, 2, "42 or 43"),
        ("kattis", 1, 2, "42 or 43"),
    ],
)
def test_protocols(protocol, exit_status, status, said, tmp_path):
    opening = {
        "testlib": READS + "print('why', file=sys.stderr)\n",
        "kattis": "import sys\n"
        "given, expected = (open(p).read() for p in sys.argv[1:3])\n"
        "actual = sys.stdin.read()\n"
        "with open(sys.argv[3] + 'judgemessage.txt', 'x') as f: f.write('why')\n",
    }
    checks = "if [given, actual, expected] != ['1 2\\n', '9\\n', '3\\n']: 1 / 0\n"
    checker = f"{opening[protocol]}{checks}sys.exit(int('{exit_status}'))"
    done = run(tmp_path, checker, "--protocol", protocol)
    assert done.returncode == status and said in done.stdout + done.stderr


def test_case_without_answer_and_one_that_breaks_the_checker(tmp_path):
    write_files(tmp_path, {"cases/2.in": "2 2\n", "cases/3.in": "x\n"})
    checker = READS + "assert sum(map(int, given.split())) == int(actual)"
    done = run(tmp_path, checker, "--json", code="print(3)")
    report = json.loads(done.stdout)
    assert [case["verdict"] for case in report["cases"]] == ["AC", "WA"]
    assert report["errors"] == [error_line(done)] and "(case 3)" in done.stderr


def test_cpp_is_compiled_once_and_again_when_a_header_changes(tmp_path, need):
    compiler = need("g++", shutil.which("g++"))
    counting = f'#!/bin/sh\necho >> {tmp_path}/count\nexec {compiler} "$@"\n'
    (write_files(tmp_path, {"bin/g++": counting}) / "bin/g++").chmod(0o755)
    path = f"{tmp_path}/bin{os.pathsep}{os.environ['PATH']}"
    env = {"PATH": path, "XDG_CACHE_HOME": str(tmp_path / "cache")}
    checker = (
        '#include <cstdio>\n#include "wanted.h"\nint main(int, char** v) {\n'
        'int n; FILE* f = fopen(v[2], "r");\n'
        'return !f || fscanf(f, "%d", &n) != 1 || n != WANTED; }\n'
    )
    for wanted, status, compilations in (9, 0, 1), (9, 0, 1), (8, 1, 2):
        write_files(tmp_path, {"wanted.h": f"#define WANTED {wanted}\n"})
        assert run(tmp_path, checker, name="c.cpp", env=env).returncode == status
        assert len((tmp_path / "count").read_text()) == compilations
    broken = run(tmp_path, "int main() { oops }", name="c.cpp", env=env)
    assert error_line(broken).startswith("c.cpp: does not compile: line:1:")
    no_compiler = run(tmp_path, checker, name="c.cpp", env={"PATH": ""})
    assert error_line(no_compiler).startswith("c.cpp: no compiler")


def test_header_that_only_the_compiler_can_find(tmp_path, need):
    need("g++", shutil.which("g++"))
    env = {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    checker = '\ufeff#define RULE "a $b #c/rule.h"\n#include RULE\n'
    checker += "int main(int count, char** v) { return v[1][0] == 'n' || REJECTS; }\n"
    for status in 0, 1:
        write_files(tmp_path, {"a $b #c/rule.h": f"#define REJECTS {status}\n"})
        assert run(tmp_path, checker, name="c.cpp", env=env).returncode == status


def package(folder, files):
    case = {"p/data/secret/1.in": "1 2\n", "p/data/secret/1.ans": "Yes 3.0\n"}
    write_files(folder, case | {f"p/{name}": text for name, text in files.items()})

    def judge(code, *flags):
        write_files(folder, {"s.py": code})
        return cpkit("judge", "s.py", "p", *flags, cwd=folder).returncode

    return judge


def test_package_flags_limits_and_files(tmp_path):
    config = "validator_flags: float_tolerance 0.1\nlimits: {memory: 60}\n"
    files = {"problem.yaml": config, "data/secret/1.files/note": "YES 3.01"}
    judge = package(tmp_path, files)
    assert judge("print(open('note').read())") == 0
    assert judge("print('YES 3.01')", "--tolerance", "0") == 1
    assert judge("print('YES 3')", "--tolerance", "0") == 0
    hungry = "x = b'x' * 10**8; print('Yes 3')"
    assert (judge(hungry), judge(hungry, "--memory-limit", "256")) == (1, 0)


def test_interactive_package_rejects_an_empty_program(tmp_path):
    validator = (
        "import sys\nprint(sys.argv[4])\n"
        "sys.exit(42 if sys.stdin.readline() == 'pong\\n' else 43)\n"
    )
    config = "validation: custom interactive\nvalidator_flags: ping\n"
    files = {"problem.yaml": config, "output_validators/v/v.py": validator}
    judge = package(tmp_path, files)
    assert (judge(""), judge("print(input().replace('i', 'o'))")) == (1, 0)


BY_THE_ANSWER = (
    READS + "for a, b in zip(actual.split(), expected.split()): assert a == b\n"
)


@pytest.mark.parametrize("answer", [{}, {"cases/2.out": "\n"}])
def test_checker_that_relies_on_an_answer_that_is_missing(answer, tmp_path):
    write_files(tmp_path, {"cases/2.in": "5 5\n", **answer})
    line = error_line(run(tmp_path, BY_THE_ANSWER, code="print(3)"))
    assert "accepts anything without an answer" in line and "(case 2)" in line


@pytest.mark.parametrize(
    "test",
    ["int(actual) != 2", "int(actual) == 3 and expected.strip() in ('', '3')"],
)
def test_checker_that_can_do_without_the_answer(test, tmp_path):
    write_files(tmp_path, {"cases/2.in": "5 5\n"})
    assert run(tmp_path, f"{READS}assert {test}", code="print(3)").returncode == 0


def test_a_rejection_with_no_answer_says_so(tmp_path):
    write_files(tmp_path, {"cases/2.in": "5 5\n"})
    done = run(tmp_path, READS + "assert actual == expected", code="print(3)")
    assert done.returncode == 1 and "had no answer file" in done.stdout


UNCALLED = "import sys\ndef main(): sys.exit(43)\n"


@pytest.mark.parametrize(
    "checker, protocol",
    [
        (READS + "assert (actual == expected, 'wrong')", "plain"),
        (READS + "try: assert 0\nexcept AssertionError: print('WA')", "plain"),
        (READS + "def main(): print('Wrong answer')\nsys.exit(main())", "plain"),
        (
            READS + "import concurrent.futures as f\ndef main(): assert 0\n"
            "f.ThreadPoolExecutor().submit(main)",
            "plain",
        ),
        (UNCALLED + "sys.exit(42)", "kattis"),
        ("# é\n".encode("cp1252") + READS.encode() + b"assert 1 < 2", "plain"),
    ],
)
def test_more_checkers_that_decide_nothing(checker, protocol, tmp_path):
    done = run(tmp_path, checker, "--protocol", protocol)
    assert error_line(done).startswith("check.py: the checker")


@pytest.mark.parametrize("role", ["--checker", "--interactor"])
@pytest.mark.parametrize("protocol, status", [("plain", 0), ("kattis", 42)])
@pytest.mark.parametrize("name", ["referee", "referee.py"])
def test_referee_that_only_accepts(role, protocol, status, name, tmp_path):
    text = f"#!{sys.executable}\n{UNCALLED}"
    text += "open(sys.argv[1]).read()\n" if name.endswith(".py") else ""
    write_files(tmp_path, {"s.py": "", name: f"{text}sys.exit({status})\n", **CASE})
    (tmp_path / name).chmod(0o755)
    done = cpkit(
        "judge", "s.py", "cases", role, name, "--protocol", protocol, cwd=tmp_path
    )
    is_refused = name.endswith(".py") or (role, protocol) == ("--checker", "plain")
    assert done.returncode == (2 if is_refused else 0)
    assert "reject" in done.stderr  # where that may be meant, it is a warning
