"""A referee that dies of its own command line has judged nothing."""

import pytest

from support import cpkit, write_files

OPENINGS = [
    "import argparse\np = argparse.ArgumentParser()\n"
    "p.add_argument('--case', required=True)\np.parse_args()",
    "if len(sys.argv) != 3: sys.exit('give me two files')",
    "if len(sys.argv) < 5:\n    print('?')\n    sys.exit(2)",
    "assert len(sys.argv) == 3",
    "if not sys.argv[4:]: print('Usage: tool A B C D'); sys.exit(1)",
    "import time; time.sleep(0.2)\nseed = sys.argv[4]",
    "import time; time.sleep(0.2)\n_, a, b, c, d = sys.argv",
]


def judged(folder, role, opening):
    tool = f"import sys\n{opening}\nsys.exit('too small')"
    files = {"s.py": "print(5)", "t.py": tool, "1.in": "5", "1.out": "5"}
    command = "judge", "s.py", ".", f"--{role}", "t.py"
    return cpkit(*command, cwd=write_files(folder, files))


@pytest.mark.parametrize("role", ["checker", "interactor"])
@pytest.mark.parametrize("opening", OPENINGS)
def test_it_is_a_broken_problem(tmp_path, role, opening):
    done = judged(tmp_path, role, opening)
    assert done.returncode == 2 and "its command line, which is INPUT" in done.stderr


@pytest.mark.parametrize(
    "role, opening",
    [
        ("checker", "if len(sys.argv) != 4: sys.exit('usage: t A B C')"),
        ("checker", "assert open(sys.argv[2]).read() == '6'"),
        ("interactor", "assert len(sys.argv) == 2\nsys.exit('usage: ? i j')"),
    ],
)
def test_a_rejection_is_still_one(tmp_path, role, opening):
    assert judged(tmp_path, role, opening).returncode == 1
