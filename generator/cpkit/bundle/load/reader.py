"""Prepare and scan each module that the loader asks for."""

from collections.abc import Sequence
from functools import partial

from cpkit.bundle.load.files import Files
from cpkit.bundle.load.scanner import scan
from cpkit.bundle.load.tried_imports import cannot_fail
from cpkit.bundle.model.program import Module
from cpkit.bundle.model.target import Target
from cpkit.bundle.prepare import Readers, prepare


class Reader:
    def __init__(self, files: Files, target: Target | None, lean: bool) -> None:
        self.files, self.lean = files, lean
        self.readers = Readers()
        self.on_pypy = None
        # A guessed target settles nothing: the user may yet submit to PyPy or CPython.
        if target and not target.is_guess:
            self.on_pypy = target.implementation == "pypy"

    def module(self, name: str, running: Sequence[str] = ()) -> Module:
        """`running` names the modules that are paused while this one runs."""
        succeeds = partial(cannot_fail, self.files, name, running=running)
        original = self.files.original(name)
        return scan(prepare(original, succeeds, self.readers, self.on_pypy, self.lean))
