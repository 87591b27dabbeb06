import subprocess
import sys

import pytest

from support import answer, cpkit, error_line, write_files

TOML = "tests/problems/add/problem.toml"


def build(workspace, *flags):
    return cpkit("build", *flags, cwd=workspace)


def test_check_follows_every_input_and_writes_nothing(workspace):
    bundle = workspace / "solutions/add.py"
    assert build(workspace, "--check").returncode == 1 and not bundle.exists()
    changes = [
        {"solutions/src/helper.py": "total = max\n"},
        {"solutions/src/helper/__init__.py": "total = min\n"},
        {TOML: 'title = "New"\n'},
    ]
    for change in changes:
        assert (
            build(workspace).returncode == build(workspace, "--check").returncode == 0
        )
        before = bundle.read_bytes()
        write_files(workspace, change)
        assert build(workspace, "--check").returncode == 1
        assert bundle.read_bytes() == before


def test_module_beside_the_sources_is_no_problem(workspace):
    assert build(workspace).returncode == 0
    assert [path.name for path in workspace.glob("solutions/*.py")] == ["add.py"]


@pytest.mark.parametrize(
    "edit", [lambda b: b + b"pass\n", lambda b: b[b.index(b"def") :]]
)
def test_hand_edit_survives_until_forced(workspace, edit):
    bundle = workspace / "solutions/add.py"
    build(workspace)
    generated = bundle.read_bytes()
    bundle.write_bytes(edit(generated))
    for command in "build", "test":
        assert "solutions/src/add.py" in error_line(cpkit(command, cwd=workspace))
    assert cpkit("copy", "add", "--force", cwd=workspace).returncode == 2
    assert build(workspace, "--check").returncode == 1
    assert bundle.read_bytes() == edit(generated)
    assert build(workspace, "--force").returncode == 0
    assert bundle.read_bytes() == generated


