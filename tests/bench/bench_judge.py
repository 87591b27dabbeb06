"""Judging: trivial cases, a long dialogue, and a large output of floats."""

import compileall
import random
import sys
import tempfile
from pathlib import Path

from measure import compare, print_table

from support import ROOT, write_files

CPKIT = str(Path(sys.executable).with_name("cpkit"))
JUDGE = [CPKIT, "judge", "s.py", "cases", "--time-limit", "60"]
SHELL_LOOP = (
    'for f in cases/*.in; do "$0" s.py <$f | cmp -s - ${f%.in}.out || exit; done'
)
INTERACTOR = """\
import sys
for n in range(int(open(sys.argv[1]).read())):
    print(n, flush=True)
    assert int(input()) == n + 1
print(-1, flush=True)
"""
PLAYER = "while (n := int(input())) >= 0:\n    print(n + 1, flush=True)\n"
BARE_PIPES = """\
import subprocess, sys
pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
judge = subprocess.Popen([sys.executable, "-E", "interactor.py", "cases/1.in"], **pipes)
subprocess.run([sys.executable, "-E", "s.py"], stdin=judge.stdout, stdout=judge.stdin)
sys.exit(judge.wait())
"""
READ_FLOATS = """\
got, wanted = (map(float, open(f"cases/1.{end}")) for end in ("in", "out"))
assert all(abs(a - b) <= 1e-6 * max(1, abs(b)) for a, b in zip(got, wanted))
"""


def row(label, baseline, commands, runs, folder):
    """`commands` are the baseline's and ours."""
    base, ours = compare(commands, runs=runs, cwd=folder)
    return [label, baseline, f"{ours.wall:.3f}", f"{ours.wall / base.wall:.2f}x"]


def trivial_cases(folder, count):
    files = {"s.py": "print(sum(map(int, input().split())))\n"}
    for n in range(count):
        files |= {f"cases/{n}.in": f"{n} 1\n", f"cases/{n}.out": f"{n + 1}\n"}
    commands = [["sh", "-c", SHELL_LOOP, sys.executable], JUDGE]
    runs = 21 if count < 10 else 7
    write_files(folder, files)
    return row(f"{count} trivial cases", "a shell loop", commands, runs, folder)


def dialogue(folder):
    files = {"s.py": PLAYER, "interactor.py": INTERACTOR, "cases/1.in": "100000\n"}
    commands = [
        [sys.executable, "-E", "-c", BARE_PIPES],
        [*JUDGE, "--interactor", "interactor.py"],
    ]
    write_files(folder, files)
    return row("10^5 exchanges", "two bare pipes", commands, 3, folder)


def floats(folder):
    """The solution only copies its input, where no number is spelt as in the answer."""
    rng = random.Random(1)
    numbers = [rng.uniform(-1000, 1000) for _ in range(10**6)]
    files = {
        "s.py": "import sys; sys.stdout.buffer.write(sys.stdin.buffer.read())\n",
        "cases/1.in": "".join(f"{x:.7f}\n" for x in numbers),
        "cases/1.out": "".join(f"{x:.10f}\n" for x in numbers),
    }
    commands = [[sys.executable, "-c", READ_FLOATS], [*JUDGE, "--tolerance", "1e-6"]]
    write_files(folder, files)
    return row("10^6 floats", "a loop over float()", commands, 5, folder)


if __name__ == "__main__":
    compileall.compile_dir(ROOT / "generator", quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        rows = [
            trivial_cases(Path(scratch, "few"), 3),
            trivial_cases(Path(scratch, "many"), 100),
            dialogue(Path(scratch, "dialogue")),
            floats(Path(scratch, "floats")),
        ]
    header = ["Work", "Baseline", "cpkit judge, s", "Times as slow as the baseline"]
    print_table("Judging, in wall time", header, rows)
