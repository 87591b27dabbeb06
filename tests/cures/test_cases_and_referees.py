"""Advice on a folder of cases, and on checkers and interactors."""

import shutil

import pytest

CASE = {"sample-1.in": "1 2\n", "sample-1.out": "3\n"}
NO_CASE = dict.fromkeys(CASE)
RIGHT = "print(sum(map(int, input().split())), flush=True)"
COMMANDS = ["test add", "judge solutions/add.py tests/problems/add"]
READ = "import sys\n_, given, ours, theirs = sys.argv\n"
CHECKER = READ + "assert open(ours).read().split() == ['3']"
VALIDATOR = "import sys\nsys.exit(42 if input() == '3' else 43)"
RESULT_WRITER = """import sys
print(1, 2)
assert (said := input()).isdigit()
open(sys.argv[2], "w").write(said)
"""
TESTLIB = "interactor = 'i.py'\nprotocol = 'testlib'\n"
PACKAGE = {"problem.yaml": "validation: custom", "data/secret/1.in": "1 2\n"}
PACKAGE["data/secret/1.ans"] = "3\n"


def test_case_files_for_an_empty_folder(user):
    user.write(NO_CASE)
    names = user.run("test add").find("no cases; add (.*)").split(" and ")
    user.write(dict(zip(names, CASE.values(), strict=True)))
    user.succeeds("test add")


