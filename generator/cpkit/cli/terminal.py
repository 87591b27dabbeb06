"""Exit statuses, one-line errors, colour and progress."""

import functools
import os
import sys
import time
from collections.abc import Callable

from cpkit.errors import KitError

WELL, REJECTED, FAILED = 0, 1, 2
GREEN, RED = 32, 31


def attempt(job: Callable[[], int]) -> int:
    """Run a job for its status. If it cannot be done, say why in one line."""
    try:
        return job()
    except BrokenPipeError:
        raise
    except OSError as error:
        notify(str(KitError(error.filename or "cpkit", error.strerror or str(error))))
    except KitError as error:
        notify(str(error))
    return FAILED


def notify(message: str) -> None:
    print(printable(message), file=sys.stderr)


@functools.cache
def notify_once(message: str) -> None:
    """For a line that several problems may give rise to. An empty one is no line."""
    if message:
        notify(message)


def printable(text: str) -> str:
    """Text from a program or a web page must not be able to drive the terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def paint(text: str, colour: int) -> str:
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return f"\x1b[{colour}m{text}\x1b[0m" if sys.stdout.isatty() and not plain else text


class Progress:
    """A status line for a long job. In a log, it is a new line every few seconds."""

    def __init__(self) -> None:
        self.live = sys.stderr.isatty()
        self.pause = 0.2 if self.live else 10
        self.due = time.monotonic() + self.pause
        self.width = 0

    def __enter__(self) -> Callable[[str], None]:
        return self.show

    def __exit__(self, *_: object) -> None:
        if self.live and self.width:
            print("\r" + " " * self.width, end="\r", file=sys.stderr, flush=True)

    def show(self, text: str) -> None:
        if time.monotonic() >= self.due:
            self.due = time.monotonic() + self.pause
            self.width = max(self.width, len(text))
            line = f"\r{text:{self.width}}" if self.live else f"{text}\n"
            print(line, end="", file=sys.stderr, flush=True)
