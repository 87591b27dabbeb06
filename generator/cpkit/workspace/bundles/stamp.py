"""The header line that tells a generated file from one that a person has changed.

Format 1 is `# cpkit 1 RECIPE CONTENT`. RECIPE is a digest of the unformatted bundle,
and CONTENT one of the whole file with zeros in CONTENT's place and LF line ends.
"""

import codecs
import hashlib
import re

from cpkit.files import with_lf

_STAMP = re.compile(rb"^# cpkit 1 ([0-9a-f]{12}) ([0-9a-f]{12})$", re.MULTILINE)
_UNSEALED = "0" * 12


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def stamp_line(recipe: str) -> str:
    return f"# cpkit 1 {recipe} {_UNSEALED}"


def seal(data: bytes) -> bytes:
    """Fill in the CONTENT of a file that has a `stamp_line`."""
    return _with_content(data, digest(_with_content(data, _UNSEALED)))


def recipe_of(data: bytes) -> str | None:
    """The RECIPE of a file that is just as it was generated; otherwise None."""
    data = with_lf(data).removeprefix(codecs.BOM_UTF8)
    stamp = _STAMP.search(data)
    return stamp[1].decode() if stamp and seal(data) == data else None


def _with_content(data: bytes, content: str) -> bytes:
    return _STAMP.sub(rb"# cpkit 1 \1 " + content.encode(), data, count=1)
