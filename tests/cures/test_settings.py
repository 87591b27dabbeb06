"""Advice on problem.toml, pyproject.toml and the choice of a Python."""

import json
import sys

import pytest

from cpkit.errors import KitError
from cpkit.workspace import interpreters
from cpkit.workspace.importing.companion import parse_task
from cpkit.workspace.importing.scaffold import scaffold
from cpkit.workspace.problems import Problem
from cpkit.workspace.settings.layers import read_settings
from cpkit.workspace.settings.schema import JUDGE_RULES, PROBLEM_RULES, WORKSPACE_RULES
from support import cpkit, find_python

TOML = "tests/problems/add/problem.toml"
WITH_FILES = """numbers = map(int, open("input.txt").read().split())
print(sum(numbers), file=open("output.txt", "w"))"""
TALKER = "print(1, 2)\nassert input() == '3'"


@pytest.mark.parametrize("wrong", ["1979-05-27", "?"])  # of no key's type; no TOML
@pytest.mark.parametrize(
    "file, heading, rules",
    [
        (TOML, "", PROBLEM_RULES),
        ("pyproject.toml", "[tool.cpkit]", WORKSPACE_RULES),
        ("pyproject.toml", "[tool.cpkit.judges.club]", JUDGE_RULES),
    ],
)
def test_each_example_is_accepted(user, file, heading, rules, wrong):
    for key in rules:
        user.write({file: f"{heading}\n{key} = {wrong}\n"}, user.root)
        with pytest.raises(KitError, match=f"for example, {key} = ") as caught:
            read_settings(user.folder)
        example = caught.value.cause.rpartition("for example, ")[2]
        user.write({file: f"{heading}\n{example}\n"}, user.root)
        read_settings(user.folder)


@pytest.mark.parametrize(
    "file, wrong, advice, right",
    [
        (TOML, "timelimit = 7", "nearest known is time_limit", "time_limit = 7"),
        (TOML, "time_limit = 1\ntime_limit = 7", "keep one", "time_limit = 7"),
        (TOML, "time_limit\xa0= 7", "retype it", "time_limit = 7"),
        (TOML, b"time_limit = 7 # \xe9", "save it as UTF-8", "time_limit = 7 # é"),
        (TOML, "judge = 'clbu'", "did you mean club?", "judge = 'club'"),
        *(
            (
                "pyproject.toml",
                wrong,
                "under [tool.cpkit]",
                "[tool.cpkit]\njudge = 'club'",
            )
            for wrong in [
                "judge = 'club'",
                "[cpkit]\njudge = 'club'",
                "[tools.cpkit]\njudge = 'club'",
                "[tool]\ncpkit = 'club'",
            ]
        ),
    ],
)
def test_setting_takes_effect(user, file, wrong, advice, right):
    club = "\n[tool.cpkit.judges.club]\ntime_limit = 7"
    user.write({"pyproject.toml": club, file: wrong}, user.root)
    user.is_told("build add", advice)
    user.write({file: right if file == TOML else right + club}, user.root)
    assert read_settings(user.folder).time_limit == 7


def test_unknown_judge_is_added(user):
    user.write({"problem.toml": "judge = 'club'"})
    heading = user.run("test add").find(r"(\S+) in pyproject.toml adds one")
    user.write({"pyproject.toml": heading.replace("NAME", "club")}, user.root)
    user.succeeds("test add")


def test_misnamed_settings(user):
    user.write({"problem.toml.txt": "time_limit = 7"})
    name = user.run("test add").find(r"rename it to (\S+)")
    (user.folder / "problem.toml.txt").rename(user.folder / name)
    user.succeeds("test add")
    assert read_settings(user.folder).time_limit == 7


@pytest.mark.parametrize("figure", [256 << 10, 256 << 20])
def test_memory_limit_in_another_unit(user, figure):
    user.write({"problem.toml": f"memory_limit = {figure}"})
    assert user.run("test add").find(r"meant in \w+, write (\d+)") == "256"


def test_names_of_the_files(user):
    user.write({"problem.toml": "io = 'files'"})
    lines = user.run("test add").find("add (input_file.*), or one of them").split(", ")
    user.write({"problem.toml": "\n".join(["io = 'files'", *lines])})
    user.is_told("test add", "its input is in input.txt, not on the standard input")
    user.solve("print(sum(map(int, open('input.txt').read().split())))")
    user.is_told("test add", "wrote no output.txt; its answer must go there")
    user.solve(WITH_FILES)
    user.succeeds("test add")


def test_io_that_contradicts_an_interactor(user):
    user.write({"i.py": TALKER, "problem.toml": "interactor = 'i.py'\nio = 'standard'"})
    line = user.run("test add").find('interactor goes with (io = ".*?")')
    user.write({"problem.toml": f"interactor = 'i.py'\n{line}"})
    user.succeeds("test add")


def imported(user, **sent):
    """Take a problem from Competitive Companion, and give the note on it."""
    task = parse_task(json.dumps({"name": "add", "tests": [], **sent}).encode())
    scaffold(Problem(user.root, "add"), task.settings, b"")
    return task.note


@pytest.mark.parametrize(
    "sent, advice, lines, source",
    [
        (
            {"interactive": True},
            "set interactor in its problem.toml",
            "interactor = 'i.py'",
            "print(sum(map(int, input().split())))",
        ),
        (
            {"input": {"type": "file", "fileName": "a/b"}},
            "set input_file and output_file in its problem.toml",
            "input_file = 'input.txt'\noutput_file = 'output.txt'",
            WITH_FILES,
        ),
    ],
)
def test_note_on_an_imported_problem(user, sent, advice, lines, source):
    assert advice in imported(user, **sent)
    user.solve(source)
    settings = (user.folder / "problem.toml").read_text()
    user.write({"i.py": TALKER, "problem.toml": f"{settings}\n{lines}"})
    user.succeeds("test add")


def test_problem_that_is_run_at_home(user):
    command = imported(user, input={"type": "regex"}).split("`")[1]
    user.write({"solutions/src/later.py": "print(0)"}, user.root)
    words = command.replace("NAME", "add").partition("<")[0].split()[1:]
    assert cpkit(*words, cwd=user.root, stdin="1 2\n").stdout == "3\n"


@pytest.mark.parametrize(
    "target, real, command, place",
    [
        (
            "cpython3.8",
            "cpython3.8",
            "uv python install cpython@3.8",
            "uv/python/cpython-3.8.20-linux-x86_64-gnu",
        ),
        (
            "pypy",
            "pypy",
            "uv python install pypy",
            "uv/python/pypy-3.9.19-linux-x86_64-gnu",
        ),
        ("cpython3.6", "cpython3.6", "pyenv install 3.6", "versions/3.6.15"),
        ("pypy3.6", "pypy3.6", "pyenv install pypy3.6", "versions/pypy3.6-7.3.3"),
    ],
)
def test_python_is_found_where_the_command_puts_it(
    target, real, command, place, tmp_path, monkeypatch, need, request
):
    python = need(real, find_python(real))
    for name in "PATH", "PYENV_ROOT", "XDG_DATA_HOME":
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.delenv("UV_PYTHON_INSTALL_DIR", raising=False)
    request.addfinalizer(interpreters._nearest.cache_clear)
    interpreters._nearest.cache_clear()
    stand_in, notice = interpreters.choose_interpreter(None, target)
    assert stand_in == sys.executable and f"`{command}` gets it" in notice
    (link := tmp_path / place / "bin/python3").parent.mkdir(parents=True)
    link.symlink_to(python)
    interpreters._nearest.cache_clear()
    assert interpreters.choose_interpreter(None, target) == (str(link), "")
