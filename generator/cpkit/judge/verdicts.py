"""Give a program's run on one case its verdict."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from cpkit.errors import KitError
from cpkit.judge.cases.compare import Comparison, Difference, first_difference
from cpkit.judge.cases.find import Case
from cpkit.judge.cases.near_misses import near_miss
from cpkit.judge.lacks import how_to_install, missing_module
from cpkit.judge.recursion import RECURSION_HINT, recursion_hint
from cpkit.judge.referees.protocols import (
    LIMITS,
    Referee,
    is_usage,
    last_exception,
    last_words,
)
from cpkit.judge.running.programs import STARTUP_FRAME, HomeProgram, Program
from cpkit.judge.running.runner import MB, Dialogue, Limits, Run, Runner, Task
from cpkit.judge.supervisor import system

_VERDICTS = {"output": "OLE", "memory": "MLE", "time": "TLE", "wall": "TLE"}
_KEPT = 4096  # bytes of an input or an output, for showing it


class Rules(NamedTuple):
    limits: Limits
    comparison: Comparison = Comparison()
    checker: Referee | None = None
    interactor: Referee | None = None
    input_file: str = ""
    output_file: str = ""
    files: Path | None = None  # a folder whose contents lie beside the solution
    limits_only: bool = False  # the output is not looked at

    @property
    def needs_answers(self) -> bool:
        return not (self.checker or self.interactor)

    def of(self, case: Case) -> "Rules":
        """These rules, with whatever a Kattis package sets for this one case."""
        return self._replace(
            comparison=case.comparison or self.comparison,
            checker=self.checker and self.checker._replace(flags=case.flags),
            interactor=self.interactor and self.interactor._replace(flags=case.flags),
            files=case.files,
        )

    def for_new_inputs(self, cases: Sequence[Case]) -> "Rules":
        """In a package, the last case has the flags that the secret ones have."""
        return self.of(cases[-1]._replace(files=None)) if cases else self


class Outcome(NamedTuple):
    verdict: str
    seconds: float
    memory: float
    input: bytes = b""
    stderr: bytes = b""
    reason: str = ""  # it continues "the program ..."
    difference: Difference | None = None
    expected: bytes | None = None
    output: bytes = b""
    dialogue: Dialogue = ()
    dialogue_is_cut: bool = False  # only its end was kept
    stderr_size: int = 0
    warning: str = ""  # about an accepted run
    hint: str = ""  # what may cure a failure

    def abridged(self) -> "Outcome":
        return self._replace(
            input=self.input[:_KEPT],
            expected=self.expected and self.expected[:_KEPT],
            output=self.output[:_KEPT],
        )


class RefereeError(KitError):
    """The checker's or interactor's own fault. The outcome has *its* stderr."""

    def __init__(self, path: str, cause: str, outcome: Outcome) -> None:
        super().__init__(path, cause)
        self.outcome = outcome


class Unequipped(KitError):
    """This machine lacks something that the judge has, and that the solution needs."""


def judge(
    runner: Runner,
    program: Program | HomeProgram,
    rules: Rules,
    given: bytes,
    expected: bytes | None,
) -> Outcome:
    output = max(rules.limits.output, 2 * len(expected or b""))
    if rules.limits.output == Limits._field_defaults["output"]:  # no judge has set it
        rules = rules._replace(limits=rules.limits._replace(output=output))
    run = execute(runner, program, rules, given, expected)
    return explained(verdict(runner, run, rules, given, expected), program, run)


def explained(outcome: Outcome, program: Program | HomeProgram, run: Run) -> Outcome:
    """Add what only the program's code, and the Python that it ran on, can tell."""
    if isinstance(program, HomeProgram) or outcome.verdict == "AC":
        return outcome
    _require_equipment(program, run)
    if outcome.hint == RECURSION_HINT:
        return outcome._replace(hint=recursion_hint(program.code, run.stderr))
    return outcome


def _require_equipment(program: Program, run: Run) -> None:
    """Refuse a run that died of something that only this machine lacks."""
    if run.exceeded or not (run.status or run.thread_crashed):
        return
    module, cause = missing_module(last_exception(run)), ""
    if module in program.packages:
        cure = how_to_install(module, program.python)
        cause = f"lacks {module}, which the judge has; install it with {cure}"
    elif program.stand_in_lacks:
        cause = program.stand_in_lacks(program.code, run.stderr)
    if cause:
        raise Unequipped(program.python, f"no verdict, since this Python {cause}")


