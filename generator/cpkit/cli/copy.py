"""`cpkit copy`."""

import argparse
import contextlib
import io
import os
import time
import tokenize
from collections.abc import Iterator

import pyperclip

from cpkit.cli.judging import open_pool, origin_in
from cpkit.cli.report import overall, print_problem
from cpkit.cli.terminal import REJECTED, WELL, attempt, notify
from cpkit.cli.test import fresh_code, judge_problem
from cpkit.errors import KitError, shown
from cpkit.workspace.problems import find_problems


def run(options: argparse.Namespace) -> int:
    (problem,) = find_problems([options.name])
    code = fresh_code(problem)

    def test() -> int:
        with open_pool(options.python) as pool:
            results = judge_problem(pool, problem, code, options.python)
        print_problem(results, origin_in(problem.bundle, code), 0, verbose=False)
        return WELL if overall(results) == "AC" else REJECTED

    status = attempt(test)
    if status != WELL and not options.force:
        if status == REJECTED:
            notify("Not copied, since it is not accepted; --force copies it anyway.")
        return status
    try:
        text = code.decode(tokenize.detect_encoding(io.BytesIO(code).readline)[0])
    except (SyntaxError, UnicodeError):
        raise KitError(problem.bundle, "not UTF-8; save it as UTF-8") from None
    if not _put_on_clipboard(text):
        advice = "Linux needs a display, and xclip or wl-clipboard"
        raise KitError(
            problem.bundle, f"no clipboard ({advice}); paste this file itself"
        )
    print(f"Copied {shown(problem.bundle)} ({len(code)} bytes).")
    return WELL if status == WELL else REJECTED


def _put_on_clipboard(text: str) -> bool:
    """Read it back, since a helper that cannot reach the display fails silently."""
    with _detached_output(), contextlib.suppress(pyperclip.PyperclipException, OSError):
        pyperclip.copy(text)
        for _ in range(10):
            with contextlib.suppress(UnicodeError):
                if pyperclip.paste().splitlines() == text.splitlines():
                    return True
            time.sleep(0.05)
    return False


@contextlib.contextmanager
def _detached_output() -> Iterator[None]:
    """xclip stays behind to serve the text, and must not hold our pipes open."""
    saved = {stream: os.dup(stream) for stream in (1, 2)}
    with open(os.devnull, "wb") as nowhere:
        for stream in saved:
            os.dup2(nowhere.fileno(), stream)
    try:
        yield
    finally:
        for stream, original in saved.items():
            os.dup2(original, stream)
            os.close(original)
