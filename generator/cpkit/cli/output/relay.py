"""A program's stderr, with the user's own files and lines in place of the bundle's."""

import os
import re
import signal
import sys
from pathlib import Path

from cpkit.errors import shown
from cpkit.workspace.judging import Origin

# A traceback's frame, or the start of a warning. %b stands for the script's name.
_MENTION = rb'(?m)(?<=File ")[^"\n]*[/\\]%b", line (\d+)|^\S.*[/\\]%b:(\d+)(?=: )'


def relocated(text: bytes, script: str, origin: Origin) -> bytes:
    """Make each mention of a line of `script` name the user's own file and line."""

    def relocate(mention: re.Match[bytes]) -> bytes:
        path, line = origin(int(mention[1] or mention[2]))
        separator = '", line ' if mention[1] else ":"
        return os.fsencode(f"{shown(path)}{separator}{line}")

    if script.encode() not in text:
        return text
    name = re.escape(script.encode())
    return re.sub(_MENTION % (name, name), relocate, text)


class Relay:
    """Passes stderr on as it comes. After Ctrl-C, it only notes the last place."""

    def __init__(self, script: str, origin: Origin) -> None:
        self.script, self.origin = script, origin
        self.held = b""  # an unfinished line that may turn out to be a frame
        self.is_interrupted, self.last_place = False, ""
        self.saw_recursion_error = False

    def __enter__(self) -> "Relay":
        self.handler = signal.getsignal(signal.SIGINT)
        if self.handler is signal.default_int_handler:
            signal.signal(signal.SIGINT, self._interrupt)
        return self

    def __exit__(self, *_: object) -> None:
        signal.signal(signal.SIGINT, self.handler)
        self._pass_on(self.held)

    def write(self, chunk: bytes) -> None:
        lines, newline, rest = (self.held + chunk).rpartition(b"\n")
        may_be_a_frame = b'File "'.startswith(rest.lstrip()[:6]) and len(rest) < 4096
        self.held = rest if may_be_a_frame else b""
        self._pass_on(lines + newline + (b"" if may_be_a_frame else rest))

    def _interrupt(self, *_: object) -> None:
        self.is_interrupted = True
        raise KeyboardInterrupt

    def _pass_on(self, text: bytes) -> None:
        self.saw_recursion_error |= b"RecursionError" in text
        if self.is_interrupted:
            relocated(text, self.script, self._note_place)
        else:
            sys.stderr.buffer.write(relocated(text, self.script, self.origin))
            sys.stderr.buffer.flush()

    def _note_place(self, number: int) -> tuple[Path, int]:
        path, line = self.origin(number)
        self.last_place = f"{shown(path)}:{line}"
        return path, line
