"""The table of online judges: `judges.toml`, and a workspace's corrections to it."""

import functools
from pathlib import Path

from cpkit.workspace.settings.toml import Table, read_toml


@functools.cache
def _shipped() -> dict[str, Table]:
    by_basis = read_toml(Path(__file__).with_name("judges.toml"), {})
    return {
        name: {key: fact for facts in groups.values() for key, fact in facts.items()}
        for name, groups in by_basis.items()
    }


def judges(corrections: dict[str, Table]) -> dict[str, Table]:
    """The facts of each judge. The judges that the user has named come first."""
    known = {}
    for name in [*corrections, *_shipped()]:
        facts, own = _shipped().get(name, {}), corrections.get(name, {})
        known[name] = facts | own
        if "packages" in own:  # the user's list is the whole list
            known[name].pop("cpython_packages", None)
        if "target" in own:  # the user knows better what is on offer
            known[name].pop("pythons", None)
    return known


def judge_at(url: str, corrections: dict[str, Table]) -> str:
    """The name of the judge that a page belongs to, or ""."""
    from urllib.parse import urlsplit

    try:
        host = urlsplit(url if "//" in url else f"//{url}").hostname or ""
    except ValueError:
        return ""
    for name, facts in judges(corrections).items():
        if any(f".{host}".endswith(f".{h.lower()}") for h in facts.get("hosts", [])):
            return name
    return ""
