"""A thread's stack that is larger than Windows allows."""

from collections.abc import Iterator

from cpkit.judge import Runner
from cpkit.traps._scene import Scene, Trap

TOPIC = "the size of a thread's stack"
MESSAGE = (
    "the judge runs Windows, where stack_size raises ValueError from 2**28 up;"
    " write threading.stack_size(2**27), which probably counts as 128 MB of memory,"
    " or use @deep from snippets.recursion"
)


def find(scene: Scene, runner: Runner) -> Iterator[Trap]:
    if scene.subject.system != "windows" or "stack_size" not in scene.code.text:
        return
    names = "threading.stack_size", "_thread.stack_size"
    for path, line, _, call in scene.draft.unguarded_calls(*names):
        if call.args and (scene.code.constant(call.args[0]) or 0) >= 2**28:
            yield Trap(path, line, MESSAGE)
