"""The kind of error that a user sees, and how messages name a file."""

import os


class KitError(Exception):
    """A command cannot do its job. The message is one line: the file and the cause."""

    def __init__(
        self, path: "str | os.PathLike[str]", cause: str, line: int | None = None
    ) -> None:
        self.path, self.cause = path, cause
        self.place = f"{shown(path)}:{line}" if line else shown(path)
        super().__init__(f"{self.place}: {cause}")

    def as_warning(self) -> str:
        return f"{self.place}: warning: {self.cause}"


def shown(path: "str | os.PathLike[str]") -> str:
    """A path as the user would type it: relative, if it is below the current folder."""
    return os.fspath(path).removeprefix(os.path.join(current_folder(), ""))


def current_folder() -> str:
    """Its path, or "" if it has been removed."""
    try:
        return os.getcwd()
    except OSError:
        return ""


def explain(error: KitError | OSError) -> str:
    """The line that the user sees for either kind of error."""
    if isinstance(error, OSError):
        error = KitError(error.filename or "cpkit", error.strerror or str(error))
    return str(error)


def nearest(word: str, known: list[str], cutoff: float) -> str:
    """The known word that a mistyped one most resembles, if any is alike enough."""
    import difflib

    return "".join(difflib.get_close_matches(word.lower(), known, 1, cutoff))
