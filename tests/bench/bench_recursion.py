"""snippets.recursion.deep against PyRival's bootstrap, in CPU time."""

import inspect

from measure import print_table, pythons
from pyrival.misc.bootstrap import bootstrap
from side_by_side import ms, timed

MOST = 1.2
PROGRAM = """
from types import GeneratorType
from snippets.recursion import deep

{bootstrap}

neighbours = [[] for _ in range({n})]
for v in range(1, {n}):
    parent = {parent}
    neighbours[parent].append(v)
    neighbours[v].append(parent)

@deep
def ours(v, parent):
    size = 1
    for other in neighbours[v]:
        if other != parent:
            size += yield ours(other, v)
    return size

@bootstrap
def theirs(v, parent):
    size = 1
    for other in neighbours[v]:
        if other != parent:
            size += yield theirs(other, v)
    yield size
"""
TREES = {
    "a random tree of 200,000": (200_000, "rng.randrange(v)"),
    "a path of 200,000": (200_000, "v - 1"),
    "a path of 1,000,000": (10**6, "v - 1"),
}


def main():
    rows = []
    for label, python in pythons().items():
        for name, (n, parent) in TREES.items():
            source = inspect.getsource(bootstrap)
            setup = PROGRAM.format(bootstrap=source, n=n, parent=parent)
            ours, theirs = timed(python, setup, "ours(0, 0)", "theirs(0, 0)")
            verdict = "" if ours <= MOST * theirs else ", MISSED"
            ratio = f"{ours / theirs:.2f}x (at most {MOST}x{verdict})"
            rows.append([label, name, ms(ours), ms(theirs), ratio])
    header = ["Python", "Tree", "deep ms", "bootstrap ms", "deep is slower by"]
    print_table("Subtree sizes by depth-first search", header, rows)


if __name__ == "__main__":
    main()
