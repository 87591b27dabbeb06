import tomllib

import pytest

from cpkit.errors import KitError
from cpkit.workspace.settings.layers import (
    language_advice,
    read_settings,
    require_file_names,
)
from cpkit.workspace.settings.schema import JUDGE_RULES, TARGET
from support import ROOT, write_files


@pytest.fixture
def read(workspace):
    def settings(problem="", project="", **flags):
        files = {"tests/problems/add/problem.toml": problem, "pyproject.toml": project}
        write_files(workspace, files)
        return read_settings(workspace / "tests/problems/add", **flags)

    return settings


def test_each_layer_wins_over_the_next(read):
    project = '[tool.cpkit]\ntarget = "cpython3.9"\n'
    judge, own = 'judge = "codeforces"\n', 'target = "cpython3.8"\n'
    layers = [
        read(),
        read("", project),
        read('judge = "cses"', project),  # no version of it is known
        read(judge, project),
        read(judge, project + 'judges.codeforces.target = "pypy3.11"'),
        read(judge + own, project, target=None),
        read(judge + own, project, target="pypy3.6"),
    ]
    assert [(s.target, s.target_is_guess) for s in layers] == [
        ("", False),
        ("cpython3.9", False),
        ("cpython3.9", False),
        ("pypy3.10", True),
        ("pypy3.11", False),
        ("cpython3.8", False),
        ("pypy3.6", False),
    ]


def test_own_target_wins_where_the_judge_offers_it(read):
    project = '[tool.cpkit]\ntarget = "cpython3.13"\n'
    settings = read('judge = "codeforces"', project)
    assert (settings.target, settings.target_is_guess) == ("cpython3.13", False)
    assert read('judge = "library-checker"', project).target == "pypy3.9"


def test_workspace_names_the_judge_of_problems_that_name_none(read):
    project = '[tool.cpkit]\njudge = "codeforces"\n'
    settings = read("", project)
    assert (settings.judge, settings.target) == ("codeforces", "pypy3.10")
    assert settings.hacks and settings.system == "windows"
    assert not read('judge = "atcoder"', project).hacks
    assert not read('judge = ""', project).hacks
    with pytest.raises(KitError, match="pyproject.toml: unknown judge 'codefroces'"):
        read("", project.replace("forces", "froces"))


def test_judge_supplies_defaults(read):
    kattis = read('judge = "kattis"')
    assert (kattis.target, kattis.ignore_case, kattis.output_limit) == ("", True, 8)
    assert not read('judge = "kattis"\nignore_case = false').ignore_case
    assert read('judge = "atcoder"').source_limit == 512 * 1024
    assert not read('judge = "dmoj"').bare_exit


def test_packages_follow_the_implementation(read):
    judge = 'judge = "luogu"'
    assert read(judge).packages == []
    assert read(judge, target="cpython3.13").packages == ["numpy"]
    corrected = '[tool.cpkit.judges.luogu]\npackages = ["sympy"]'
    assert read(judge, corrected, target="cpython3.13").packages == ["sympy"]


def test_workspace_adds_a_judge(read):
    project = '[tool.cpkit.judges.club]\nsource_limit = 999\ntarget = "cpython3.7"'
    settings = read('judge = "club"', project)
    assert (settings.source_limit, settings.target) == (999, "cpython3.7")
    with pytest.raises(KitError, match=r"'limit' in \[tool.cpkit.judges.club\]"):
        read("", project + "\nlimit = 1")


def test_every_fact_in_the_table_is_valid_and_has_one_basis():
    table = (ROOT / "generator/cpkit/workspace/settings/judges.toml").read_text("utf-8")
    rules = JUDGE_RULES | {"cpython_packages": JUDGE_RULES["packages"]}
    for groups in tomllib.loads(table).values():
        assert groups.keys() <= {"first-hand", "second-hand", "from-memory"}
        facts = {key: fact for group in groups.values() for key, fact in group.items()}
        assert len(facts) == sum(map(len, groups.values()))
        assert all(p == "pypy" or TARGET.fits(p) for p in facts.pop("pythons", []))
        assert all(rules[key].fits(fact) for key, fact in facts.items())


