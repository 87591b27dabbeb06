import pytest

from cpkit.errors import KitError
from cpkit.judge import Comparison
from cpkit.workspace.importing.kattis import read_package
from support import cpkit, error_line, write_files

NEW = "problem_format_version: 2025-09\n"
DEFAULT = Comparison(ignore_case=True, ascii_case=True)


def read(folder, config, files=(), names=("sample/1", "secret/g/2")):
    cases = {f"data/{name}.{end}": "1\n" for name in names for end in ("in", "ans")}
    write_files(folder, {"problem.yaml": config, **cases, **dict(files)})
    return read_package(folder)


def test_other_folders_are_no_packages(tmp_path):
    assert read_package(write_files(tmp_path, {"problem.yaml": "title: x"})) is None


def test_loose_cases_follow_the_package(tmp_path):
    files = {
        "problem.yaml": "validator_flags: float_tolerance 1",
        "1.in": "",
        "1.ans": "",
    }
    (case,) = read_package(write_files(tmp_path, files)).suite.cases
    assert case.comparison.absolute == 1


def test_limits(tmp_path):
    defaults = {"protocol": "kattis", "memory_limit": 2048, "output_limit": 8}
    assert read(tmp_path, "# nothing\n").settings == defaults
    config = NEW + "limits: {time_limit: 1.5, memory: 512, output: 16}"
    stated = {"time_limit": 1.5, "memory_limit": 512, "output_limit": 16}
    assert read(tmp_path, config.encode("utf-16")).settings == defaults | stated


def test_exported_time_limit(tmp_path):
    files = {".timelimit": "3.5\r\n"}
    assert read(tmp_path, "", files).settings["time_limit"] == 3.5
    assert read(tmp_path, NEW + "limits: {time_limit: 1}").settings["time_limit"] == 1
    with pytest.raises(KitError, match=r"\.timelimit: the time limit must be a number"):
        read(tmp_path, "", {".timelimit": "fast"})


def test_only_samples_and_secrets_are_cases(tmp_path):
    names = "sample/1", "secret/invalid_input/2", "valid_output/3", "extra/4"
    files = {
        "data/sample/1.out": "for the statement",
        "data/invalid_input/5.in": "",
        "attachments/6.in": "",
    }
    cases, faults, doubts = read(tmp_path, NEW, files, names).suite
    assert [case.name for case in cases] == [f"data/{name}" for name in names[:2]]
    assert cases[0].read() == (b"1\n", b"1\n") and not faults
    assert [path.name for path, _ in doubts] == ["4.in"]


def test_legacy_flags_add_those_of_the_nearest_group(tmp_path):
    files = {
        "data/testdata.yaml": "output_validator_flags: float_tolerance 1e-4",
        "data/secret/testdata.yaml": "output_validator_flags: space_change_sensitive",
        "data/secret/g/testdata.yaml": "on_reject: break",
    }
    cases = read(tmp_path, "validator_flags: case_sensitive", files).suite.cases
    sensitive = DEFAULT._replace(ignore_case=False)
    assert [case.comparison for case in cases] == [
        sensitive._replace(absolute=1e-4, relative=1e-4),
        sensitive._replace(exact_spacing=True),
    ]


def test_a_cases_own_flags_replace_its_groups(tmp_path):
    group = "output_validator_args: [float_relative_tolerance, 1e-6]"
    files = {
        "data/secret/test_group.yaml": group,
        "data/secret/2.yaml": "output_validator_args: []",
    }
    read(tmp_path, NEW, files, ["secret/1", "secret/2"])
    cases = read_package(tmp_path / "data/secret").suite.cases
    assert [(case.name, case.comparison) for case in cases] == [
        ("1", DEFAULT._replace(relative=1e-6)),
        ("2", DEFAULT),
    ]


@pytest.mark.parametrize(
    "config, files, key, entry",
    [
        ("validation: custom", ["s/v/v.cc", "s/v/v.h"], "checker", "s/v/v.cc"),
        ("validation: custom", ["s/v.py"], "checker", "s/v.py"),
        ("validation: custom interactive", ["s/v/v.py"], "interactor", "s/v/v.py"),
        (NEW, ["/a.cpp", "/b.cpp"], "checker", ""),
        (NEW + "type: interactive", ["/v/v.cc"], "interactor", "/v/v.cc"),
        (
            NEW + "type: [pass-fail, interactive]",
            ["/main.py", "/a.py"],
            "interactor",
            "/main.py",
        ),
    ],
)
def test_validator(config, files, key, entry, tmp_path):
    files = {f"output_validator{name}": "" for name in files}
    files["data/secret/test_group.yaml"] = "output_validator_args: [a b, 010]"
    files["data/secret/unanswered.in"] = "1"
    settings, suite = read(tmp_path, config, files)
    assert settings[key] == str(tmp_path / f"output_validator{entry}")
    assert ("io" in settings) == (key == "interactor")
    assert [case.flags for case in suite.cases] == [(), *[("a b", "010")] * 2]


def test_legacy_validator_is_used_only_on_request(tmp_path):
    assert "checker" not in read(tmp_path, "", {"output_validators/v.py": ""}).settings


@pytest.mark.parametrize(
    "config, files, cause",
    [
        ("type: scoring", [], "scoring problems"),
        ("validation: custom score", [], "scoring problems"),
        (NEW + "type: [interactive, multi-pass]", [], "multi-pass problems"),
        (NEW + "type: submit-answer", [], "submit-answer problems"),
        ("problem_format_version: 2031-01", [], "2031-01 is not supported"),
        ("validation: custom interactive", [], "needs a validator"),
        (NEW, ["output_validator/V.java"], "only validators in Python"),
        (NEW, ["output_validator/build"], "build script"),
        (NEW, ["output_validator/a.py", "output_validator/b.py"], "can't tell which"),
        (NEW, ["include/python3/main.py"], "included"),
        ("limits: {memory: lots}", [], "limits.memory must be"),
        ("limits: 3", [], "limits must hold"),
        ("name: x\n  type: [", [], "problem.yaml:2: not valid YAML"),
        ("- a", [], "key: value"),
        ("type: {a: b}", [], "type must be words"),
    ],
)
def test_refusal(config, files, cause, tmp_path):
    with pytest.raises(KitError, match=cause):
        read(tmp_path, config, dict.fromkeys(files, ""))


@pytest.mark.parametrize(
    "line, cause",
    [
        ("output_validator_args: [fuzzy]", "no flag 'fuzzy'"),
        ("output_validator_args: [float_tolerance]", "must be followed by a number"),
        ("args: [--fast]", "args for the solution"),
    ],
)
def test_a_broken_group_leaves_the_others(line, cause, tmp_path):
    suite = read(tmp_path, NEW, {"data/secret/test_group.yaml": line}).suite
    (fault,) = suite.faults
    assert cause in fault.cause and fault.path.name == "test_group.yaml"
    assert [case.name for case in suite.cases] == ["data/sample/1"]


def test_a_package_further_down_is_not_judged_without_its_settings(tmp_path):
    files = {"s.py": "", "d/pkg/problem.yaml": "validation: custom interactive"}
    files |= {"d/pkg/data/secret/1.in": "1", "d/pkg/data/secret/1.ans": ""}
    done = cpkit("judge", "s.py", "d", cwd=write_files(tmp_path, files))
    assert error_line(done).startswith("d/pkg: a package with its own problem.yaml")
