"""Scan what opens a scope: functions, classes, comprehensions and annotations."""

import ast
import contextlib
import re
from collections.abc import Iterator

from cpkit.bundle.load.base_scanner import BaseScanner
from cpkit.bundle.model.scopes import mangled
from cpkit.bundle.text.source import Function

Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


class ScopeScanner(BaseScanner):
    @contextlib.contextmanager
    def type_parameters(self, node: ast.AST) -> Iterator[None]:
        parameters = getattr(node, "type_params", [])
        with contextlib.ExitStack() as stack:
            if parameters:
                stack.enter_context(self.inside(parameters[0], later=False))
            for parameter in parameters:
                self.bind(parameter.name, parameter, None)
            self.each(parameters)
            yield

    def visit_FunctionDef(self, node: Function | ast.Lambda) -> None:
        self.each(getattr(node, "decorator_list", []))
        self.each([*node.args.defaults, *node.args.kw_defaults])
        children = ast.iter_child_nodes(node.args)
        parameters = [child for child in children if isinstance(child, ast.arg)]
        with self.type_parameters(node):
            notes = [parameter.annotation for parameter in parameters]
            for note in filter(None, [*notes, getattr(node, "returns", None)]):
                self.annotation(note)
            with self.branch(), self.inside(node, later=True):
                for parameter in parameters:
                    self.bind(parameter.arg, parameter, None)
                self.each(node.body if isinstance(node.body, list) else [node.body])
        if not isinstance(node, ast.Lambda):
            self.define(node)

    def visit_ClassDef(self, node: ast.ClassDef) -> None:
        self.each(node.decorator_list)
        with self.type_parameters(node):
            self.each([*node.bases, *node.keywords])
            with self.inside(node, later=False):
                self.each(node.body)
        self.define(node)

    def define(self, node: Function | ast.ClassDef) -> None:
        span = self.locate(node.name, self.source.span(node)[0])
        self.bind(node.name, node, span)

    def visit_TypeAlias(self, node: ast.stmt) -> None:
        with self.type_parameters(node), self.inside(node, later=True):
            self.visit(vars(node)["value"])
        self.visit(vars(node)["name"])

    def comprehension(self, node: Comprehension) -> None:
        first = node.generators[0]
        self.visit(first.iter)
        later = isinstance(node, ast.GeneratorExp)
        with self.branch(loop=True), self.inside(node, later):
            for loop in node.generators:
                self.each([loop.iter if loop is not first else None, loop.target])
                self.each(loop.ifs)
            self.each(getattr(node, part, None) for part in ("elt", "key", "value"))

    def visit_AnnAssign(self, node: ast.AnnAssign) -> None:
        self.each([node.value])
        if node.value or not isinstance(node.target, ast.Name):
            self.visit(node.target)
        elif self.scope.parent:
            self.scope.symbol(mangled(node.target.id, self.scope))
        self.annotation(node.annotation)

    def annotation(self, node: ast.expr) -> None:
        """Scan an annotation, and the code in its strings, which may run later."""
        self.visit(node)
        for part in ast.walk(node):
            if isinstance(part, ast.Constant) and isinstance(part.value, str):
                holder = self.source.parents.get(part)
                while isinstance(holder, ast.Tuple):
                    holder = self.source.parents.get(holder)
                generic = holder.value if isinstance(holder, ast.Subscript) else None
                if "typing.Literal" not in self.module.meanings.of(generic):
                    self.quoted(part, part.value)

    def quoted(self, node: ast.Constant, code: str) -> None:
        start, end = self.source.span(node)
        if self.source.text[start + 1 : end - 1] == code:
            try:
                expression = self.source.fragment(start + 1, end - 1)
            except SyntaxError:
                return
            for part in ast.walk(expression):
                self.source.parents |= dict.fromkeys(ast.iter_child_nodes(part), part)
            with self.inside(node, later=True):
                self.annotation(expression)
        else:
            for name in re.findall(r"(?<![\w.])[^\W\d]\w*", code):
                self.use(name, node, None).fixed = True

    visit_AsyncFunctionDef = visit_Lambda = visit_FunctionDef
    visit_ListComp = visit_SetComp = visit_DictComp = comprehension
    visit_GeneratorExp = comprehension