def test_language_to_pick(read):
    assert language_advice(read('judge = "cses"')) == ""
    for project in "", '[tool.cpkit]\ntarget = "cpython3.9"':
        advice = language_advice(read('judge = "kattis"', project))
        assert advice == "Pick PyPy as the language on kattis."
    advice = language_advice(read('judge = "kattis"', 'tool.cpkit.target = "pypy3.9"'))
    assert advice == "Pick PyPy 3.9 as the language on kattis."
    advice = language_advice(read('judge = "codeforces"'))
    assert advice == "Pick PyPy 3.10 as the language on codeforces."
    advice = language_advice(read('judge = "usaco"', target="pypy3.9"))
    assert advice.endswith("only CPython 3.6.")


@pytest.mark.parametrize(
    "text, advice",
    [
        ("time_limit = 2s", "write time_limit = 2"),
        ("time_limit = 500 ms  # tight", "write time_limit = 0.5"),
        ("time_limit = 2,5", "write time_limit = 2.5"),
        ('time_limit = "2 seconds"', "write time_limit = 2"),
        ("time_limit\xa0= 3", "no-break space; retype it"),
        ("time_limit: 3", "write time_limit = 3"),
        ("time_limit = 1 min", "as in time_limit = 2"),
        ("memory_limit = 1GB", "write memory_limit = 1024"),
        ("source_limit = 64 KB", "write source_limit = 65536"),
        ("source_limit = 50,000", "write source_limit = 50000"),
        ("tolerance = .001", "write tolerance = 0.001"),
        ("tolerance = 10^-6", "as in tolerance = 1e-6"),
        ("ignore_case = True", "write ignore_case = true"),
        ("ignore_case = no", "write ignore_case = false"),
        ("compare = Lines", 'write compare = "lines"'),
        ("title = A. Two Sum", 'write title = "A. Two Sum"'),
        ("title = “Sum”", 'write title = "Sum"'),
        ('title = "Sum', 'write title = "Sum"'),
        (r'checker = "..\checker.py"', r'write checker = "..\\checker.py"'),
        ("note = 'b'\nio = 'files'", "note is set twice; keep one"),
        ('target = "3.8"', "\"cpython3.8\", not '3.8'"),
        ('io = "files"\ninteractor = "i.py"', 'io = "interactive", not "files"'),
    ],
)
def test_mistake_is_told_with_what_to_write(read, text, advice):
    with pytest.raises(KitError) as raised:
        read(f"note = 'a'\n{text}\n")
    assert raised.value.cause.endswith(advice)


def test_mistakes_in_the_workspace_and_the_judge(read):
    with pytest.raises(KitError, match=r'pyproject.toml:2: .*local = \["debug"\]'):
        read("", "[tool.cpkit]\nlocal = [debug]")
    with pytest.raises(KitError, match="did you mean codeforces"):
        read('judge = "Codeforces"')


@pytest.mark.parametrize(
    "name", ["../x", "/tmp/x", "a/b", r"..\x", "C:x", "..", ".", "", "NUL", "con.txt"]
)
@pytest.mark.parametrize("key", ["input_file", "output_file"])
def test_file_name_stays_in_the_runs_folder(read, key, name):
    with pytest.raises(KitError, match=f"{key} must be a plain file name"):
        read(f"io = 'files'\n{key} = '{name}'")


def test_files_without_names_can_be_read_but_not_run(read, tmp_path):
    require_file_names(read('output_file = "a.out"'), tmp_path)
    settings = read('io = "files"')
    with pytest.raises(KitError, match="input_file.*output_file"):
        require_file_names(settings, tmp_path)
