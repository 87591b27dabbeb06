"""A description's small inputs, kept to what the brute force can cope with."""

import random
from typing import TYPE_CHECKING

from cpkit.judge import FunctionSource, Hunt

if TYPE_CHECKING:
    from cpkit.description import Inputs

BRUTE_SECONDS = 2  # short, since being too slow only ends one kind of input


def described_source(inputs: "Inputs", hunt: Hunt) -> FunctionSource:
    """Values at the bounds may be too much for brute.py. Then they are left out."""
    from cpkit.description import REACHES

    allowed, on_offer = list(REACHES), list(REACHES)
    last, skipped = REACHES[0], 0

    def make(rng: random.Random) -> str:
        nonlocal last, skipped
        if not hunt.failure:  # while it shrinks, a choice must keep its meaning
            if hunt.skipped > skipped and last != REACHES[0]:
                allowed.remove(last)
            skipped = hunt.skipped
            on_offer[:] = allowed
        last = rng.choice(on_offer)
        return inputs.small(rng, last)

    if hunt.brute:
        rules = hunt.brute.rules
        limits = rules.limits._replace(seconds=BRUTE_SECONDS)
        hunt.brute.rules = rules._replace(limits=limits)
    return FunctionSource(make)
