"""An earlier release of the kit, as a baseline for the benchmarks."""

import atexit
import functools
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from support import ROOT

COMMIT = "7a74b91"


@functools.cache
def earlier_generator():
    """That release's `generator/` folder, to put on a path. It comes from git."""
    folder = Path(tempfile.mkdtemp(prefix="cpkit-bench-"))
    atexit.register(shutil.rmtree, folder)
    archive = subprocess.run(
        ["git", "archive", COMMIT, "generator"], cwd=ROOT, capture_output=True
    )
    if archive.returncode:
        sys.exit(f"This benchmark needs a clone whose history has commit {COMMIT}.")
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return folder / "generator"
