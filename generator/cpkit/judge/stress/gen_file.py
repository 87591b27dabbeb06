"""A `gen.py` in any of its forms: functions that return or print, or a plain script.

A script runs again and again in one process, since shrinking takes thousands of runs.
"""

import atexit
import contextlib
import inspect
import os
import random
import re
import sys
import threading
import types
from collections.abc import Callable
from pathlib import Path
from typing import Any

from cpkit.judge.stress.choices import ModuleRandom


class Mistake(Exception):
    """The file gave something that is no input."""


class GenFile:
    def __init__(self, path: str, capture: str, folders: tuple[str, ...]) -> None:
        """Prints go to the file `capture`. The user's modules are in `folders`."""
        self.path, self.folders = path, folders
        self.source = Path(path).read_bytes()
        self.code = compile(self.source, path, "exec")
        self.capture = open(capture, "a+b", buffering=0)
        self.our_modules = set(sys.modules)
        self.random = ModuleRandom()
        try:
            names = self._execute("gen")
        except BaseException:  # a script may need its seed
            names = self._execute("gen", "0")
        self.functions: dict[str, Callable[..., object] | None] = {
            name: names[name]
            for name in ("generate", "largest")
            if callable(names.get(name))
        }
        self.is_script = self._may_be_a_script() and bool(self._as_script(0).strip())
        if self.is_script:
            self.functions["generate"] = None

    def call(self, name: str, rng: random.Random, seed: int) -> object:
        """What a function returns, or else what it or the script prints."""
        self.random.source = rng
        if not (function := self.functions[name]):
            return self._as_script(seed)
        self._printed()
        if inspect.signature(function).parameters:
            self.random.source = random.Random(f"module {seed}")
            made = function(rng)
        else:
            made = function()
        return (self._printed() or None) if made is None else made

    def _may_be_a_script(self) -> bool:
        """A script may have a helper that only happens to be called `generate`."""
        if not (generate := self.functions.get("generate")):
            return not ("largest" in self.functions and self._calls(b"largest"))
        parameters = list(inspect.signature(generate).parameters)
        if parameters[:1] == ["rng"] or not self._calls(b"generate"):
            return False
        with contextlib.suppress(Exception):
            if parameters and isinstance(
                self.call("generate", random.Random(0), 0), str
            ):
                return False
        return True

    def _calls(self, name: bytes) -> bool:
        return bool(re.search(rb"(?<!def )\b%b\(" % name, self.source))

    def _as_script(self, seed: int) -> str:
        """What `python gen.py SEED` would print."""
        for name in sys.modules.keys() - self.our_modules:
            file = getattr(sys.modules[name], "__file__", None) or ""
            if file.startswith(self.folders) and "-packages" not in file:
                del sys.modules[name]  # a user's module may keep state, or wrap stdout
        atexit._run_exitfuncs()  # those left by an earlier run that failed
        self._printed()
        names = self._execute("__main__", str(seed))
        atexit._run_exitfuncs()
        printed = self._printed()
        names.clear()  # a buffer of the script's own may flush only as it is dropped
        return printed + self._printed()

    def _execute(self, name: str, *arguments: str) -> dict[str, Any]:
        """Run the file as a module of this name, to the end of its last thread."""
        module = sys.modules[name] = types.ModuleType(name)
        module.__file__, sys.argv[:] = self.path, [self.path, *arguments]
        os.dup2(self.capture.fileno(), 1)
        stdout = open(1, "w", encoding="utf-8", closefd=False)
        vars(sys).update(stdout=stdout, __stdout__=stdout)
        try:
            exec(self.code, vars(module))
        except SystemExit as end:
            if end.code:
                raise
        for thread in threading.enumerate():
            if thread is not threading.main_thread() and not thread.daemon:
                thread.join()
        return vars(module)

    def _printed(self) -> str:
        """All that was printed since the last call."""
        for stream in filter(None, [sys.stdout, sys.__stdout__]):
            with contextlib.suppress(
                ValueError, OSError
            ):  # the file may have closed it
                stream.flush()
        self.capture.seek(0)
        data = self.capture.read()
        self.capture.truncate(0)
        self.capture.seek(0)
        return data.decode(errors="replace")
