"""What the traps add to `cpkit test`, and that their cost ignores the case count."""

import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from earlier import earlier_generator
from measure import compare, print_table, pythons

from cpkit.bundle import Draft, Libraries
from cpkit.judge import Limits, Pool, Program, Rules, find_cases
from cpkit.traps import Subject, find_traps
from support import ROOT, write_files

BODY = """
n, k = map(int, input().split())
pairs, seen = 0, {}
for x in map(int, input().split()):
    pairs += seen.get(k - x, 0)
    seen[x] = seen.get(x, 0) + 1
print(pairs)
"""
BYTES = "import sys\ninput = sys.stdin.buffer.readline\n"
SOURCES = {
    "reads text": BODY,
    "reads bytes": BYTES + BODY,  # every trial run is made
}
SITES = ["codeforces", "atcoder"]


def cases(count):
    files = {f"sample-{n}.in": "4 5\n1 4 2 3\n" for n in range(count)}
    return files | {f"sample-{n}.out": "2\n" for n in range(count)}


def bench_test_command(folder):
    generators = [earlier_generator(), ROOT / "generator"]
    for generator in generators:
        subprocess.run(
            [sys.executable, "-m", "compileall", "-q", generator], check=True
        )
    rows = []
    for site in SITES:
        for label, python in pythons().items():
            for kind, source in SOURCES.items():
                commands = []
                for number, generator in enumerate(generators):
                    # In one workspace, each might rebuild the other's bundle.
                    root = folder / f"{site} {label} {kind} {number}"
                    settings = {"problem.toml": f'judge = "{site}"\n'}
                    write_files(root, {"solutions/src/a.py": source})
                    write_files(root / "tests/problems/a", cases(3) | settings)
                    start = 'cd "$0" && exec env "$@"'
                    cpkit = [f"PYTHONPATH={generator}", sys.executable, "-m", "cpkit"]
                    test = ["test", "a", "--python", python]
                    commands.append(["sh", "-c", start, root, *cpkit, *test])
                before, now = compare(commands, runs=11)
                figures = [f"{before.cpu:.2f}", f"{now.cpu:.2f}"]
                rows.append(
                    [site, label, kind, *figures, f"{now.cpu / before.cpu:.2f}x"]
                )
    header = ["Judge", "Python", "Solution", "Earlier, CPU s", "Now, CPU s"]
    title = "`test` on three samples, against the release before the traps"
    print_table(title, [*header, "Times slower now"], rows)


def cpu_of_traps(subject):
    """With that of the trial runs, which is counted once the pool has ended."""
    before = sum(os.times()[:4])
    with Pool() as pool:
        for _ in range(10):
            assert find_traps(pool, subject)
    return (sum(os.times()[:4]) - before) / 10


def bench_many_cases(folder):
    # The float trap alone must read every input, and only if the code has such a float.
    sources = {"reads bytes": "", "and has int(n / k)": "half = int(n / k)\n"}
    rows = []
    for kind, ending in sources.items():
        file = write_files(folder, {"a.py": BYTES + BODY + ending}) / "a.py"
        draft, subjects = Draft(file, Libraries()), []
        program = Program(draft.text.encode(), sys.executable)
        for count in 3, 1000:
            found = find_cases(write_files(folder / str(count), cases(count))).cases
            subject = Subject(file, program, draft, Rules(Limits(1, 256)), found)
            subjects.append(subject._replace(system="windows", hacks=True))
        runs = [list(map(cpu_of_traps, subjects)) for _ in range(5)]
        few, many = map(statistics.median, zip(*runs, strict=True))
        rows.append([kind, f"{few:.3f}", f"{many:.3f}", f"{many / few:.2f}x"])
    header = ["Solution", "3 cases, CPU s", "1,000 cases, CPU s"]
    print_table("The traps alone", [*header, "Times slower with 1,000"], rows)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        bench_test_command(Path(scratch))
        bench_many_cases(Path(scratch))
