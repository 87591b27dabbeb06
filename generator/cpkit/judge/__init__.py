"""Runs a file on cases, within limits, and gives each run its verdict."""

from cpkit.judge.attached import run_attached
from cpkit.judge.batch import Batch, Result
from cpkit.judge.cases.compare import (
    END_OF_LINE,
    END_OF_OUTPUT,
    NEARBY,
    Comparison,
    Difference,
    Place,
)
from cpkit.judge.cases.find import Case, Suite, find_cases
from cpkit.judge.narrowing import failing_test
from cpkit.judge.outcomes import Outcome, Rules, ending, grants_stack
from cpkit.judge.recursion import recursion_hint
from cpkit.judge.referees.decisions import RefereeError
from cpkit.judge.referees.protocols import Referee, find_referee, last_words, vetted
from cpkit.judge.running.programs import (
    PROFILER,
    SCRIPT,
    HomeProgram,
    Program,
    try_interpreter,
)
from cpkit.judge.running.runner import MB, Limits, Pool, Run, Runner
from cpkit.judge.stress.brute import Brute, needs_pypy
from cpkit.judge.stress.form import Form, gen_form
from cpkit.judge.stress.generator import Generator, require_python
from cpkit.judge.stress.hunt import Hunt
from cpkit.judge.stress.search import search
from cpkit.judge.stress.source import FunctionSource, Source
from cpkit.judge.supervisor import system
from cpkit.judge.verdicts import execute, judge, verdict

__all__ = [
    "END_OF_LINE",
    "END_OF_OUTPUT",
    "MB",
    "NEARBY",
    "PROFILER",
    "SCRIPT",
    "Batch",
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
    "Result",
    "Rules",
    "Run",
    "Runner",
    "Suite",
    "ending",
    "execute",
    "failing_test",
    "find_cases",
    "find_referee",
    "grants_stack",
    "judge",
    "last_words",
    "recursion_hint",
    "require_python",
    "gen_form",
    "Form",
    "FunctionSource",
    "Source",
    "needs_pypy",
    "run_attached",
    "search",
    "system",
    "try_interpreter",
    "verdict",
    "vetted",
]
