"""Pass a program's stderr on as it comes, with the user's own files in it."""

import os
import re
import signal
import sys
from collections.abc import Callable

Place = Callable[[int], tuple[str, int]]  # from a bundle's line to the user's own


class Relay:
    def __init__(self, script: str, place: Place) -> None:
        name = re.escape(script.encode())
        # A frame of a traceback, or the start of a warning.
        self.mention = re.compile(
            rb'(?<=File ")[^"\n]*[/\\]%b", line (\d+)|^\S.*[/\\]%b:(\d+)(?=: )'
            % (name, name),
            re.MULTILINE,
        )
        self.script, self.place = script.encode(), place
        self.held = b""
        self.is_interrupted, self.last_place = False, ""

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
        """Of the traceback that follows, only the place is worth showing."""
        self.is_interrupted = True
        raise KeyboardInterrupt

    def _pass_on(self, text: bytes) -> None:
        if self.script in text:
            text = self.mention.sub(self._relocate, text)
        if not self.is_interrupted:
            sys.stderr.buffer.write(text)
            sys.stderr.buffer.flush()

    def _relocate(self, mention: re.Match[bytes]) -> bytes:
        path, line = self.place(int(mention[1] or mention[2]))
        if self.is_interrupted:
            self.last_place = f"{path}:{line}"
        return os.fsencode(f'{path}", line {line}' if mention[1] else f"{path}:{line}")
