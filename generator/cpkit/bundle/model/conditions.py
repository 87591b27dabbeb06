"""Tests that ask which Python this is, and how they come out on a given one."""

import ast
import operator
from collections.abc import Callable, Iterator
from typing import Any

from cpkit.bundle.model.meanings import Meanings
from cpkit.bundle.model.stdlib import is_stdlib
from cpkit.bundle.model.target import Target
from cpkit.bundle.text.source import always_leaves

_UNKNOWN: Any = object()
_COMPARISONS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Is: operator.is_,
    ast.IsNot: operator.is_not,
    ast.In: lambda item, group: item in group,
    ast.NotIn: lambda item, group: item not in group,
}
_MAX_VARIABLES = 10  # followed from one test


def _facts(target: Target) -> dict[str, Any]:
    major, minor = target.version
    is_pypy = target.implementation == "pypy"
    label = "PyPy" if is_pypy else "CPython"
    return {
        "sys.version_info": (major, minor, 99),
        "sys.version_info.major": major,
        "sys.version_info.minor": minor,
        "sys.hexversion": major << 24 | minor << 16 | 0xFFFF,
        "sys.version": f"{major}.{minor}.99 [{'PyPy' if is_pypy else 'GCC'}]",
        "sys.implementation.name": target.implementation,
        "sys.builtin_module_names": ("__pypy__", "pypyjit") if is_pypy else (),
        "platform.python_implementation": lambda: label,
        "platform.python_version": _UNKNOWN,
        "platform.python_version_tuple": _UNKNOWN,
        "platform.system": _UNKNOWN,
        "sys.platform": _UNKNOWN,
        "os.name": _UNKNOWN,
    }


def is_reached(
    meanings: Meanings,
    node: ast.AST,
    on: Target,
    feature: str = "",
    unsure: bool = False,
) -> bool:
    """Whether a node gets past the tests of the Python, and for a feature by name.

    `unsure` is the answer for such a test that cannot be worked out.
    """
    for test, wanted in _tests_before(meanings, node):
        asker = _Asker(_facts(on), feature)
        outcome = asker.value(meanings, test)
        passes = unsure if outcome is _UNKNOWN else bool(outcome) == wanted
        if asker.asks and not passes:
            return False
    return True


def _tests_before(meanings: Meanings, node: ast.AST) -> Iterator[tuple[ast.expr, bool]]:
    """Each test on the way to a node, and how it must come out."""
    while parent := meanings.source.parents.get(node):
        match parent:
            case ast.If(test, body) if node is not test:
                yield test, node in body
            case ast.IfExp(test, chosen) if node is not test:
                yield test, node is chosen
            case ast.BoolOp(op, values) if isinstance(node, ast.expr):
                for earlier in values[: values.index(node)]:
                    yield earlier, isinstance(op, ast.And)
        block = getattr(parent, "body", None)
        if isinstance(block, list) and node in block:
            for sibling in block[: block.index(node)]:
                if isinstance(sibling, ast.If) and always_leaves(sibling.body):
                    yield sibling.test, False
        node = parent


class _Asker:
    """Works out one test from literals and facts. None of the user's code runs."""

    def __init__(self, facts: dict[str, Any], feature: str) -> None:
        self.facts, self.feature = facts, feature
        self.asks = False  # whether the test has anything to do with the Python
        self.followed = 0

    def value(self, meanings: Meanings, node: ast.AST) -> Any:
        if isinstance(node, ast.Name | ast.Attribute):
            for meaning in meanings.of(node) & self.facts.keys():
                self.asks = True
                return self.facts[meaning]
            if self.followed < _MAX_VARIABLES and (found := meanings.assigned(node)):
                self.followed += 1
                return self.value(*found)
        inner = (n for n in ast.iter_child_nodes(node) if isinstance(n, ast.expr))
        parts = [self.value(meanings, part) for part in inner]
        match node:
            case ast.Constant(str(text)):
                self.asks |= text == self.feature or "pypy" in text.lower()
                return text
            case ast.Constant(constant):
                return constant
            case ast.BoolOp(op):
                deciding = isinstance(op, ast.Or)
                if any(p is not _UNKNOWN and bool(p) is deciding for p in parts):
                    return deciding
            case ast.Call(ast.Name("hasattr"), [owner, _]):
                self.asks |= is_stdlib(meanings.likely(owner))
            case ast.Call(func, [ast.Constant(0.5)]) | ast.Compare(
                func, [ast.Is() | ast.Eq()], [ast.Name("bytes")]
            ) if meanings.likely(func) in ("builtins.round", "builtins.str"):
                self.asks = True  # `round(0.5)` and `str is bytes` detect Python 2
                return False
        try:
            return _UNKNOWN if _UNKNOWN in parts else _combine(node, parts)
        except (TypeError, LookupError, AttributeError):
            return _UNKNOWN


def _combine(node: ast.AST, parts: list[Any]) -> Any:
    match node:
        case ast.Tuple() | ast.List() | ast.Set():
            return tuple(parts)
        case ast.BoolOp():
            return parts[-1]
        case ast.UnaryOp(ast.Not()):
            return not parts[0]
        case ast.Slice(lower, upper, None):
            return slice(parts[0] if lower else None, parts[-1] if upper else None)
        case ast.Subscript():
            return parts[0][parts[1]]
        case ast.Attribute(attr="lower" | "startswith"):
            return getattr(parts[0], node.attr)
        case ast.Call(keywords=[]):
            return parts[0](*parts[1:])
        case ast.Compare(ops=ops):
            steps = zip(ops, parts, parts[1:], strict=False)
            return all(_COMPARISONS[type(op)](a, b) for op, a, b in steps)
    return _UNKNOWN
