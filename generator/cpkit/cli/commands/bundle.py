"""`cpkit bundle`."""

import argparse
import sys
from pathlib import Path

from cpkit.cli.output.terminal import WELL, notify
from cpkit.errors import KitError
from cpkit.files import replace
from cpkit.workspace.bundles.recipe import is_hand_written, recipe_for_file


def run(options: argparse.Namespace) -> int:
    output: Path | None = options.output
    recipe = recipe_for_file(
        options.source, options.target, options.lib, options.inline
    )
    if output and output.exists():
        if any(output.samefile(path) for path in recipe.draft.inputs):
            raise KitError(
                output, "is one of the bundle's own inputs; choose another -o"
            )
        if is_hand_written(output) and not options.force:
            cause = "written or edited by hand, so it is left alone; choose another -o"
            raise KitError(output, f"{cause}, or replace it with --force")
    for warning in recipe.draft.warnings:
        notify(warning)
    if not output:
        sys.stdout.buffer.write(recipe.bundle())
        sys.stdout.buffer.flush()
    elif output.exists() and not output.is_file():  # a device or a pipe
        output.write_bytes(recipe.bundle())
    else:
        replace(output, recipe.bundle())
    return WELL
