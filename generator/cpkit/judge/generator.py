"""A problem's `gen.py`. Whatever goes wrong in it is reported as its own fault."""

import contextlib
import random
import runpy
import signal
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path

from hypothesis.errors import HypothesisException

from cpkit.errors import KitError

SECONDS = 30


class Generator:
    def __init__(self, path: Path) -> None:
        self.path = path
        if not path.is_file():
            example = "def generate(rng): return f'{rng.randint(1, 9)}\\n'"
            raise KitError(path, f"no such file; write one like: {example}")
        sys.path.append(str(path.parent))
        sys.dont_write_bytecode = True
        with self._blamed():
            self.names = runpy.run_path(str(path), run_name="gen")
        if "generate" not in self.names:
            raise KitError(path, "defines no generate(rng)")

    def make(self, function: str, rng: random.Random) -> str:
        with self._blamed():
            text = self.names[function](rng)
        if not isinstance(text, str):
            cause = f"{function}(rng) must return a str, not {type(text).__name__}"
            raise KitError(self.path, cause)
        return text

    @contextlib.contextmanager
    def _blamed(self) -> Iterator[None]:
        def give_up(*_: object) -> None:
            raise TimeoutError(f"still running after {SECONDS} s")

        signal.signal(signal.SIGALRM, give_up)
        signal.alarm(SECONDS)
        try:
            yield
        except HypothesisException:
            raise
        except (Exception, SystemExit) as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [f.lineno for f in frames if f.filename == str(self.path)]
            line = lines[-1] if lines else getattr(error, "lineno", None)
            raise KitError(
                self.path, f"{type(error).__name__}: {error}", line
            ) from None
        finally:
            signal.alarm(0)
