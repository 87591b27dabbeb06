"""The kit as pip installs it, away from this checkout and without the network."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv

import pytest

import tutorial
from support import ROOT, answer, write_files

SOURCE = (
    "from snippets.matrix import mat_pow\nprint(mat_pow([[2]], int(input()))[0][0])\n"
)


def call(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_it_works_once_installed(route, tmp_path, need):
    project, home, work = tmp_path / "project", tmp_path / "venv", tmp_path / "work"
    shutil.copytree(ROOT / "generator", project / "generator")
    for name in "pyproject.toml", "README.md", ".gitignore":
        shutil.copy(ROOT / name, project)
    pip = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
    offline = ["--no-deps", "--no-build-isolation", "--no-index", "--no-cache-dir"]
    if route == "wheel":
        call(*pip, "wheel", *offline, ".", cwd=project)
        (target,) = project.glob("*.whl")
    else:
        git = [need("git", shutil.which("git")), "-c", "commit.gpgsign=false"]
        git += ["-c", "user.name=test", "-c", "user.email=test@localhost"]
        for step in ["init"], ["add", "."], ["commit", "-m", "Copy"]:
            call(*git, *step, cwd=project)
        target = f"git+{project.as_uri()}"
    # It borrows our dependencies, but not our editable cpkit: .pth files don't nest.
    venv.create(home, symlinks=os.name == "posix")
    (packages,) = home.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    call(
        home / "bin/python",
        *pip[1:],
        "install",
        "--ignore-installed",
        *offline,
        target,
        cwd=home,
    )
    shutil.rmtree(project)
    where = call(
        home / "bin/python", "-c", "import cpkit; print(cpkit.__file__)", cwd=home
    )
    assert where.startswith(str(packages))

    work.mkdir()
    command = home / "bin/cpkit"
    (hash_warning,) = [
        i for i in tutorial.COMMANDS if "warning" in tutorial.BLOCKS[i][2]
    ]
    tutorial.follow(hash_warning, command, work, {})
    write_files(work, {"solutions/src/power.py": SOURCE})
    call(command, "bundle", "solutions/src/power.py", "-o", "b.py", cwd=work)
    assert answer(work / "b.py", "10") == "1024\n"
