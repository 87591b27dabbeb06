"""`cpkit copy`."""

import argparse
import contextlib
import io
import os
import time
import tokenize
from collections.abc import Iterator

import pyperclip

from cpkit.cli.choice import chosen_one
from cpkit.cli.output.terminal import REJECTED, WELL, notify, warned
from cpkit.cli.session import Manner, Session
from cpkit.errors import KitError, shown
from cpkit.judge import Pool
from cpkit.workspace.bundles.freshness import ready_to_judge
from cpkit.workspace.judging import NoInteractor
from cpkit.workspace.settings.layers import language_advice, settings_of


def run(options: argparse.Namespace) -> int:
    problem = chosen_one(options.name, options.target)
    paste = warned(ready_to_judge(problem))
    code = paste.code

    def test() -> None:
        try:
            session.judge_problem(problem, paste)
        except NoInteractor as error:
            advice = "" if options.force else "; --force copies it untested"
            raise KitError(error.path, error.cause + advice) from None

    with Pool() as pool:
        session = Session(pool, Manner(options.python))
        session.attempt(test)
    status = session.finish()
    if status != WELL and not options.force:
        if session.results:
            notify("Not copied, since it is not accepted; --force copies it anyway.")
        return status
    try:
        text = code.decode(tokenize.detect_encoding(io.BytesIO(code).readline)[0])
    except (SyntaxError, UnicodeError):
        raise KitError(problem.bundle, "not UTF-8; save it as UTF-8") from None
    language = language_advice(settings_of(problem))
    if not _put_on_clipboard(text):
        if language:
            print(language)
        advice = "Linux needs a display, and xclip or wl-clipboard"
        raise KitError(
            problem.bundle, f"no clipboard ({advice}); paste this file itself"
        )
    print(f"Copied {shown(problem.bundle)} ({len(code)} bytes).")
    if language:
        print(language)
    return WELL if status == WELL else REJECTED


def _put_on_clipboard(text: str) -> bool:
    """Read it back, since a helper that cannot reach the display fails silently."""
    # On WSL, pyperclip raises a bare Exception when PowerShell complains.
    with _detached_output(), contextlib.suppress(Exception):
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
