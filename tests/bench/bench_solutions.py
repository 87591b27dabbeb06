"""Every bundle on its slowest input, as a whole process, against the floor.

The floor is a Python that only reads the same input and splits it.
"""

import tomllib

from measure import compare, print_table, pythons

from support import PROBLEMS, ROOT, bundle_path, largest_input

FLOOR = ["-c", "import sys; sys.stdin.buffer.read().split()"]
SECONDS_EACH = 3
MOST_RUNS = 41


def slowest_inputs():
    for bundle in sorted((ROOT / "solutions").glob("*.py")):
        if (PROBLEMS / bundle.stem / "brute.py").exists():
            yield bundle.stem, largest_input(bundle.stem)


def floor_and_bundle(python, name, stdin):
    """The median costs of both, over as many runs as fit in SECONDS_EACH."""
    isolated = [python, "-I", "-S"]
    commands = [isolated + FLOOR, isolated + [str(bundle_path(name))]]
    once = compare(commands, stdin, runs=1)
    runs = min(MOST_RUNS, int(SECONDS_EACH / sum(cost.cpu for cost in once)))
    return (*compare(commands, stdin, runs), runs) if runs > 1 else (*once, 1)


def share_of_time_limit(name, seconds):
    settings = PROBLEMS / name / "problem.toml"
    stated = tomllib.loads(settings.read_text("utf-8")) if settings.exists() else {}
    limit = stated.get("time_limit")
    return f"{seconds / limit:.0%} of {limit} s" if limit else "none stated"


def bench_bundles(label, python, inputs):
    rows = []
    for name, stdin in inputs.items():
        floor, bundle, runs = floor_and_bundle(python, name, stdin)
        times = [f"{1000 * cost.cpu:.0f}" for cost in (bundle, floor)]
        ratio = f"{bundle.cpu / floor.cpu:.1f}x"
        share = share_of_time_limit(name, bundle.cpu)
        rows.append([name, *times, ratio, f"{bundle.memory:.0f}", share, runs])
    header = ["Bundle", "CPU ms", "Floor ms", "Ratio", "Peak MB", "Time limit", "Runs"]
    print_table(f"Slowest inputs on {label}", header, rows)


def bench_stun_memory(interpreters, hundred_cases):
    thousand_cases = hundred_cases.removesuffix("0 0\n") * 10 + "0 0\n"
    inputs = {
        "100 cases": hundred_cases,
        "1000 cases": thousand_cases,
        "1000 cases on one line": thousand_cases.replace("\n", " "),
    }
    launchers = {label: [python] for label, python in interpreters.items()}
    if "PyPy" in launchers:
        # PyPy collects garbage only when its nursery, sized by the CPU cache, is full.
        small = ["env", "PYPY_GC_NURSERY=4MB", *launchers["PyPy"]]
        launchers["PyPy, 4 MB nursery"] = small
    rows = []
    for label, launcher in launchers.items():
        command = [*launcher, "-I", "-S", str(bundle_path("stun_boosting"))]
        for shape, stdin in inputs.items():
            [cost] = compare([command], stdin, runs=1)
            rows.append([label, shape, f"{1000 * cost.cpu:.0f}", f"{cost.memory:.1f}"])
    header = ["Python", "Input", "CPU ms", "Peak MB"]
    print_table("stun_boosting at ten times the size", header, rows)


def main():
    interpreters, inputs = pythons(), dict(slowest_inputs())
    for label, python in interpreters.items():
        bench_bundles(label, python, inputs)
    if "stun_boosting" in inputs:
        bench_stun_memory(interpreters, inputs["stun_boosting"])


if __name__ == "__main__":
    main()
