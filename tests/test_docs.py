import doctest
import importlib
import re

import pytest

from support import ROOT, cpkit, write_files

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
SNIPPETS = sorted(
    ".".join(path.relative_to(ROOT / "generator").with_suffix("").parts)
    for path in ROOT.glob("generator/snippets/**/*.py")
)


def test_examples_in_docstrings():
    modules = list(map(importlib.import_module, SNIPPETS))
    failed, attempted = map(sum, zip(*map(doctest.testmod, modules), strict=True))
    assert attempted and not failed


def test_examples_in_docs():
    results = [doctest.testfile(str(p), False, encoding="utf-8") for p in PAGES]
    failed, attempted = map(sum, zip(*results, strict=True))
    assert attempted and not failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_shows_what_is_pasted(tmp_path):
    readme = (ROOT / "README.md").read_text("utf-8")
    source, shown = re.findall(r"```python\n(.*?)```", readme, re.DOTALL)
    write_files(tmp_path, {"main.py": source})
    bundle = cpkit("bundle", "main.py", cwd=tmp_path).stdout
    assert re.fullmatch(
        ".*".join(map(re.escape, shown.split("...\n"))), bundle, re.DOTALL
    )
