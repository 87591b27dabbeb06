"""Run tests on Windows's CPython under Wine; arguments go to pytest.

Needs `wine` (Debian: wine and wine64) and, the first time, `micromamba` and the
network. What it installs stays in ~/.cache/cpkit-wine.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from support import ROOT

HOME = Path.home() / ".cache" / "cpkit-wine"
PYTHON = HOME / "python" / "python.exe"
VERSION = "3.11"  # 3.12 crashes Wine 8.0
TESTS = [
    "tests/judge/supervisor/test_systems.py",
    "tests/judge/referees/test_interactive.py",
]


def program(name):
    return shutil.which(name) or sys.exit(f"{name} is needed, and is not on PATH")


def install():
    if not PYTHON.exists():
        create = [program("micromamba"), "create", "--yes", "--quiet"]
        source = ["--platform", "win-64", "--override-channels", "-c", "conda-forge"]
        wanted = ["-p", PYTHON.parent, f"python={VERSION}"]
        subprocess.run([*create, *source, *wanted], check=True)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    # pip reads markers for this system, and so would miss colorama.
    needs = [*project["dependencies"], "pytest", "colorama"]
    site, record = PYTHON.parent / "Lib" / "site-packages", HOME / "installed"
    if not record.exists() or record.read_text() != repr(needs):
        pip = [sys.executable, "-m", "pip", "install", "-q", "--target", site]
        platform = ["--platform", "win_amd64", "--python-version", VERSION]
        pins = ["--only-binary=:all:", "--upgrade", "-c", ROOT / ".ci" / "pins.txt"]
        subprocess.run([*pip, *platform, *pins, *needs], check=True)
        record.write_text(repr(needs))
    (site / "cpkit.pth").write_text(f"Z:{ROOT / 'generator'}\n")


if __name__ == "__main__":
    wine = program("wine")
    install()
    environment = os.environ | {"WINEPREFIX": str(HOME / "prefix"), "WINEDEBUG": "-all"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    pytest = [wine, PYTHON, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
    # Through pipes, since Windows's Python cannot start on every kind of Unix stream.
    streams = dict(
        stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    command = [*pytest, *(sys.argv[1:] or TESTS)]
    with subprocess.Popen(command, cwd=ROOT, env=environment, **streams) as run:
        while chunk := run.stdout.read1():
            os.write(1, chunk)
    sys.exit(run.returncode)
