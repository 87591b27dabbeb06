"""Which full snippets could replace the short ones that a bundle uses."""

import re
from pathlib import Path

from cpkit.bundle import Draft

_SHORT = Path(__file__).resolve().parents[3] / "snippets" / "short.py"
_FULL = {
    "digit_dp": ["DigitTable", "count_between"],
    "matrix": ["mat_mul", "mat_pow"],
    "recurrence": ["nth_term"],
    "walks": ["count_walks"],
}


def full_imports(draft: Draft) -> list[str]:
    """An import statement for each module that has a faster form of a name in use."""
    ours = {path for path in draft.inputs if path.resolve() == _SHORT}
    short = "\n".join(line.text for line in draft.lines if line.path in ours)
    rest = "\n".join(line.text for line in draft.lines if line.path not in ours)

    def is_used(name: str) -> bool:
        # The bundler may have given it a prefix, as in `short_mat_mul`.
        defined = re.search(rf"(?m)^(?:def|class) (\w*{name})\b", short)
        return bool(defined and re.search(rf"\b{defined[1]}\b", rest))

    used = {module: list(filter(is_used, names)) for module, names in _FULL.items()}
    return [
        f"from snippets.{module} import {', '.join(names)}"
        for module, names in used.items()
        if names
    ]
