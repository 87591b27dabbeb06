"""The tool itself: how bundling grows, an unchanged rebuild, and judging."""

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
SHELL_LOOP = (
    'for f in cases/*.in; do "$0" s.py <$f | cmp -s - ${f%.in}.out || exit; done'
)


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


def bench_rebuild():
    subprocess.run([CPKIT, "build", "--check"], cwd=ROOT, check=True)
    traced = [sys.executable, "-X", "importtime", "-m", "cpkit", "build"]
    imports = subprocess.run(traced, cwd=ROOT, capture_output=True, text=True).stderr
    commands = [[sys.executable, "-c", ""], [CPKIT, "build", "se7en"], [CPKIT, "build"]]
    bare, *costs = compare(commands, cwd=ROOT)
    rows = [
        [label, f"{cost.cpu:.2f}", f"{cost.cpu / bare.cpu:.0f}x", "black" in imports]
        for label, cost in zip(["se7en", "all"], costs, strict=True)
    ]
    header = ["Problems", "CPU s", "Against a bare Python", "Loads black"]
    print_table("Rebuilding an unchanged workspace", header, rows)


def bench_judging(folder):
    rows = []
    for count in 3, 100:
        files = {"s.py": "print(sum(map(int, input().split())))\n"}
        for n in range(count):
            files |= {f"cases/{n}.in": f"{n} 1\n", f"cases/{n}.out": f"{n + 1}\n"}
        place = write_files(folder / f"judge-{count}", files)
        commands = [
            ["sh", "-c", SHELL_LOOP, sys.executable],
            [CPKIT, "judge", "s.py", "cases"],
        ]
        loop, judge = compare(commands, runs=21 if count < 10 else 7, cwd=place)
        times = [f"{1000 * cost.wall:.0f}" for cost in (judge, loop)]
        rows.append([count, *times, f"{judge.wall / loop.wall:.2f}x"])
    header = ["Cases", "cpkit judge, ms", "Shell loop, ms", "Ratio"]
    print_table("Judging trivial cases, in wall time", header, rows)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        bench_bundling(Path(scratch))
        bench_rebuild()
        bench_judging(Path(scratch))
