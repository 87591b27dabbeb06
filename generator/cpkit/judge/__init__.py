"""Runs a file on cases. `verdicts` decides; `supervisor` minds the processes."""

from cpkit.judge.attached import run_attached
from cpkit.judge.cases.compare import (
    END_OF_LINE,
    END_OF_OUTPUT,
    NEARBY,
    Comparison,
    Difference,
    Place,
)
from cpkit.judge.cases.find import Case, Suite, find_cases
from cpkit.judge.referees.protocols import Referee, find_referee, last_words, vetted
from cpkit.judge.running.programs import (
    PROFILER,
    SCRIPT,
    HomeProgram,
    Program,
    try_interpreter,
)
from cpkit.judge.running.runner import MB, Limits, Pool, Run, Runner
from cpkit.judge.stress.brute import Brute
from cpkit.judge.stress.generator import Generator
from cpkit.judge.stress.hunt import Hunt
from cpkit.judge.stress.search import search
from cpkit.judge.verdicts import (
    Outcome,
    RefereeError,
    Rules,
    ending,
    execute,
    grants_stack,
    judge,
    verdict,
)

__all__ = [
    "END_OF_LINE",
    "END_OF_OUTPUT",
    "MB",
    "NEARBY",
    "PROFILER",
    "SCRIPT",
    "Brute",
    "Case",
    "Comparison",
    "Difference",
    "Generator",
    "HomeProgram",
    "Hunt",
    "Limits",
    "Outcome",
    "Place",
    "Pool",
    "Program",
    "Referee",
    "RefereeError",
    "Rules",
    "Run",
    "Runner",
    "Suite",
    "ending",
    "execute",
    "find_cases",
    "find_referee",
    "grants_stack",
    "judge",
    "last_words",
    "run_attached",
    "search",
    "try_interpreter",
    "verdict",
    "vetted",
]
