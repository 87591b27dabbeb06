"""Hold a problem's bundle against its source, and bring it up to date."""

from cpkit.cli.output.terminal import REJECTED, WELL, notify
from cpkit.errors import KitError, shown
from cpkit.files import replace
from cpkit.workspace.bundles.recipe import Recipe, is_hand_written, recipe_for
from cpkit.workspace.bundles.stamp import recipe_of
from cpkit.workspace.problems import Problem


def _recipe(problem: Problem) -> Recipe | None:
    """None for a file that is the user's own."""
    if not problem.source.exists():
        if recipe_of(problem.pasted()):
            gone = f"{shown(problem.source)} is gone, so this is the old code"
            notify(f"{shown(problem.bundle)}: warning: {gone}")
        if problem.bundle.exists():
            return None
        raise KitError(problem.source, "no such file, though the problem has a folder")
    recipe = recipe_for(problem)
    for warning in recipe.draft.warnings:
        notify(warning)
    return recipe


def refresh(problem: Problem, force: bool = False) -> Recipe | None:
    """Bring a problem's bundle up to date."""
    recipe = _recipe(problem)
    if recipe and not recipe.draft_behind(problem.pasted()):
        data = recipe.bundle()
        if problem.bundle.exists() and any(
            map(problem.bundle.samefile, recipe.draft.inputs)
        ):
            raise KitError(problem.bundle, "is one of its own inputs; move that module")
        if is_hand_written(problem.bundle):
            if not force:
                raise KitError(
                    problem.bundle,
                    "edited by hand, so it is left alone; make the change in"
                    f" {shown(problem.source)}, then run"
                    f" `cpkit build {problem.name} --force`",
                )
            notify(f"{shown(problem.bundle)}: discarding what was written by hand")
        replace(problem.bundle, data)
    return recipe


def check(problem: Problem) -> int:
    recipe, data = _recipe(problem), problem.pasted()
    if not recipe or recipe.draft_behind(data):
        return WELL
    recipe.bundle()  # a bundle that cannot be built is an error, not merely stale
    if is_hand_written(problem.bundle):
        advice = f"edited by hand; make the change in {shown(problem.source)}"
    else:
        advice = "stale; run `cpkit build`"
    notify(f"{shown(problem.bundle)}: {advice}")
    return REJECTED
