"""A name that is defined nowhere, such as a typo in a branch that no case takes."""

from collections.abc import Iterator

from cpkit.errors import nearest
from cpkit.judge import Runner
from cpkit.traps._scene import Scene, Trap


def find(scene: Scene, runner: Runner) -> Iterator[Trap]:
    for path, line, name in scene.draft.undefined_names():
        known = [other for other in scene.code.bindings if other != name]
        similar = nearest(name, known, cutoff=0.65)
        cure = f"did you mean {similar}?" if similar else "define it, or import it"
        cause = f"{name} is defined nowhere, so reaching this line raises NameError"
        yield Trap(path, line, f"{cause}; {cure}")
