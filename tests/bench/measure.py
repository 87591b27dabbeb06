"""Measuring whole processes, and printing tables."""

import statistics
import subprocess
import sys
import tempfile
from typing import NamedTuple

from support import find_python

# A process inherits its parent's peak memory, so a tiny parent does the measuring.
_STOPWATCH = """
import os, sys, time
began = time.perf_counter()
pid = os.fork()
if not pid:
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    os.execvp(sys.argv[1], sys.argv[1:])
_, status, used = os.wait4(pid, 0)
megabytes = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
print(used.ru_utime + used.ru_stime, time.perf_counter() - began, megabytes)
sys.exit(status != 0)
"""


class Cost(NamedTuple):
    cpu: float  # seconds
    wall: float  # seconds
    memory: float  # peak resident MB


def pythons():
    """The interpreters to measure, by label."""
    found = {"CPython": sys.executable, "PyPy": find_python("pypy")}
    if not found["PyPy"]:
        print("PyPy not found: skipped")
    return {label: path for label, path in found.items() if path}


def compare(commands, stdin="", runs=9, cwd=None):
    """Each command's median Cost over alternating runs. All must succeed."""
    costs = [[] for _ in commands]
    with tempfile.TemporaryFile() as feed:
        feed.write(stdin.encode())
        for _ in range(runs):
            for command, seen in zip(commands, costs, strict=True):
                feed.seek(0)
                timed = [sys.executable, "-I", "-S", "-c", _STOPWATCH, *command]
                done = subprocess.run(timed, stdin=feed, cwd=cwd, capture_output=True)
                if done.returncode:
                    sys.exit(f"{command} failed:\n{done.stderr.decode()}")
                seen.append(map(float, done.stdout.split()))
    return [Cost(*map(statistics.median, zip(*seen, strict=True))) for seen in costs]


def print_table(title, header, rows):
    """A Markdown table, so that it can go into the docs as it is."""
    print(f"\n### {title}\n")
    for row in [header, ["---"] * len(header), *rows]:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