def task_under(runner: Runner, program: Program | HomeProgram, rules: Rules) -> Task:
    return program.task(runner, rules.limits)._replace(
        input_file=rules.input_file, output_file=rules.output_file, files=rules.files
    )


def execute(
    runner: Runner,
    program: Program | HomeProgram,
    rules: Rules,
    given: bytes,
    expected: bytes | None = None,
) -> Run:
    task = task_under(runner, program, rules)
    if interactor := rules.interactor:
        limits = _interactor_limits(rules)
        other = interactor.task(runner, limits, given, expected or b"", b"")
        run = runner.converse(task, other, interactor.accepted)
        assert run.talk
        heard = interactor.with_feedback(runner, run.talk.interactor)
        return run._replace(talk=run.talk._replace(interactor=heard))
    if isinstance(program, HomeProgram):  # brute.py may use the files or the streams
        run = runner.perform(task._replace(keeps_stdin=True), given)
        return run._replace(lacks_output_file=False)
    return runner.perform(task, given)


def _interactor_limits(rules: Rules) -> Limits:
    return LIMITS._replace(seconds=max(LIMITS.seconds, 2 * rules.limits.seconds))


def verdict(
    runner: Runner, run: Run, rules: Rules, given: bytes, expected: bytes | None
) -> Outcome:
    """With no answer, checker or interactor, only limits and crashes count."""
    outcome = Outcome(
        "AC",
        run.seconds,
        run.memory,
        given,
        STARTUP_FRAME.sub(b"", run.stderr),
        expected=expected,
        output=run.stdout,
        dialogue=run.talk.dialogue if run.talk else (),
        dialogue_is_cut=bool(run.talk and run.talk.is_cut),
        stderr_size=run.stderr_size,
    )
    if run.talk:
        outcome = _hear_interactor(outcome, run, rules)
        if outcome.verdict != "AC" and run.talk.interactor_was_first:
            return outcome  # any failure of the solution followed from the rejection
    if run.failed:
        return _failure(outcome, run, rules)
    if run.lacks_output_file:
        reason = f"wrote no {rules.output_file}"
        if run.stdout:
            reason += "; its answer must go there, not to the standard output"
        outcome = outcome._replace(verdict="WA", reason=reason)
    elif outcome.verdict == "AC":
        try:
            outcome = _check_output(runner, outcome, run, rules)
        except RefereeError:
            if not run.thread_crashed:
                raise
            return _failure(outcome, run, rules)  # the checker got half an output
    if not run.thread_crashed:
        return outcome
    # A judge sees status 0 and looks only at the output. So an output that is known
    # to be right is accepted; in any other case the crash is what matters.
    is_checkable = expected is not None or not rules.needs_answers
    if outcome.verdict == "AC" and is_checkable and not rules.limits_only:
        warning = f"the answer is right, but a thread crashed: {last_exception(run)}"
        return outcome._replace(warning=warning)
    return _failure(outcome, run, rules)


def _hear_interactor(outcome: Outcome, run: Run, rules: Rules) -> Outcome:
    assert rules.interactor and run.talk
    interactor, said = rules.interactor, run.talk.interactor
    spoken = b"".join(text for is_ours, text in run.talk.dialogue if not is_ours)
    if is_usage(spoken):  # it was meant for a person, not for the solution
        said = said._replace(stderr=said.stderr + spoken)
    met_the_end = not run.talk.interactor_was_first
    if met_the_end and interactor.ran_out_of_input(said, run.failed):
        reason = "ended while the interactor was waiting for more"
        return outcome._replace(verdict="WA", reason=reason)
    return _decision(outcome, interactor, said, _interactor_limits(rules))


def _check_output(runner: Runner, outcome: Outcome, run: Run, rules: Rules) -> Outcome:
    actual = run.talk.interactor.stdout if run.talk else run.stdout
    if rules.limits_only:
        return outcome
    if rules.checker:
        return _ask_checker(runner, outcome._replace(output=actual), rules.checker)
    if rules.interactor:
        return _check_result_file(outcome, actual, rules.interactor, rules.comparison)
    if outcome.expected is None:
        return outcome
    if difference := first_difference(actual, outcome.expected, rules.comparison):
        hint = near_miss(actual, outcome.expected, rules.comparison, difference)
        return outcome._replace(verdict="WA", difference=difference, hint=hint)
    return outcome


