"""Search a generator's inputs for one that fails, and shrink it.

Hypothesis shrinks the generator's random choices rather than its text, so whatever
comes out is still an input that the generator could have made.
"""

import random
import tempfile
import warnings
from collections.abc import Callable

import hypothesis
from hypothesis import strategies
from hypothesis.configuration import set_hypothesis_home_dir
from hypothesis.errors import HypothesisException


class _Abort(BaseException):
    """Carries an error past Hypothesis, which would shrink an ordinary exception."""


def search(
    generate: Callable[[random.Random], str],
    fails: Callable[[str], bool],
    seed: int,
    runs: int,
) -> str | None:
    """A small failing input. `fails` is asked about each input once."""
    verdicts: dict[str, bool] = {}

    def attempt(rng: random.Random) -> bool:
        try:
            text = generate(rng)
            if text not in verdicts:
                verdicts[text] = fails(text)
        except HypothesisException:
            raise
        except Exception as error:
            raise _Abort(error) from None
        return verdicts[text]

    settings = hypothesis.settings(
        max_examples=runs,
        database=None,
        deadline=None,
        derandomize=False,
        suppress_health_check=list(hypothesis.HealthCheck),
        phases=[hypothesis.Phase.generate, hypothesis.Phase.shrink],
        verbosity=hypothesis.Verbosity.quiet,
    )
    choices = strategies.randoms(use_true_random=False).map(attempt)
    try:
        with tempfile.TemporaryDirectory() as home, warnings.catch_warnings():
            warnings.simplefilter("ignore")
            set_hypothesis_home_dir(home)  # keep its caches out of the workspace
            try:
                hypothesis.find(
                    choices, bool, settings=settings, random=random.Random(seed)
                )
            except HypothesisException:
                pass  # nothing failed, or the generator is beyond it
        # It gives up on a generator that makes thousands of choices; plain draws don't.
        rng = random.Random(seed)
        random.seed(seed)
        for _ in range(3 * runs):
            if len(verdicts) >= runs or any(verdicts.values()):
                break
            attempt(rng)
    except _Abort as abort:
        raise abort.args[0] from None
    failing = [text for text in reversed(verdicts) if verdicts[text]]
    return min(failing, key=lambda text: (len(text.split()), len(text)), default=None)
