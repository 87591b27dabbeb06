"""Stage 3, resolve: tie each name to the variable that it means, across modules."""

from cpkit.bundle.load import Reader
from cpkit.bundle.model.program import Program
from cpkit.bundle.resolve.aliases import merge_aliases
from cpkit.bundle.resolve.dynamic import check_dynamic
from cpkit.bundle.resolve.names import resolve_names


def resolve(program: Program, reader: Reader) -> None:
    resolve_names(program)
    check_dynamic(program, reader.finder)
    merge_aliases(program)
