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
from cpkit.cli.session import Manner, Session, Submission
from cpkit.errors import KitError, shown
from cpkit.judge import Pool
from cpkit.workspace.bundles.freshness import ready_to_judge
from cpkit.workspace.interpreters import identity_of
from cpkit.workspace.judging import NoInteractor, program_of
from cpkit.workspace.settings.layers import language_advice, language_name, settings_of


def run(options: argparse.Namespace) -> int:
    problem = chosen_one(options.name, options.target)
    code, draft = warned(ready_to_judge(problem))
    settings = settings_of(problem)
    submission = Submission(problem.name, problem.bundle, code, draft, is_problem=True)

    def test() -> None:
        try:
            session.judge(submission, problem.folder, target=problem.target)
        except NoInteractor as error:
            if not options.force:
                cause = f"{error.cause}; --force copies it untested"
                raise KitError(error.path, cause) from None
            program, _ = program_of(None, code, settings, None)
            session.warn_of_traps(
                submission, settings, program=program, rules=None, cases=[]
            )
            raise

    with Pool() as pool:
        session = Session(pool, Manner(options.python, tries_largest=True))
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
    is_copied = _put_on_clipboard(text)
    if is_copied:
        print(f"Copied {shown(problem.bundle)} ({len(code)} bytes).")
    if advice := language_advice(settings):
        print(advice)
    if session.results and not settings.target:
        tried = " and ".join(map(language_name, map(identity_of, session.pythons)))
        print(f"The problem has no target, so it was tried on {tried}.")
    if not is_copied:
        cause = "no clipboard (Linux needs a display, and xclip or wl-clipboard)"
        raise KitError(problem.bundle, f"{cause}; paste this file itself")
    return WELL if status == WELL else REJECTED


def _put_on_clipboard(text: str) -> bool:
    """Read the text back too, since xclip fails silently if it has no display."""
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
