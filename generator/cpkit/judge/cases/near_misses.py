"""Spot a wrong answer that the real judge may well accept, and name the setting."""

import re

from cpkit.judge.cases.compare import Comparison, Difference, first_difference

_FLOAT = re.compile(rb"\d\.\d|\d[eE]-\d")
_INTEGER = re.compile(rb"[-+]?\d+")
_USUAL_TOLERANCES = "1e-6", "1e-5", "1e-4", "1e-3"


def near_miss(
    actual: bytes, expected: bytes, how: Comparison, first: Difference
) -> str:
    """Advice if only letter case or the last digits of floats differ; otherwise ""."""

    def passes(changed: Comparison) -> bool:
        # The first difference alone rules most answers out, and at no cost.
        is_promising = not first_difference(first.actual, first.expected, changed)
        return is_promising and not first_difference(actual, expected, changed)

    if not how.ignore_case and passes(how._replace(ignore_case=True)):
        advice = "if the judge takes either, add ignore_case = true to problem.toml"
        return f"only the letter case differs; {advice}"
    if how.is_numeric or not _FLOAT.search(expected):
        return ""
    for tolerance in _USUAL_TOLERANCES:
        if passes(how._replace(tolerance=float(tolerance))):
            if _has_wrong_integer(actual, expected):
                return ""
            advice = f"if the statement allows that, add tolerance = {tolerance}"
            return f"only floats differ, within {tolerance}; {advice} to problem.toml"
    return ""


def _has_wrong_integer(actual: bytes, expected: bytes) -> bool:
    """A relative tolerance would let a large integer be off by one."""
    pairs = zip(actual.split(), expected.split(), strict=False)
    return any(a != b and all(map(_INTEGER.fullmatch, (a, b))) for a, b in pairs)
