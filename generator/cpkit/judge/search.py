"""Search a generator's inputs for one that fails, and shrink it.

Hypothesis shrinks the generator's random choices rather than its text, so whatever
comes out is still an input that the generator could have made.
"""

import contextlib
import math
import random
import tempfile
import warnings
from collections.abc import Callable

import hypothesis
from hypothesis import strategies
from hypothesis.configuration import set_hypothesis_home_dir
from hypothesis.errors import HypothesisException

# Hypothesis abandons an input after a few thousand choices, and is slow to get there.
_LONG_INPUT, _MOST_ABANDONED = 4000, 8


class _Abort(BaseException):
    """Leaves Hypothesis at once; an ordinary exception would be shrunk first."""


def search(
    generate: Callable[[random.Random], str],
    fails: Callable[[str], bool],
    seed: int,
    runs: int,
) -> str | None:
    """A small failing input. `fails` is asked about each input once."""
    verdicts: dict[str, bool] = {}

    def attempt(rng: random.Random) -> bool:
        if (text := generate(rng)) not in verdicts:
            verdicts[text] = fails(text)
        return verdicts[text]

    rng = random.Random(seed)
    random.seed(seed)  # for a generator that ignores its argument
    is_long = any(len(generate(rng)) > _LONG_INPUT for _ in range(3))
    _guided(attempt, seed, runs, _MOST_ABANDONED if is_long else math.inf)
    for _ in range(3 * runs):  # plain draws make up the number
        if len(verdicts) >= runs or any(verdicts.values()):
            break
        attempt(rng)
    failing = [text for text in reversed(verdicts) if verdicts[text]]
    return min(failing, key=lambda text: (len(text.split()), len(text)), default=None)


def _guided(
    attempt: Callable[[random.Random], bool], seed: int, runs: int, patience: float
) -> None:
    """Let Hypothesis make the choices, until it has abandoned `patience` inputs."""
    unfinished = 0

    def guarded(rng: random.Random) -> bool:
        nonlocal unfinished
        if unfinished >= patience:
            raise _Abort(None)
        unfinished += 1
        try:
            failed = attempt(rng)
        except HypothesisException:
            raise
        except Exception as error:
            raise _Abort(error) from None
        unfinished -= 1
        return failed

    settings = hypothesis.settings(
        max_examples=runs,
        database=None,
        deadline=None,
        derandomize=False,
        suppress_health_check=list(hypothesis.HealthCheck),
        phases=[hypothesis.Phase.generate, hypothesis.Phase.shrink],
        verbosity=hypothesis.Verbosity.quiet,
    )
    outcomes = strategies.randoms(use_true_random=False).map(guarded)
    with tempfile.TemporaryDirectory() as home, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        set_hypothesis_home_dir(home)  # keep its caches out of the workspace
        try:
            with contextlib.suppress(HypothesisException):  # as when nothing fails
                hypothesis.find(
                    outcomes, bool, settings=settings, random=random.Random(seed)
                )
        except _Abort as abort:
            if error := abort.args[0]:
                raise error from None
