"""Search a generator's inputs for one that fails, and shrink it."""

import contextlib
import random
import time
from collections.abc import Callable

from cpkit.errors import KitError
from cpkit.judge.stress.generator import Call, Generator, Made
from cpkit.judge.stress.shrink import Shrinker, Stop

_EDGE_EVERY, _EDGE_WITHIN = 3, 6  # inputs, and first choices of an input
_SHRINK_SECONDS = 300  # a last resort; the other budgets are counted
_PATIENCE = 1000  # repeated inputs in a row, after which there seem to be no others


def search(
    generator: Generator, fails: Callable[[bytes], bool], seed: int, runs: int
) -> None:
    """Ask `fails` about each input once: new ones, then ever smaller ones if one fails.

    While shrinking, `fails` may raise Stop.
    """
    verdicts: dict[int, bool] = {}  # by hash, since inputs may be large

    def remembered(text: bytes) -> bool:
        digest = hash(text)
        if digest not in verdicts:
            verdicts[digest] = fails(text)
        return verdicts[digest]

    rng, repeats = random.Random(seed), 0
    while len(verdicts) < runs and repeats < min(_PATIENCE, 3 * runs + 30):
        call, known = _next_call(rng), len(verdicts)
        if remembered(generator.call(call).text):
            with contextlib.suppress(Stop):
                _shrink(generator, call, remembered)
            return
        repeats = repeats + 1 if len(verdicts) == known else 0


def _next_call(rng: random.Random) -> Call:
    """Bugs gather at the ends of ranges, so one early choice is often put there.

    Just one: a generator may count on two wide draws being different.
    """
    seed = rng.getrandbits(64)
    if rng.randrange(_EDGE_EVERY):
        return Call("generate", seed)
    index = min(rng.randrange(_EDGE_WITHIN), rng.randrange(_EDGE_WITHIN))
    return Call("generate", seed, edge=(index, rng.random() < 0.5))


def _shrink(generator: Generator, call: Call, fails: Callable[[bytes], bool]) -> None:
    deadline = time.monotonic() + _SHRINK_SECONDS

    def made_by(call: Call) -> Made | None:
        """Choices on which gen.py crashes are just no input."""
        if time.monotonic() > deadline:
            raise Stop
        try:
            return generator.call(call._replace(records=True))
        except KitError:
            if not generator.is_alive:
                raise Stop from None
            return None

    def replay(choices: list[int]) -> Made | None:
        return made_by(call._replace(choices=choices, edge=None))

    if first := made_by(call):
        Shrinker(first, replay, fails).shrink()
