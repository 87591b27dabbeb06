"""The Python that will run the pasted file."""

from typing import NamedTuple

Version = tuple[int, int]


class Target(NamedTuple):
    implementation: str  # "cpython" or "pypy"
    version: Version  # of the language
    is_guess: bool = False  # a judge's usual choice, rather than the user's own

    def __str__(self) -> str:
        return f"{self.implementation}{self.version[0]}.{self.version[1]}"


# Without a target, code is checked against these, which span what judges have.
ANY_TARGET = [
    Target("cpython", (3, 6)),
    Target("cpython", (3, 15)),
    Target("pypy", (3, 10)),
]
