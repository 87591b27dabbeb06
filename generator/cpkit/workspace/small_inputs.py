"""A description's small inputs, kept to what the brute force can cope with."""

import random
from typing import TYPE_CHECKING

from cpkit.judge import FunctionSource, Hunt

if TYPE_CHECKING:
    from cpkit.description import Inputs


class SmallInputs(FunctionSource):
    """Once an input is too much for brute.py, those that reach as far are left out."""

    def __init__(self, inputs: "Inputs", hunt: Hunt) -> None:
        from cpkit.description import REACHES

        super().__init__(self._make)
        self.inputs, self.reaches, self.last = inputs, list(REACHES), REACHES[0]
        self.dropped_bounds = False
        hunt.scale_down = self._scale_down
        if hunt.brute:
            hunt.brute.hurry()

    def _make(self, rng: random.Random) -> str:
        self.last = rng.choice(self.reaches)
        return self.inputs.small(rng, self.last)

    def _scale_down(self) -> bool:
        if self.last == self.reaches[0]:
            return False
        self.reaches.remove(self.last)
        self.dropped_bounds |= self.last.ends
        return True
