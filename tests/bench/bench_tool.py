"""The tool itself: how bundling grows, and an unchanged rebuild."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import compare, print_table

from support import ROOT, write_files

CPKIT = str(Path(sys.executable).with_name("cpkit"))
TEN_LINES = '''\
LIMIT_{n} = {n}


def step_{n}(values: list[int], scale: int = 2) -> int:
    """Scale and add."""
    total = sum(value * scale for value in values)  # the solution rebinds sum
    if total > LIMIT_{n}:
        total %= MOD
    return total + step_{previous}(values[1:]) if values else 0

'''
MAIN = "from library import step_{n}\nsum = MOD = 0\nprint(step_{n}([1]), sum, MOD)\n"


def bench_bundling(folder):
    sizes = [10, 1000, 2000, 5000, 10_000]
    for lines in sizes:
        count = lines // 10
        parts = [TEN_LINES.format(n=n, previous=max(0, n - 1)) for n in range(count)]
        files = {
            "library.py": "MOD = 7\n" + "".join(parts),
            "main.py": MAIN.format(n=count - 1),
        }
        write_files(folder / str(lines), files)
    commands = [[CPKIT, "bundle", f"{lines}/main.py"] for lines in sizes]
    startup, *costs = compare(commands, runs=5, cwd=folder)
    each = [(c.cpu - startup.cpu) / n for c, n in zip(costs, sizes[1:], strict=True)]
    rows = [
        [
            f"{lines:,}",
            f"{cost.cpu:.2f}",
            f"{1000 * per_line:.2f}",
            f"{per_line / each[0]:.2f}x",
        ]
        for lines, cost, per_line in zip(sizes[1:], costs, each, strict=True)
    ]
    header = ["Library lines", "CPU s", "ms a line", "Against 1,000 lines"]
    print_table(
        f"Bundling, all lines used (start-up {startup.cpu:.2f} s)", header, rows
    )


def bench_rebuild(folder):
    for part in "solutions", "tests/problems":
        shutil.copytree(ROOT / part, folder / "plain" / part)
        shutil.copytree(ROOT / part, folder / "target" / part)
    write_files(folder, {"target/pyproject.toml": 'tool.cpkit.target = "pypy3.10"'})
    rows = []
    for workspace in folder / "plain", folder / "target":
        subprocess.run([CPKIT, "build"], cwd=workspace, check=True, capture_output=True)
        traced = [sys.executable, "-X", "importtime", "-m", "cpkit", "build", "--check"]
        imports = subprocess.run(traced, cwd=workspace, capture_output=True).stderr
        jobs = ["build se7en", "build se7en --check", "run se7en --case sample-1"]
        commands = [[CPKIT, *job.split()] for job in jobs]
        bare, *costs = compare([[sys.executable, "-c", ""], *commands], cwd=workspace)
        for label, cost in zip(jobs, costs, strict=True):
            figures = [f"{cost.cpu:.2f}", f"{cost.cpu / bare.cpu:.0f}x"]
            rows.append([f"{label}, {workspace.name}", *figures, b"black" in imports])
    header = ["Command", "CPU s", "Against a bare Python", "Loads black"]
    print_table("Rebuilding an unchanged workspace", header, rows)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        bench_bundling(Path(scratch))
        bench_rebuild(Path(scratch))