def test_changed_line_ends_are_no_edit(workspace):
    build(workspace)
    for path in workspace.rglob("*.py"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert build(workspace, "--check").returncode == 0
    write_files(workspace, {"solutions/src/helper.py": "total = max\n"})
    assert build(workspace).returncode == 0
    assert answer(workspace / "solutions/add.py", "1 2") == "2\n"


def test_header_of_format_1_is_recognised(workspace):
    stored = "# add\n# cpkit 1 0123456789ab 69945676d991\n\nprint(0)\n"
    write_files(workspace, {"solutions/add.py": stored})
    assert build(workspace).returncode == 0
    assert answer(workspace / "solutions/add.py", "1 2") == "3\n"


def test_unchanged_workspace_does_not_load_black(workspace):
    command = [sys.executable, "-X", "importtime", "-m", "cpkit", "build"]
    runs = [subprocess.run(command, cwd=workspace, capture_output=True) for _ in "12"]
    assert [b"black" in run.stderr for run in runs] == [True, False]


def test_source_limit_drops_library_prose_before_giving_up(workspace):
    prose = "x" * 80
    helper = f'# Copyright Me\n\n# {prose}\ndef total(a):\n    """{prose}"""\n'
    write_files(workspace, {"solutions/src/helper.py": helper + "    return sum(a)\n"})
    bundle = workspace / "solutions/add.py"
    build(workspace)
    assert bundle.read_text().count(prose) == 2
    write_files(workspace, {TOML: f"source_limit = {bundle.stat().st_size - 1}\n"})
    assert build(workspace).returncode == build(workspace, "--check").returncode == 0
    lean = bundle.read_text()
    assert prose not in lean and "Copyright Me" in lean
    assert answer(bundle, "1 2") == "3\n"
    write_files(workspace, {TOML: "source_limit = 100\n"})
    assert "source_limit is 100" in error_line(build(workspace))
    assert bundle.read_text() == lean


def test_title_stays_a_comment(workspace):
    title = r"Huffman coding: rot13\nprint('run')\r é"
    forged = "cpkit 1 000000000000 000000000000"
    write_files(workspace, {TOML: f'title = "{title}"\nurl = "{forged}"\n'})
    assert build(workspace).returncode == build(workspace, "--check").returncode == 0
    assert answer(workspace / "solutions/add.py", "1 2") == "3\n"


def test_own_file_is_judged_and_never_written(workspace):
    (workspace / "solutions/src/add.py").unlink()
    write_files(workspace, {"solutions/add.py": "print( 3 )"})
    assert build(workspace, "add", "--force").returncode == 0
    assert cpkit("test", "add", cwd=workspace).returncode == 0
    assert (workspace / "solutions/add.py").read_text() == "print( 3 )"


def test_workspace_sets_libraries_once(workspace):
    source = "from snippets.own import A\nimport extra, atcoder.math\n"
    source += "print(A, extra.B, atcoder.math.inv_mod(3, 7))\n"
    settings = '[tool.cpkit]\nlib = ["kit"]\ninline = ["atcoder"]\n'
    files = {
        "snippets/own.py": "A = 1",
        "kit/extra.py": "B = 2",
        "pyproject.toml": settings,
    }
    write_files(workspace, {"solutions/src/add.py": source, **files})
    assert cpkit("build", "add", cwd=workspace / "tests/problems").returncode == 0
    assert answer(workspace / "solutions/add.py") == "1 2 5\n"


@pytest.mark.parametrize(
    "text, cause",
    [
        ("timelimit = 1", "the nearest known is time_limit"),
        ('time_limit = "1"', "time_limit must be a number of seconds"),
        ("time_limit = nan", "time_limit must be"),
        ("memory_limit = true", "memory_limit must be"),
        ("tolerance = -1", "tolerance must be"),
        ('compare = "words"', '"tokens" or "lines"'),
        ("title = ", "not valid TOML"),
        (b"title = '\xe9'", "not UTF-8"),
    ],
)
def test_bad_settings(workspace, text, cause):
    write_files(workspace, {TOML: text})
    line = error_line(build(workspace, "add"))
    assert line.startswith(TOML) and cause in line


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_as_windows_saves_them(workspace, encoding):
    write_files(workspace, {TOML: 'title = "Né"\r\n'.encode(encoding)})
    build(workspace)
    assert (workspace / "solutions/add.py").read_text("utf-8").startswith("# Né\n")


def test_wrong_name_or_place(workspace, tmp_path_factory):
    assert "did you mean add?" in error_line(build(workspace, "adb"))
    assert "cpkit new" in error_line(build(tmp_path_factory.mktemp("empty")))


def test_building_needs_nothing_posix(workspace):
    script = """
import os, sys
for name in "fork", "wait4", "setsid", "killpg", "sysconf", "link":
    delattr(os, name)
sys.modules.update(dict.fromkeys(["resource", "termios", "pwd", "cpkit.judge"]))
from cpkit.cli.parser import main
sys.exit(main())
"""
    for arguments in ["build"], ["bundle", "solutions/src/add.py", "-o", "b.py"]:
        subprocess.run([sys.executable, "-c", script, *arguments], cwd=workspace)
    assert answer(workspace / "solutions/add.py", "1 2") == "3\n"
    assert answer(workspace / "b.py", "1 2") == "3\n"


@pytest.mark.parametrize(
    "change",
    [
        {"solutions/src/helper.py": "total = max\n"},
        {"solutions/src/helper/__init__.py": "total = max\n"},
    ],
)
def test_build_notices_what_changed_since_the_last_one(change, workspace):
    (workspace / "solutions/src/helper").mkdir()
    assert cpkit("build", "add", cwd=workspace).returncode == 0
    assert cpkit("build", "add", cwd=write_files(workspace, change)).returncode == 0
    assert answer(workspace / "solutions/add.py", "1 2") == "2\n"
