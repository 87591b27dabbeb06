"""Long data stays as it was typed, and formatting never costs a bundle its limit."""

import ast
import random
import re
import subprocess
import sys

import pytest

from cpkit.bundle import Draft, Libraries, formatted, unformatted
from cpkit.bundle.text.tables import without_tables
from cpkit.errors import KitError
from support import answer, cpkit, write_files

NUMBERS = ",".join(map(str, range(-5, 900)))
TABLES = {
    "list": f"[{NUMBERS}]",
    "bare tuple": NUMBERS,
    "dict": "{" + ",".join(f"{n}:({n},-1.5)" for n in range(300)) + "}",
    "rows": "[\n" + "".join(f"  [{n},1,[2,3]],  # row {n}\n" for n in range(99)) + "]",
    "strings": "[" + ",".join(f"'é{n}'" for n in range(300)) + "]",
    "formulas": "[" + ",".join(f"10**9+{n},len('ab')" for n in range(99)) + "]",
    "one string": f"'{NUMBERS}'",
    "joined strings": "(\n" + f"  '{NUMBERS}'\n" * 3 + ")",
}
USES = {
    "solution": {"main.py": "T=@\nprint( T )\n"},
    "library": {"main.py": "import m\nT=0\nprint( m.T )\n", "m.py": "T:list=@\n"},
    "function": {"main.py": "def f():\n\treturn @\nprint( f() )\n"},
    "loop": {"main.py": "for x in @:print( x )\n"},
}


def run(folder, text):
    return answer(write_files(folder, {"alone/b.py": text}) / "alone/b.py")


def run_source(folder):
    return subprocess.check_output([sys.executable, folder / "main.py"], text=True)


@pytest.mark.parametrize("use", USES)
@pytest.mark.parametrize("kind", TABLES)
def test_a_table_stays_as_typed(kind, use, tmp_path):
    table = TABLES[kind]
    write_files(tmp_path, {n: t.replace("@", table) for n, t in USES[use].items()})
    text = formatted(Draft(tmp_path / "main.py", Libraries()))
    assert table in text and run(tmp_path, text) == run_source(tmp_path)
    # black would take these brackets away, so there the bundle is left unformatted.
    assert ("print( " in text) == ((kind, use) == ("joined strings", "loop"))


def test_short_data_and_docstrings_are_still_formatted(tmp_path):
    main = f"def f():\n  '''{'word' * 99}'''\n  return [1,2,3]\nprint(f())\n"
    text = formatted(Draft(write_files(tmp_path, {"m.py": main}) / "m.py", Libraries()))
    assert "[1, 2, 3]" in text and '"""word' in text


def test_a_mistake_in_the_middle_of_a_table_is_found(tmp_path):
    write_files(tmp_path, {"main.py": f"T = [{NUMBERS},\n1 2,\n{NUMBERS}]\n"})
    with pytest.raises(KitError, match=r"main\.py:2: syntax error"):
        Draft(tmp_path / "main.py", Libraries())


NUMBER_FORMS = ["1", "-2.5", "1_000_000_007", "0xFF", "1e-9", "True"]


def random_table(rng, depth):
    if not depth or rng.random() < 0.2:
        others = [
            "x",
            "Nones",
            "1 if x else 2",
            "f(1, 2)",
            f"'{NUMBERS}'",
            f'"""\\""" "",{NUMBERS},\n"""',
        ]
        return rng.choice(others if rng.random() < 0.01 else NUMBER_FORMS)
    count = rng.choice([2, 5, 300 if depth == 1 else 9])
    items = [random_table(rng, depth - 1) for _ in range(count)]
    comma = rng.choice([",", ", ", ",\n", ", # it's é 1,\n", " # a,\n,"])
    shape = rng.choice(["[{}]", "({},)", "{{{}}}", "dict"])
    if shape == "dict":
        return "{" + comma.join(f"7:{item}" for item in items) + "}"
    return shape.format(comma.join(items))


def names_and_strings(text):
    """Each with its position and the kinds of node that it is inside."""
    found, nodes = [], [(ast.parse(text), ())]
    for node, around in nodes:
        nodes += [(n, (*around, type(node))) for n in ast.iter_child_nodes(node)]
        value = getattr(node, "id", getattr(node, "value", None))
        if isinstance(value, str):
            found.append((value, node.lineno, node.col_offset, around))
    return found


def test_blanking_a_table_hides_nothing_but_numbers():
    rng, blanked = random.Random(1), 0
    for _ in range(40):
        text = f"T = {random_table(rng, 2)}\nlast\n"
        assert names_and_strings(without_tables(text)) == names_and_strings(text)
        blanked += without_tables(text) != text
    assert blanked > 5


def test_the_bundler_visits_few_nodes_of_a_table(tmp_path):
    rows = ", # a row\n".join(f"[{n:#x}, {{None: (-2, 0.5)}}]" for n in range(5000))
    write_files(tmp_path, {"main.py": f"T = [{rows}]\nU = [{NUMBERS}]\n"})
    assert len(list(ast.walk(Draft(tmp_path / "main.py", Libraries()).tree))) < 99


def problem(folder, source, limit):
    files = {
        "solutions/src/a.py": source,
        "solutions/src/m.py": "# " + "prose " * 99 + "\nONE = 1\n",
        "tests/problems/a/problem.toml": f"source_limit = {limit}\n",
        "tests/problems/a/1.in": "",
        "tests/problems/a/1.out": "1\n",
    }
    return write_files(folder, files)


@pytest.mark.parametrize(
    "body",
    [
        "x+=1*2+3-5\n" * 150,
        "if x==5:x=6;x=7\n" * 150,
        "".join(f"T{n}=[{'1,' * 99}]\n" for n in range(20)),
    ],
    ids=["operators", "one-line blocks", "many short tables"],
)
def test_a_source_that_fits_has_a_bundle_that_fits(body, tmp_path):
    source = f"from m import ONE\nx=0\n{body}print(ONE)\n"
    limit = len(source) + 200  # for the header
    assert cpkit("test", "a", cwd=problem(tmp_path, source, limit)).returncode == 0
    assert (tmp_path / "solutions/a.py").stat().st_size <= limit
    assert cpkit("build", "a", "--check", cwd=tmp_path).returncode == 0


def test_a_source_far_over_the_limit_is_refused_without_formatting(tmp_path):
    problem(tmp_path, f"T = [{NUMBERS}]\n" * 40, 65536)
    done = cpkit("build", "a", cwd=tmp_path, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert done.returncode == 2
    assert re.search(r"takes 1\d{5} bytes .* source_limit is 65536", done.stderr)
    assert "cpkit.bundle" in done.stderr and "blib2to3" not in done.stderr  # black


@pytest.mark.parametrize("finish", [formatted, unformatted])
def test_lines_in_and_after_a_table_lead_back_to_the_source(finish, tmp_path):
    main = (
        f"import os\nT = [{NUMBERS},\n{NUMBERS},\n  inside,\n]\n\nif T: a = 1; after\n"
    )
    draft = Draft(write_files(tmp_path, {"main.py": main}) / "main.py", Libraries())
    text = finish(draft, "# header\n")
    origins = draft.origins(text)
    found = [
        origins[number][1]
        for number, line in enumerate(text.split("\n"), 1)
        if "inside" in line or "after" in line
    ]
    assert found == [4, 7]
