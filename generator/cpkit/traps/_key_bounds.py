"""From the keys that a table took on a sample, to how many it could take at worst."""

import itertools
from collections.abc import Sequence
from typing import Any, NamedTuple

from cpkit.traps._key_probe import UNBOUNDED

_HIGHEST_DEGREE = 30  # any two choices to this power are as good as unbounded


class Salt(NamedTuple):
    """The widest number, other than the input's, that was mixed into a key."""

    bits: int
    value: int  # or rather its hash
    is_drawn: bool  # it came straight from `random`, so `bits` is exact
    is_xor: bool


class Key(NamedTuple):
    line: int  # where the table took it
    sources: int  # a bit for each of the input's numbers that went into it
    degree: int  # how many those are on any input; UNBOUNDED if a loop made it
    residues: int  # how many values a fixed modulus or mask leaves it
    recipe: int  # equal for keys that the same instructions made
    salt: Salt


def key_from(fields: Sequence[Any]) -> Key:
    line, sources, degree, residues, recipe, salt = fields
    return Key(line, int(sources, 16), degree, residues, recipe, Salt(*salt))


def stretch(keys: Sequence[Key]) -> int:
    """How many numbers were read, from the first that is in a key to the last."""
    first = min((key.sources & -key.sources).bit_length() for key in keys)
    return max(key.sources.bit_length() for key in keys) - first + 1


def most_keys(keys: Sequence[Key], numbers: int = UNBOUNDED, values: int = 0) -> int:
    """A bound, if there are at most so many numbers, of so many different values."""
    choices = max(2, min(numbers, values or UNBOUNDED))

    # Lines that store the same keys, or keys of one modulus, are counted once.
    shares: dict[object, int] = {}
    for _, same_line in itertools.groupby(sorted(keys), lambda key: key.line):
        group = set(same_line)
        kinds: dict[object, int] = {}
        for key in group:
            free = choices ** min(key.degree, _HIGHEST_DEGREE)
            kind = ("modulus", key.residues) if key.residues < free else key.recipe
            kinds[kind] = max(kinds.get(kind, 0), min(key.residues, free))
        if sum(kinds.values()) > numbers and _is_one_for_each_number(group):
            kinds = {frozenset(key.recipe for key in group): numbers}
        shares |= kinds
    return sum(shares.values())


def _is_one_for_each_number(keys: set[Key]) -> bool:
    """Whether each key brings in a number of its own, in some order.

    Prefix sums do. Sums of pairs do not, and nor do the sums of all subarrays.
    """
    left = [key.sources for key in keys]
    if len(left) < 3:  # too few to show a pattern
        return False
    while left:
        once = twice = 0
        for sources in left:
            once, twice = once | sources, twice | once & sources
        others = [sources for sources in left if not sources & ~twice]
        if len(others) == len(left):
            return False
        left = others
    return True
