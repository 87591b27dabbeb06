"""Runs a bundle that says which line it is on. It must work on Python 3.6.

Each statement first stores its line's number in memory that cpkit shares and samples.
A sampler inside the process would blame the wrong lines, since it gets to run only at
calls and at the ends of loops, and never during a built-in call.

`cli/output/profile.py` appends a call of `profile` to a copy of this file, and runs
that copy.
"""

import _thread
import ast
import atexit
import builtins
import mmap
import os
import signal
import sys
import threading
import time
import types

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The shared cells: the line or 0, the CPU time in microseconds, and the process.
LINE, CPU, PID = range(3)
CELLS, CALLER, VALUE = "_cpkit_cells", "_cpkit_caller", "_cpkit_value"
CELL = f"{CELLS}[{LINE}]"
FUNCTIONS = ast.FunctionDef, ast.AsyncFunctionDef


def profile(code: bytes, script: str, shared: str, unmarked: "list[int]") -> None:
    """Run `code` as `script`. Time on the `unmarked` lines counts to their callers."""
    with open(script, "wb") as file:
        file.write(code)
    with open(shared, "r+b") as cells_file:
        memory = mmap.mmap(cells_file.fileno(), 0)
    cells = vars(builtins)[CELLS] = _cells(memory)
    cells[PID] = os.getpid()
    _thread.start_new_thread(_report_cpu_time, (cells, memory))
    atexit.register(cells.__setitem__, LINE, 0)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # so it stops even in a built-in call
    threading.setprofile(_let_main_thread_settle)

    main = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(main).update(__file__=script, __builtins__=builtins)
    sys.argv[0] = script
    try:
        tree: "Any" = compile(code, script, "exec", ast.PyCF_ONLY_AST)
        _Marker(set(unmarked) | _compiled_by_numba(tree, code)).mark_inside(tree, None)
        exec(compile(tree, script, "exec"), vars(main))
    except Exception as error:
        below_us = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(below_us), below_us)
        sys.exit(1)


def _cells(memory: mmap.mmap) -> "Any":
    if sys.implementation.name != "pypy":
        return memoryview(memory).cast("q")
    # The JIT makes a store through cffi one instruction; a memoryview's takes 150 ns.
    ffi = __import__("_cffi_backend").FFI()
    return ffi.cast("int64_t *", ffi.from_buffer(memory))


def _report_cpu_time(cells: "Any", memory: mmap.mmap) -> None:
    """Lets cpkit tell work from waiting. Holding `memory` keeps the cells mapped."""
    while not memory.closed:
        cells[CPU] = int(time.process_time() * 1e6)
        time.sleep(0.002)


def _let_main_thread_settle(*_: object) -> None:
    """Templates run `main` in a thread, whose line that of `join` must not replace."""
    sys.setprofile(None)
    threading.setprofile(None)
    time.sleep(0.05)


def _compiled_by_numba(tree: ast.AST, code: bytes) -> "set[int]":
    """The lines of the functions that are decorated or handed over. Numba would
    refuse their marks."""
    if b"numba" not in code:
        return set()
    nodes = list(ast.walk(tree))
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    handed = {getattr(value, "id", "") for call in calls for value in call.args}
    return {
        node.lineno
        for node in nodes
        if isinstance(node, FUNCTIONS) and (node.decorator_list or node.name in handed)
    }


class _Marker:
    def __init__(self, unmarked: "set[int]") -> None:
        self.unmarked = unmarked

    def mark_inside(self, node: "Any", loop: "Any") -> None:
        """`loop` is the innermost loop around the node."""
        for part in getattr(node, "handlers", []) + getattr(node, "cases", []):
            self.mark_inside(part, loop)
        for field in "orelse", "finalbody":
            if hasattr(node, field):
                setattr(node, field, self._marked(getattr(node, field), loop))
        if isinstance(node, (ast.For, ast.While)):  # its head runs again after its body
            node.body = self._marked(node.body, node) + _mark(node)
        elif isinstance(node, (ast.Module, ast.ClassDef) + FUNCTIONS):
            start = 0 if ast.get_docstring(node) is None else 1
            body = self._marked(node.body[start:], None)
            if body and isinstance(node, FUNCTIONS):
                body = _returning_to_caller(node, body)
            node.body[start:] = body
        elif hasattr(node, "body"):
            node.body = self._marked(node.body, loop)

    def _marked(self, block: "list[ast.stmt]", loop: "Any") -> "list[ast.stmt]":
        marked: "list[ast.stmt]" = []
        for statement in block:
            must_be_first = getattr(statement, "module", "") == "__future__"
            if statement.lineno in self.unmarked or must_be_first:
                marked.append(statement)
                continue
            self.mark_inside(statement, loop)
            goes_to_head = loop and isinstance(statement, ast.Continue)
            marked += _mark(loop if goes_to_head else statement)
            marked += _yielding_to_caller(statement)
        return marked


def _mark(statement: ast.stmt) -> "list[ast.stmt]":
    return _parsed(f"{CELL} = {statement.lineno}", statement)


def _returning_to_caller(function: ast.stmt, body: "list[ast.stmt]") -> "Any":
    """The rest of the calling line must not count to the function's last line."""
    text = f"{CALLER} = {CELL}\ntry: pass\nfinally: {CELL} = {CALLER}"
    save, guard = _parsed(text, function)
    guard.body = body
    return [save, guard]


def _yielding_to_caller(statement: ast.stmt) -> "list[ast.stmt]":
    """What is done with a yielded value must not count to the `yield`."""
    value = statement.value if isinstance(statement, ast.Expr) else None
    if not isinstance(value, ast.Yield) or not value.value:
        return [statement]
    text = f"{VALUE} = 0; {CELL} = {CALLER}; yield {VALUE}; {CALLER} = {CELL}"
    steps = _parsed(text, statement)
    steps[0].value = value.value
    return steps


def _parsed(text: str, place: ast.stmt) -> "list[Any]":
    tree = ast.parse(text)
    for node in ast.walk(tree):
        ast.copy_location(node, place)
    return tree.body
