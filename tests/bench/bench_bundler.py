"""Bundling against the earlier release: ordinary code, and long tables."""

import sys
import tempfile
from pathlib import Path

from earlier import earlier_generator
from measure import compare, print_table

from support import ROOT, write_files

ITEMS = {
    "numbers": lambda i: str(10**8 + i),
    "single digits": lambda i: str(i % 10),
    "rows": lambda i: f"[{i},-1,({i},2.5)]",
    "strings": lambda i: f"'é{i}'",
}


def bundling(generator, source, *flags):
    command = [sys.executable, "-m", "cpkit", "bundle", str(source), *flags]
    # Both releases get their bytecode cached, in the scratch folder.
    caching = ["PYTHONDONTWRITEBYTECODE=", "PYTHONPYCACHEPREFIX=bytecode"]
    return ["env", f"PYTHONPATH={generator}", *caching, *command]


def table(item, size):
    items, length = [], 0
    while length < size:
        items.append(item(len(items)))
        length += len(items[-1].encode()) + 1
    return f"T = [{','.join(items)}]\nprint(T[int(input())])\n"


def bench_against_the_release(folder):
    files = {
        "sorted.py": "from sortedcontainers import SortedList\nprint(SortedList())\n",
        "tree.py": "from atcoder.segtree import SegTree\nprint(SegTree(min, 0, 9))\n",
        "table.py": table(ITEMS["numbers"], 50_000),
    }
    write_files(folder, files)
    jobs = {
        "`SegTree`": [
            folder / "tree.py",
            "--inline",
            "atcoder",
            "--target",
            "pypy3.10",
        ],
        "`SortedList`": [folder / "sorted.py", "--inline", "sortedcontainers"],
        "a table of 50 KB": [folder / "table.py"],
    }
    rows = []
    for label, job in jobs.items():
        generators = earlier_generator(), ROOT / "generator"
        old, new = compare([bundling(g, *job) for g in generators], runs=9, cwd=folder)
        rows.append([label, f"{new.cpu:.2f}", f"{old.cpu / new.cpu:.2f}x"])
    header = ["Bundle", "CPU s", "Times faster than the earlier release"]
    print_table("Bundling", header, rows)


def bench_tables(folder):
    sizes, rows = [60_000, 600_000, 1_800_000], []
    for label, item in ITEMS.items():
        write_files(folder, {f"{size}.py": table(item, size) for size in sizes})
        commands = [bundling(ROOT / "generator", f"{size}.py") for size in sizes]
        costs = compare(commands, runs=1, cwd=folder)
        rows.append([label, *(f"{c.cpu:.2f} s, {c.memory:.0f} MB" for c in costs)])
    header = ["Table of", *(f"{size // 1000:,} KB" for size in sizes)]
    print_table("Bundling a table, with no size limit", header, rows)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        bench_against_the_release(Path(scratch))
        bench_tables(Path(scratch))
