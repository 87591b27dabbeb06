import subprocess

import pytest

from cpkit.judge import Limits, Program, Rules, find_referee, judge
from support import write_files

UNTESTED = {"rules": None, "cases": [], "is_interactive": True}
OPENING = "import os, sys\nread = sys.stdin.readline\n"
TEMPLATE = """\
class Output:
    def __init__(self):
        self.text = ""
    def write(self, text):
        self.text += text
    def flush(self):
        os.write(1, self.text.encode())
        self.text = ""
def print(*values, **options):
    sys.stdout.write(" ".join(values))
    if options.pop("flush", False):
        sys.stdout.flush()
sys.stdout = Output()
"""


@pytest.mark.parametrize(
    "rest",
    [
        "print('? 1')  # !\nread()",
        "input = read\nprint('? 1')  # !\ninput()",
        "n = input()\nprint('? 1')  # !\nread()",
        "print('? 1', flush=False)  # !\nread()",
        "print('? 1')  # !\nsys.stdout.flush\nread()",
        "write = sys.stdout.write\nwrite('? 1\\n')  # !\nread()",
        "print(0, file=sys.stderr)\nsys.stderr.flush()\nprint('? 1')  # !\nread()",
        "def unused():\n    sys.stdout.flush()\nprint('? 1')  # !\nread()",
        TEMPLATE + "print('? 1')  # !\nread()",
    ],
)
def test_a_question_that_stays_in_the_buffer(traps, rest):
    source = OPENING + rest
    line = source[: source.index("# !")].count("\n") + 1
    (warning,) = traps(source, **UNTESTED)
    assert warning.startswith(f"main.py:{line}: nothing flushes")
    assert traps(source, **UNTESTED | {"is_interactive": False}) == []


@pytest.mark.parametrize(
    "rest",
    [
        "print('? 1', flush=True)\nread()",
        "print('? 1')\nsys.stdout.flush()\nread()",
        "send = sys.stdout.flush\nprint('? 1')\nsend()\nread()",
        "print('? 1')\ninput()",
        "os.write(1, b'? 1\\n')\nread()",
        "sys.stdout.reconfigure(line_buffering=True)\nprint('? 1')\nread()",
        "sys.stdout = open(1, 'w', 1)\nprint('? 1')\nread()",
        TEMPLATE + "print('? 1', flush=True)\nread()",
    ],
)
def test_a_question_that_is_sent(traps, rest):
    assert traps(OPENING + rest, **UNTESTED) == []


def test_input_does_flush_on_every_python(python):
    command = [python, "-I", "-c", "import os; print('?'); input(); os._exit(0)"]
    assert subprocess.run(command, input=b"1\n", capture_output=True).stdout == b"?\n"


def test_the_cure_reaches_an_interactor(pool, tmp_path, either_python):
    script = "assert input() == '? 1'\nprint(7)\nassert input() == '! 7'\n"
    path = write_files(tmp_path, {"interactor.py": script}) / "interactor.py"
    interactor = find_referee("interactor", str(path), "plain", [])
    source = OPENING + "print('? 1', flush=True)\nprint('!', int(read()))"
    program, rules = Program(source.encode(), either_python), Rules(Limits(2, 256))
    rules = rules._replace(interactor=interactor)
    assert judge(pool.runners[0], program, rules, b"", None).verdict == "AC"
