"""Reading bytes in a way that the CRLF line ends of a Windows judge break."""

import ast
from collections.abc import Iterator

from cpkit.judge import Runner
from cpkit.traps._code import Code, last_name
from cpkit.traps._scene import Scene, Trap

MESSAGE = (
    r"the judge's input has \r\n line ends, which stay when it is read as bytes, and"
    " case {} fails with them; cut a line with .rstrip() or .split()"
)
# On Windows the text layer turns CRLF into LF. On Linux, sys.stdin's does not.
_AS_ON_WINDOWS = """
import sys
sys.stdin = sys.__stdin__ = open(0, encoding=sys.stdin.encoding, closefd=False)
"""
_TRIALS = 2  # a fault may leave one sample's answer as it was


def find(scene: Scene, runner: Runner) -> Iterator[Trap]:
    if scene.subject.system != "windows" or scene.subject.is_interactive:
        return
    code = scene.code
    expressions = [node for node in code.nodes if isinstance(node, ast.expr)]
    reads = [node.lineno for node in expressions if _reads_bytes(node)]
    for case in scene.samples[:_TRIALS] if reads else []:
        given = case.read()[0]
        crlf = given.replace(b"\n", b"\r\n")
        outcome = scene.trial(runner, case, _AS_ON_WINDOWS, code.text, crlf)
        if outcome.verdict in ("WA", "RE"):
            # The line ends are to blame only if the same trial passes without them.
            control = scene.trial(runner, case, _AS_ON_WINDOWS, code.text, given)
            if control.verdict == "AC":
                cuts = [node.lineno for node in expressions if _assumes_lf(code, node)]
                yield scene.trap(min(cuts or reads), MESSAGE.format(case.name))
            return


def _reads_bytes(node: ast.expr) -> bool:
    """Whether it may get past the text layer, or turn off its translation."""
    match node:
        case ast.Attribute(owner, "buffer" | "detach" | "fileno"):
            return "stdout" not in last_name(owner)
        case ast.Call(function, arguments, keywords):
            values = [*arguments, *(keyword.value for keyword in keywords)]
            return (
                last_name(function) in ("FileIO", "mmap", "read_bytes")
                or (last_name(function) == "read" and len(arguments) == 2)
                or any(getattr(value, "value", "") in ("rb", "br") for value in values)
                or any(keyword.arg == "newline" for keyword in keywords)
            )
    return False


def _assumes_lf(code: Code, node: ast.expr) -> bool:
    """Whether it takes a line's end to be one character."""
    match node:
        case ast.Subscript(line, ast.Slice() as part):
            source = ast.unparse(code.value_of(line))
            is_read = any(word in source for word in ("input", "read", "line"))
            return is_read and ast.unparse(part) in (":-1", "0:-1")
        case ast.Call(
            ast.Attribute(attr="strip" | "rstrip" | "split" | "replace"),
            [ast.Constant("\n" | b"\n"), *_],
        ):
            return True
    return False
