"""A stress test proves nothing about code that its inputs never reach."""

import ast
import io
import random
import re
import sys

import pytest

from support import bundle_path, small_input

# How the code begins that serves arguments which the solution never passes.
INT_BOUND = "pairs = _digits("
TEXT_BOUND = "text = bound.encode()"
EMPTY_RANGE = ("return 0", "low, end = ([0], [0])")
WIDTH = (
    "if len(digits) <= width:",
    "if width is not None and len(digits) > width:",
    "queries = [_at_width(",
    "symbols = bytes(_padded(",
)
NO_MOD = (
    "return value.item()",
    "number = _without_numpy(",
    "return [x if type(x) is int",
    "kinds = set(map(type",
    "return _float_power(",
    "return lambda row: [sum(map(mul, row, c)) for",
)
NOT_A_LIST = ("if isinstance(row, (bytes", "_check_is_list(row")
WIDE_NUMBERS = ("values = [x.to_bytes(", "return [int.from_bytes(x")
# Under a large prime only chance leads here, about once in a billion chains.
OPEN_CHAINS = (
    "continue",
    "r = _x_power(k, _characteristic_polynomial(",
    "slots = _Slots(n + 1",
    "n, times_a = ",
    "v = basis.sums.unpack(basis.vectors[start])",
    "s, mix, total = ",
)
# From 32 rows on, which is slow for brute.py. The sums that it calls do run.
WORD_ROWS = ("words = _Words(len(b[0])",)
SECOND_QUERY = ("table, states, rows = (self.table", "if graph.has_changed():")
LATER_COUNT = ("count, state, rest = ", "count = _count_up_to(", "return\n", "break\n")
PACKING = ("return sum(map(lshift, numbers", "mask = (1 << shifts.step)")
LONG_SUMS = (
    "slots = len(graph.states)",
    "shifts = _shifts(",
    "states, base = ",
    "shifts, key = ",
    "base, size = ",
    "rows = graph.cache.setdefault(('factors'",
    "return _sum_forward(",
    "factors = _factors(",
)
MANY_STEPS = ("return False", "unread.append(limits)", "following = {}")
# A bundle keeps a class whole, and count_tuples has no use for these methods.
ONE_NUMBER = ("source = self.start if", "last = self.checked_step(")
# digits_parade does run this code, but only on patterns with more question marks than
# brute.py can fill in. The snippet's own tests check it.
LONG_PATTERNS = ("return long", "units = (", "ways = _unpack(")
UNREACHABLE = {
    "se7en": (INT_BOUND, *WIDTH),
    "sixes_and_sevens": (INT_BOUND, *WIDTH),
    "stun_boosting": (),
    "digit_sum": EMPTY_RANGE + SECOND_QUERY + LATER_COUNT,
    "segment_sum": (TEXT_BOUND, *EMPTY_RANGE, *SECOND_QUERY, *PACKING, *LONG_SUMS),
    "digits_parade": WIDTH + SECOND_QUERY + PACKING + LONG_PATTERNS,
    "nim": (TEXT_BOUND, *EMPTY_RANGE, *MANY_STEPS, *ONE_NUMBER),
    "walk": (),
    "pow_of_matrix": NO_MOD + WIDE_NUMBERS + OPEN_CHAINS + WORD_ROWS,
    "graph_paths_2": (*WIDE_NUMBERS, *NOT_A_LIST, "number -= (number >> 63"),
    "counting_tilings": (),
}
CASES = {
    "stun_boosting": 60,
    "walk": 8,
    "pow_of_matrix": 25,
    "graph_paths_2": 25,
    "counting_tilings": 10,
}
# Whole modules that serve only floats, which no solution passes.
FLOAT_MODULES = ("chances", "float_matrices", "floats", "readings")
REFUSALS = ("raise ", "sys.exit(")


def lines_run(source, inputs, monkeypatch):
    code, seen = compile(source, "<bundle>", "exec"), set()

    def trace(frame, event, argument):
        if frame.f_code.co_filename == "<bundle>":
            seen.add(frame.f_lineno)
            return trace

    for stdin in inputs:
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        before = sys.gettrace()
        sys.settrace(trace)
        try:
            exec(code, {"__name__": "__main__"})
        finally:
            sys.settrace(before)
    return seen


def lines_for_floats(source):
    lines, module = set(), None
    for number, line in enumerate(source.splitlines(), 1):
        if heading := re.fullmatch(r"# ---- (\S+) ----", line):
            module = heading[1].removeprefix("snippets._algebra.")
        if module in FLOAT_MODULES:
            lines.add(number)
    return lines


def never_run(block, seen):
    """The first statement of each stretch of code that never ran."""
    for node in block:
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            continue  # a docstring
        does_work = not isinstance(node, ast.Nonlocal | ast.ExceptHandler)
        if does_work and seen.isdisjoint(range(node.lineno, node.end_lineno + 1)):
            yield ast.unparse(node) + "\n"
            return
        for part in ("body", "orelse", "handlers"):
            yield from never_run(getattr(node, part, []), seen)


@pytest.mark.parametrize("name", UNREACHABLE)
def test_small_inputs_reach_every_method(name, monkeypatch):
    rng = random.Random(1)
    source = bundle_path(name).read_text("utf-8")
    inputs = [small_input(name, rng) for _ in range(CASES.get(name, 8))]
    seen = lines_run(source, inputs, monkeypatch) | lines_for_floats(source)
    as_on_pypy = source.replace("sys.implementation.name", '"pypy"')
    if as_on_pypy != source:
        seen |= lines_run(as_on_pypy, inputs, monkeypatch)
    missed, excused = never_run(ast.parse(source).body, seen), UNREACHABLE[name]
    assert [code for code in missed if not code.startswith(REFUSALS + excused)] == []
