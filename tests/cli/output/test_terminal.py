import os
import pty
import select
import subprocess
import sys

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
