"""Times a matrix or recurrence snippet beside its baseline, in a fresh process.

A fresh one for each row, because PyPy's JIT is slower on one size after another.
"""

import json
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path

import plain_algebra

TARGET_HEADER = ["Work", "Snippet ms", "Baseline ms", "Speed-up", "Target"]
PYPY_HEADER = ["Work", "Snippet ms", "Loops ms", "Speed-up", "First calls ms"]
GROWTH_HEADER = ["Work", "Size", "CPU s", "Peak MB"]
ROUNDS = 7
ROUND_SECONDS = 0.03


def seconds_per_call(call):
    """Over one round, which is as many calls as it takes."""
    began, calls = time.process_time(), 0
    while not calls or time.process_time() - began < ROUND_SECONDS:
        for _ in range(calls // 2 + 1):
            call()
        calls += calls // 2 + 1
    return (time.process_time() - began) / calls


def race(calls):
    """The CPU seconds of each one's first call, and of a typical later call."""
    firsts, answers = [], []
    for call in calls:
        began = time.process_time()
        answers.append(call())
        firsts.append(time.process_time() - began)
    assert answers[0] == answers[1], "the snippet and its baseline disagree"
    count = min(ROUNDS, 1 + int(5 / max(*firsts, 0.1)))  # slow baselines get fewer
    rounds = [[seconds_per_call(call) for call in calls] for _ in range(count)]
    return firsts, [statistics.median(seen[side] for seen in rounds) for side in (0, 1)]


def command(python, mode, setup, *expressions):
    return [python, __file__, mode, setup, *expressions]


def timed(python, setup, ours, baseline):
    """[ours, baseline] in seconds, for the first call and for later ones."""
    asked = command(python, "race", setup, ours, baseline)
    return json.loads(subprocess.check_output(asked))


def target_row(python, work, setup, ours, baseline, target):
    _, (fast, slow) = timed(python, setup, ours, baseline)
    verdict = f"{target}x" + ("" if slow >= target * fast else " MISSED")
    return [work, ms(fast), ms(slow), f"{slow / fast:.1f}x", verdict if target else ""]


def pypy_row(python, work, setup, ours, baseline):
    # What the JIT makes of a loop varies, so each figure is the best of three runs.
    runs = [sum(timed(python, setup, ours, baseline), []) for _ in range(3)]
    *firsts, fast, slow = map(min, *runs)
    ratio = f"{slow / fast:.2f}x" + ("" if fast <= 1.5 * slow else " MISSED")
    return [work, ms(fast), ms(slow), ratio, " / ".join(map(ms, firsts))]


def growth_rows(work, setup, expression, sizes):
    """Whole processes on CPython, building the input included."""
    from measure import compare  # not for PyPy 3.9, which also runs this file

    for n in sizes:
        asked = command(sys.executable, "once", f"n = {n}; {setup}", expression)
        [cost] = compare([asked], runs=1)
        yield [work, n, f"{cost.cpu:.2f}", f"{cost.memory:.0f}"]


def ms(seconds):
    return f"{seconds * 1000:.{3 if seconds < 1 else 5}g}"


def main(mode, setup, *expressions):
    sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "generator"))
    names = dict(vars(plain_algebra), rng=random.Random(1), K=10**18)
    exec("from snippets.matrix import *; from snippets.recurrence import *", names)
    exec(setup, names)
    calls = [eval("lambda: " + expression, names) for expression in expressions]
    if mode == "race":
        print(json.dumps(race(calls)))
    else:
        calls[0]()


if __name__ == "__main__":
    main(*sys.argv[1:])