@pytest.mark.parametrize(
    "files, advice, cure",
    [
        (
            NO_CASE | {"unanswered-1.in": "1 1"},
            "add sample-1.in and sample-1.out",
            CASE,
        ),
        ({"2.in": "2 1"}, "add 2.out or 2.ans", {"2.out": "3"}),
        ({"2.in": "2 1"}, "add 2.out or 2.ans", {"2.ans": "3"}),
        ({"more/2.ans": "3"}, "add 2.in", {"more/2.in": "2 1"}),
        ({"sample-1.ans": "4"}, "remove the wrong one", {"sample-1.ans": None}),
        ({"sample-1.out": ""}, "never pasted or saved?", CASE),
        (
            {"test2.txt": "2 1"},
            "a case is NAME.in with NAME.out",
            {"test2.txt": None, "test2.in": "2 1", "test2.out": "3"},
        ),
        (
            PACKAGE | {"problem.yaml": "limits: 1024"},
            "lines such as `memory: 1024`",
            {"problem.yaml": "limits:\n  memory: 1024"},
        ),
        (
            PACKAGE | {"problem.yaml": "", "data/2.in": "2 1", "data/2.ans": "3"},
            "cases are in data/sample and data/secret",
            {
                "data/2.in": None,
                "data/2.ans": None,
                "data/sample/2.in": "2 1",
                "data/sample/2.ans": "3",
            },
        ),
        (
            PACKAGE
            | {"output_validators/v/v.py": VALIDATOR, "output_validators/v/w.py": ""},
            "name it main.py",
            {
                "output_validators/v/v.py": None,
                "output_validators/v/main.py": VALIDATOR,
            },
        ),
        (
            {
                "problem.toml": "checker = 'c.py'",
                "c.py": READ + "if open(ours).read() != '3\\n': print('WA')",
            },
            "use assert or sys.exit(1)",
            {"c.py": CHECKER},
        ),
        (
            {"problem.toml": "checker = 'c.py'\nprotocol = 'testlib'", "c.py": "pass"},
            "use assert or sys.exit(1)",
            {"c.py": READ + "if open(ours).read() != '3\\n': sys.exit(1)"},
        ),
        (
            {"problem.toml": "checker = 'c.py'", "c.py": "def main():\n    assert 0"},
            "check that its main is called",
            {
                "c.py": READ
                + "def main():\n    assert open(ours).read() == '3\\n'\nmain()"
            },
        ),
        (
            PACKAGE | {"output_validators/v.py": "def main():\n    exit(43)\nexit(42)"},
            "it must exit with 43 to reject",
            {"output_validators/v.py": VALIDATOR},
        ),
        (
            PACKAGE | {"output_validators/v.py": "assert input() == '3'"},
            "Kattis wants 42 or 43",
            {"output_validators/v.py": VALIDATOR},
        ),
        (
            {
                "problem.toml": "checker = 'c.py'",
                "c.py": "import sys\n_, ours = sys.argv\nassert ours",
            },
            "its command line, which is INPUT ACTUAL EXPECTED",
            {"c.py": CHECKER},
        ),
        (
            {"problem.toml": "checker = 'c.txt'", "c.txt": CHECKER},
            "end in .py",
            {"problem.toml": "checker = 'c.py'", "c.txt": None, "c.py": CHECKER},
        ),
        (
            {
                "problem.toml": "checker = 'c.py'",
                "c.py": READ
                + "for a, b in zip(open(ours), open(theirs)): assert a == b",
                "sample-1.out": None,
            },
            "there is none; add one",
            CASE,
        ),
        (
            {
                "problem.toml": "io = 'interactive'",
                "interactor.py": "print(1, 2)\nassert input() == '3'",
            },
            '(interactor = "interactor.py" in problem.toml)',
            {"problem.toml": "io = 'interactive'\ninteractor = 'interactor.py'"},
        ),
        (
            {
                "problem.toml": "interactor = 'i.py'\nchecker = 'c.py'",
                "i.py": RESULT_WRITER,
                "c.py": CHECKER,
            },
            'only with protocol = "testlib"',
            {"problem.toml": TESTLIB + "checker = 'c.py'"},
        ),
        (
            {
                "problem.toml": "interactor = 'i.py'",
                "i.py": "import sys\nif not sys.argv[2:]:\n"
                "    sys.exit('FAIL Program must be run with"
                " the following arguments')\n"
                "print(1, 2)\nassert input() == '3'",
            },
            'so it needs protocol = "testlib"',
            {"problem.toml": TESTLIB},
        ),
        *(
            (
                {"problem.toml": TESTLIB, "i.py": RESULT_WRITER, "sample-1.out": None},
                "add one of them, or write no result if the interactor decides alone",
                cure,
            )
            for cure in [
                CASE,
                {"problem.toml": TESTLIB + "checker = 'c.py'", "c.py": CHECKER},
                {"i.py": "print(1, 2)\nassert input() == '3'"},
            ]
        ),
        (
            {"problem.toml": TESTLIB, "i.py": RESULT_WRITER, "sample-1.out": "three"},
            'add checker = "FILE" to problem.toml',
            {"problem.toml": TESTLIB + "checker = 'c.py'", "c.py": CHECKER},
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_cured_folder_tells_right_from_wrong(user, files, advice, cure):
    user.solve(RIGHT)
    user.write(files)
    user.is_told("test add", advice)
    user.write(cure)
    user.succeeds("test add")
    user.solve("print(4)")
    assert user.run("test add").status == 1


@pytest.mark.parametrize("is_package", [False, True])
@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("ours, theirs", [("Yes", "YES"), ("0.33333", "0.333333")])
def test_near_miss(user, command, is_package, ours, theirs):
    user.solve(f"print({ours!r})")
    user.succeeds("build add")
    user.write({"sample-1.out": theirs})
    if is_package:
        flags = {"problem.yaml": "validator_flags: case_sensitive"}
        user.write(NO_CASE | PACKAGE | flags | {"data/secret/1.ans": theirs})
    user.write({"problem.toml": user.run(command).find("add (.*) to problem.toml")})
    user.succeeds(command)


def test_package_inside_the_folder(user):
    user.write(PACKAGE | {"problem.yaml": ""}, inner := user.folder / "inner")
    user.is_told("test add", "judge that folder itself, or move its contents up")
    user.succeeds("judge solutions/add.py tests/problems/add/inner")
    for path in list(inner.iterdir()):
        path.rename(user.folder / path.name)
    assert "2/2 passed" in user.succeeds("test add").out


def test_no_compiler(user, monkeypatch, need):
    need("cc", shutil.which("cc"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(user.root / "cache"))
    source = """#include <stdio.h>
    int main(int n, char **v) {
        FILE *f = fopen(v[2], "r");
        return !f || getc(f) != '3';
    }"""
    user.write({"problem.toml": "checker = 'c.c'", "c.c": source})
    with monkeypatch.context() as bare:
        bare.setenv("PATH", str(user.root))
        user.is_told("test add", "install one, or name a program that is already")
    user.succeeds("test add")
    (program,) = (
        p for p in user.root.glob("cache/**/*") if p.is_file() and not p.suffix
    )
    user.write({"problem.toml": f"checker = '{program}'"})
    monkeypatch.setenv("PATH", str(user.root))
    user.succeeds("test add")


def test_forgotten_flush(user):
    talker = "print(1, 2)\nassert input() == '3'\nprint('bye')"
    user.write(
        {"problem.toml": "interactor = 'i.py'\ntime_limit = 0.2", "i.py": talker}
    )
    source = "import sys\nsys.stdin.readline()\nprint(3{})\nsys.stdin.readline()"
    user.solve(source.format(""))
    user.is_told("test add", "print(..., flush=True)")
    user.solve(source.format(", flush=True"))
    user.write({"problem.toml": "interactor = 'i.py'"})
    user.succeeds("test add")
