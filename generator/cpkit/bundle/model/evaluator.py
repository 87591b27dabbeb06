"""Work out simple code without running it: literals, operators and listed functions."""

import ast
import operator
from collections.abc import Callable, Iterator
from typing import Any

from cpkit.bundle.model.meanings import Meanings

# The evaluator raises one of these for code that it cannot work out.
NOT_UNDERSTOOD = TypeError, ValueError, LookupError, AttributeError, OSError
_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Div: operator.truediv,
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
# Those of lists, strings and paths that change nothing outside the evaluator.
_SAFE_ATTRIBUTES = set(
    "absolute append extend insert is_dir iterdir joinpath lower name parent resolve"
    " split startswith".split()
)


class Evaluator:
    """`known` gives the value of each dotted name from outside that code may use."""

    def __init__(self, meanings: Meanings, known: dict[str, Any]) -> None:
        self.meanings, self.known = meanings, known
        self.variables: dict[str, Any] = {}

    def run(self, statement: ast.stmt) -> None:
        match statement:
            case ast.Assign([ast.Name(name)], value):
                self.variables[name] = self.value(value)
            case ast.AugAssign(ast.Name(name), ast.Add(), value):
                self.variables[name] += self.value(value)
            case ast.Expr(value):
                self.value(value)
            case ast.For(ast.Name(name), values, body, []):
                for item in list(self.value(values)):
                    self.variables[name] = item
                    for inner in body:
                        self.run(inner)
            case ast.If(test, body, orelse):
                for inner in body if self.value(test) else orelse:
                    self.run(inner)
            case _:
                raise ValueError(statement)

    def value(self, node: ast.expr) -> Any:
        if (meaning := self.meanings.likely(node)) in self.known:
            return self.known[meaning]
        match node:
            case ast.Constant(constant):
                return constant
            case ast.Name(name):
                return self.variables[name]
            case ast.List(parts):
                return list(self._items(parts))
            case ast.Tuple(parts) | ast.Set(parts):
                return tuple(self._items(parts))
            case ast.JoinedStr(parts):
                return "".join(self._items(parts))
            case ast.FormattedValue(inner, -1, None):
                return str(self.value(inner))
            case ast.BinOp(left, op, right):
                return _OPERATORS[type(op)](self.value(left), self.value(right))
            case ast.Compare(left, ops, others):
                sides = list(self._items([left, *others]))
                steps = zip(ops, sides, sides[1:], strict=False)
                return all(_OPERATORS[type(op)](a, b) for op, a, b in steps)
            case ast.UnaryOp(ast.Not(), operand):
                return not self.value(operand)
            case ast.BoolOp(op, [*earlier, last]):
                for item in self._items(earlier):
                    if bool(item) == isinstance(op, ast.Or):
                        return item
                return self.value(last)
            case ast.Subscript(owner, index):
                return self.value(owner)[self.value(index)]
            case ast.Slice(lower, upper, None):
                return slice(lower and self.value(lower), upper and self.value(upper))
            case ast.Attribute(owner, name) if name in _SAFE_ATTRIBUTES:
                return getattr(self.value(owner), name)
            case ast.Call(func, arguments, []):
                return self.value(func)(*self._items(arguments))
            case ast.ListComp(element, [loop]) | ast.GeneratorExp(element, [loop]):
                outer, items = self.variables.copy(), []
                for each in self.value(loop.iter):
                    self.variables[ast.unparse(loop.target)] = each
                    if all(self._items(loop.ifs)):
                        items.append(self.value(element))
                self.variables = outer
                return items
        raise ValueError(node)

    def _items(self, nodes: list[ast.expr]) -> Iterator[Any]:
        for node in nodes:
            if isinstance(node, ast.Starred):
                yield from self.value(node.value)
            else:
                yield self.value(node)
