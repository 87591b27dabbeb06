"""Tracebacks name and quote the user's own lines."""

import subprocess

import pytest

from cpkit.cli.output.relay import Relay, relocated
from support import CPKIT, write_files

SOURCE, HELPER = "solutions/src/add.py", "solutions/src/helper.py"
LONG = "return [" + ",".join(f"N+{n}" for n in range(17)) + ",a[N]+'x']"


def said(workspace, files, *command):
    done = subprocess.run(
        [*CPKIT, *command, "add"],
        cwd=write_files(workspace, files),
        input="",
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1
    return done.stdout + done.stderr


def quotations(text):
    lines = [line.strip() for line in text.splitlines()]
    return [lines[n : n + 2] for n, line in enumerate(lines) if line.startswith("File")]


@pytest.mark.parametrize("command", ["test", "run"])
def test_neither_formatted_nor_renamed(workspace, python, command):
    call = "if N:x=f( [] )  # why"
    files = {
        SOURCE: f"from helper import f\nN=1\n{call}\n",
        HELPER: f"N=2\ndef f(a):\n  {LONG}\n",
    }
    text = said(workspace, files, command, "--python", python)
    assert quotations(text) == [
        [f'File "{SOURCE}", line 3, in <module>', call],
        [f'File "{HELPER}", line 3, in f', LONG],
    ]
    assert "helper_N" not in text


def test_carets_follow_the_typed_line(workspace):
    text = said(workspace, {SOURCE: "a=[1]\nprint(a[0]+a[0+1],'x')\n"}, "run")
    assert "    print(a[0]+a[0+1],'x')\n               ~^^^^^\n" in text


def test_a_warning_quotes_the_typed_line(workspace):
    source = "import warnings\nwarnings.warn( 'x' )\nexit(1)\n"
    assert "UserWarning: x\n  warnings.warn( 'x' )\n" in said(
        workspace, {SOURCE: source}, "run"
    )


def test_an_import_that_moved_to_the_top_is_not_line_0(workspace):
    files = {HELPER: "x=1\nfrom math import  gcd,nothing\ntotal=gcd,nothing\n"}
    frame = f'File "{HELPER}", line 2, in <module>'
    assert quotations(said(workspace, files, "test")) == [
        [frame, "from math import  gcd,nothing"]
    ]
    files[SOURCE] = "from math import pi\nfrom helper import total\nprint(pi,total)\n"
    ((frame, quoted),) = quotations(said(workspace, files, "test"))
    number = int(frame.split()[3].rstrip(","))
    assert "solutions/add.py" in frame  # two imports were merged into this line
    assert (workspace / "solutions/add.py").read_text().split("\n")[
        number - 1
    ] == quoted


@pytest.mark.parametrize("size", [1, 7, 999])
def test_text_that_comes_in_pieces(tmp_path, capfdbinary, size):
    def origin(line):
        return write_files(tmp_path, {"mine.py": "f(1,2)\n"}) / "mine.py", 1

    text = b'  File "/x/s.py", line 9, in f\n    f(\n    ~^\n'
    text += b"    ...<2 lines>...\nError\n    kept"
    wanted = f'  File "{tmp_path}/mine.py", line 1, in f\n    f(1,2)\nError\n    kept'
    with Relay("s.py", origin) as relay:
        for start in range(0, len(text), size):
            relay.write(text[start : start + size])
    assert capfdbinary.readouterr().err == wanted.encode()
    assert relocated(text, "s.py", origin) == wanted.encode()
