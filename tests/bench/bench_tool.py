"""The tool itself: how bundling grows, and what a command costs."""

import compileall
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


def bench_commands(folder):
    """The baseline is what a person would do by hand: run the bundle on a sample."""
    source = "solutions/src/stun_boosting.py"  # it uses no snippet
    write_files(folder, {source: (ROOT / source).read_bytes()})
    cases = "tests/problems/stun_boosting"
    shutil.copytree(ROOT / cases, folder / cases)
    compileall.compile_dir(ROOT / "generator/cpkit", quiet=1)
    subprocess.run([CPKIT, "build"], cwd=folder, check=True, capture_output=True)
    jobs = "build --check", "build", "run --case sample-1", "test"
    commands = [[sys.executable, "solutions/stun_boosting.py"]]
    commands += [[CPKIT, *job.split()] for job in jobs]
    sample = (folder / cases / "sample-1.in").read_text()
    by_hand, *costs = compare(commands, sample, runs=15, cwd=folder)
    rows = [
        [f"`{job}`", f"{cost.cpu:.2f}", f"{cost.cpu / by_hand.cpu:.1f}x"]
        for job, cost in zip(jobs, costs, strict=True)
    ]
    header = ["Command", "CPU s", "Times slower than running the bundle on a sample"]
    print_table("Commands on an unchanged problem", header, rows)


def bench_many_problems(folder):
    sizes = 10, 1000
    for size in sizes:
        for n in range(size):
            files = {
                f"solutions/src/p{n}_sum.py": "from helper import f\nprint(f(1))\n",
                f"solutions/p{n}_sum.py": "",
                f"tests/problems/p{n}_sum/1.in": "1\n",
                f"tests/problems/p{n}_sum/1.out": "1\n",
            }
            write_files(folder / f"many-{size}", files)
        write_files(folder / f"many-{size}", {"solutions/src/helper.py": "f = int\n"})
    rows = []
    for name in "p7_sum", "p7", "p":
        commands = [
            ["env", "-C", str(folder / f"many-{size}"), CPKIT, "test", name]
            for size in sizes
        ]
        few, many = compare(commands)
        rows.append([f"`test {name}`", f"{many.cpu:.2f}", f"{many.cpu / few.cpu:.2f}x"])
    header = ["Command", "CPU s", "Times as slow as among 10 problems"]
    print_table("One problem among 1,000", header, rows)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        bench_bundling(Path(scratch))
        bench_commands(Path(scratch, "commands"))
        bench_many_problems(Path(scratch))
