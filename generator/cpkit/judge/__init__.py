"""Runs a file on cases. `verdicts` decides; `supervisor` minds the processes."""

from cpkit.judge.cases import Case, Suite, find_cases, mend
from cpkit.judge.compare import (
    END_OF_LINE,
    END_OF_OUTPUT,
    NEARBY,
    Comparison,
    Difference,
    Place,
)
from cpkit.judge.verdicts import SCRIPT, Outcome

__all__ = [
    "END_OF_LINE",
    "END_OF_OUTPUT",
    "NEARBY",
    "SCRIPT",
    "Case",
    "Comparison",
    "Difference",
    "Outcome",
    "Place",
    "Suite",
    "find_cases",
    "mend",
]
