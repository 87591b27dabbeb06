"""Tests that ask which Python or system this is, and how they come out on a target."""

import ast
from collections.abc import Iterator
from typing import Any

from cpkit.bundle.model.evaluator import NOT_UNDERSTOOD, Evaluator
from cpkit.bundle.model.meanings import Meanings
from cpkit.bundle.model.stdlib import is_stdlib
from cpkit.bundle.model.target import Target
from cpkit.bundle.text.source import always_leaves

# A test of one of these is a guard too, but a target does not say how it comes out.
_OPEN_QUESTIONS = set(
    "os.name platform.python_version platform.python_version_tuple platform.system"
    " sys.platform".split()
)
# `round(0.5)` and `str is bytes` are old ways to detect Python 2.
_PYTHON_2_PROBES = {"builtins.round": round, "builtins.str": str, "builtins.bytes": b""}
_MAX_VARIABLES = 10  # followed from one test


def _facts(target: Target) -> dict[str, Any]:
    major, minor = target.version
    is_pypy = target.implementation == "pypy"
    return {
        "sys.version_info": (major, minor, 99),
        "sys.version_info.major": major,
        "sys.version_info.minor": minor,
        "sys.hexversion": major << 24 | minor << 16 | 0xFFFF,
        "sys.version": f"{major}.{minor}.99 [{'PyPy' if is_pypy else 'GCC'}]",
        "sys.implementation.name": target.implementation,
        "sys.builtin_module_names": ("__pypy__", "pypyjit") if is_pypy else (),
        "platform.python_implementation": lambda: "PyPy" if is_pypy else "CPython",
    }


def is_reached(
    meanings: Meanings,
    node: ast.AST,
    on: Target,
    feature: str = "",
    unsure: bool = False,
) -> bool:
    """Whether a node gets past the tests of which Python this is, or of a feature.

    A test is about `feature` if it holds that name as a string. `unsure` is the answer
    for a test that is about one of these things but cannot be worked out.
    """
    for test, wanted in tests_before(meanings, node):
        facts = _facts(on)
        if _is_about(meanings, test, facts.keys() | _OPEN_QUESTIONS, feature):
            try:
                outcome = _TestEvaluator(meanings, facts | _PYTHON_2_PROBES).value(test)
                passes = bool(outcome) == wanted
            except NOT_UNDERSTOOD:
                passes = unsure
            if not passes:
                return False
    return True


def tests_before(meanings: Meanings, node: ast.AST) -> Iterator[tuple[ast.expr, bool]]:
    """Each test on the way to a node, and how it must come out."""
    for child, parent in meanings.source.ancestry(node):
        match parent:
            case ast.If(test, body) if child is not test:
                yield test, child in body
            case ast.IfExp(test, chosen) if child is not test:
                yield test, child is chosen
            case ast.BoolOp(op, values) if isinstance(child, ast.expr):
                for earlier in values[: values.index(child)]:
                    yield earlier, isinstance(op, ast.And)
        block = getattr(parent, "body", None)
        if isinstance(block, list) and child in block:
            for sibling in block[: block.index(child)]:
                if isinstance(sibling, ast.If) and always_leaves(sibling.body):
                    yield sibling.test, False


def _is_about(
    meanings: Meanings, test: ast.expr, facts: set[str], feature: str
) -> bool:
    expressions = [(meanings, test)]
    for file, expression in expressions:  # the list grows by the variables' values
        for node in ast.walk(expression):
            match node:
                case ast.Constant(str(text)) if (
                    text == feature or "pypy" in text.lower()
                ):
                    return True
                case ast.Call(ast.Name("hasattr"), [owner, _]):
                    if is_stdlib(file.likely(owner)):
                        return True
                case ast.Call(ast.Name("round"), [ast.Constant(0.5)]):
                    return True
                case ast.Compare(ast.Name("str"), _, [ast.Name("bytes")]):
                    return True
            if file.of(node) & facts:
                return True
            if len(expressions) <= _MAX_VARIABLES and (found := file.assigned(node)):
                expressions.append(found)
    return False


class _TestEvaluator(Evaluator):
    """It also knows a variable that is assigned only once, in whichever module."""

    followed = 0

    def value(self, node: ast.expr) -> Any:
        found = self.meanings.assigned(node)
        if not found or self.followed == _MAX_VARIABLES:
            return super().value(node)
        inner = _TestEvaluator(found[0], self.known)
        inner.followed = self.followed + 1
        return inner.value(found[1])
