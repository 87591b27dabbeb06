import json
import os
import pty
import select
import shlex
import subprocess
import sys

import pytest

from support import CPKIT, cpkit, error_line

SCRIPT = """
from cpkit.cli.output.terminal import Progress
with Progress() as show:
    show("slow step " + "x" * 200)
    input()
"""


def test_progress_ticks_through_one_slow_step_and_leaves_nothing():
    screen, terminal = pty.openpty()
    command = [sys.executable, "-c", SCRIPT]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=terminal) as process:
        shown = b""
        while shown.count(b"slow step") < 2:
            assert select.select([screen], [], [], 60)[0]
            shown += os.read(screen, 4096)
        process.communicate(b"\n")
    shown += os.read(screen, 1 << 16)
    os.close(screen)
    os.close(terminal)
    lines = shown.split(b"\r")
    assert max(map(len, lines)) < 80 and b"\n" not in shown
    assert lines[-2].isspace() and not lines[-1]


def in_a_shell(line, cwd):
    line = line.replace("cpkit", shlex.join(CPKIT))
    return subprocess.run(line, shell=True, cwd=cwd, capture_output=True, text=True)


@pytest.mark.parametrize("closed", [">&-", "<&-", "2>&-", "<&- >&- 2>&-"])
@pytest.mark.parametrize("command", ["test", "run --case sample-1"])
def test_closed_streams(workspace, command, closed):
    done = in_a_shell(f"cpkit {command} {closed}", workspace)
    assert done.returncode == 0 and "Traceback" not in done.stderr


def test_output_that_cannot_be_written(workspace):
    assert "No space" in error_line(in_a_shell("cpkit test >/dev/full", workspace))


def test_current_folder_is_gone(workspace):
    done = in_a_shell("mkdir gone; cd gone; rmdir ../gone; cpkit test", workspace)
    assert "current folder is gone" in error_line(done)


@pytest.mark.parametrize("command", [["test", "nosuch"], ["judge", "no.py", "tests"]])
def test_json_even_when_nothing_can_be_judged(workspace, command):
    done = cpkit(*command, "--json", cwd=workspace)
    report = {"verdict": "ERR", "cases": [], "errors": [error_line(done)]}
    assert json.loads(done.stdout) == report