def _check_result_file(
    outcome: Outcome, result: bytes, interactor: Referee, comparison: Comparison
) -> Outcome:
    """A testlib interactor that writes a result may leave the verdict to a checker."""
    if interactor.protocol != "testlib" or not result.strip():
        return outcome
    if not (outcome.expected or b"").strip():
        cause = "writes a result file, but there is no checker or answer to judge it by"
        advice = "add one of them, or write no result if the interactor decides alone"
        raise KitError(interactor.path, f"{cause}; {advice}")
    if difference := first_difference(result, outcome.expected or b"", comparison):
        hint = "the interactor's result file is not the answer; if other results are"
        hint += ' right too, add checker = "FILE" to problem.toml'
        return outcome._replace(verdict="WA", difference=difference, hint=hint)
    return outcome


def _ask_checker(runner: Runner, outcome: Outcome, checker: Referee) -> Outcome:
    given, actual, answer = outcome.input, outcome.output, outcome.expected
    said = checker.check(runner, given, answer or b"", actual)
    outcome = _decision(outcome, checker, said, LIMITS)
    if outcome.verdict != "AC":
        note = " (the case had no answer file)" if answer is None else ""
        return outcome._replace(reason=outcome.reason + note)
    lacks_answer = answer is None or (actual.strip() and not answer.strip())
    if lacks_answer and checker.relies_on_answer(runner, given, actual):
        cause = "the checker accepts anything without an answer, and there is none"
        raise KitError(checker.path, f"{cause}; add one, or a brute.py for stress")
    return outcome


def _decision(outcome: Outcome, referee: Referee, run: Run, limits: Limits) -> Outcome:
    if referee.accepts(run):
        if referee.is_void:
            advice = "printing WA is not enough, so use assert or sys.exit(1)"
            if referee.protocol == "kattis":
                advice = "it must exit with 43 to reject"
            advice += "; if it does, check that its main is called"
            cause = f"the {referee.role} can reject nothing: {advice}"
            raise KitError(referee.path, cause)
        if referee.role == "checker" and referee.contradicts_itself(run):
            cause = f"says that the output is wrong, but exits with {referee.accepted}"
            raise KitError(referee.path, f"the checker {cause}, which accepts it")
        return outcome
    if referee.rejects(run):
        reason = f"was rejected by the {referee.role}: {referee.message(run)}"
        return outcome._replace(verdict="WA", reason=reason)
    crash = filter(None, [f"crashed; it {ending(run, limits)}", last_words(run)])
    cause = f"the {referee.role} {referee.misuse(run) or ': '.join(crash)}"
    raise RefereeError(referee.path, cause, outcome._replace(stderr=run.stderr))


def _failure(outcome: Outcome, run: Run, rules: Rules) -> Outcome:
    if run.has_overflowed and not grants_stack(rules.limits.stack or 0):
        cause = (
            "this system grants less, and the program seems to have run out of stack"
        )
        raise KitError("stack_limit", f"{cause}; so it cannot be judged here")
    exception, reason = last_exception(run), ending(run, rules.limits)
    is_starved = last_words(run).startswith("MemoryError")
    if run.talk and run.exceeded == "wall":
        reason += "; it may have forgotten to flush, as in print(..., flush=True)"
        if rules.interactor and not rules.interactor.path.endswith(".py"):
            reason += ", or the interactor may have"  # a Python one is flushed for it
    elif rules.input_file and exception.startswith("EOFError"):
        reason += f"; its input is in {rules.input_file}, not on the standard input"
    name = _VERDICTS.get(run.exceeded, "MLE" if is_starved else "RE")
    is_too_deep = run.has_overflowed or exception.startswith("RecursionError")
    hint = RECURSION_HINT if is_too_deep else ""
    return outcome._replace(verdict=name, reason=reason, difference=None, hint=hint)


def grants_stack(megabytes: float) -> bool:
    return system.granted_stack(megabytes) >= megabytes - 1 / MB


def ending(run: Run, limits: Limits) -> str:
    """How a run that did not succeed came to its end."""
    if run.exceeded:
        return {
            "output": f"printed more than {limits.output / MB:.4g} MB",
            "memory": f"took more than {limits.memory:g} MB",
            "time": f"took more than {limits.seconds:g} s of CPU",
            "wall": f"had not ended after {limits.wall:g} s of wall time",
            "interrupt": "was interrupted",
        }[run.exceeded]
    if run.thread_crashed and not run.status:
        return "crashed in a thread"
    if not run.has_overflowed:
        return system.describe(run.status)
    stack = system.granted_stack(limits.stack)
    size = f" (the stack limit is {stack:g} MB)" if 0 < stack < float("inf") else ""
    return f"{system.describe(run.status)}, likely from deep recursion{size}"
