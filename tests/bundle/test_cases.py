import re
import subprocess
import sys
from pathlib import Path

import pytest

from cpkit.bundle import Draft, Libraries, formatted
from cpkit.errors import KitError
from support import ROOT, answer, find_python, write_files

CASES = sorted(Path(__file__).with_name("cases").glob("*.txt"))
REFUSED = {
    "dynamic_eval_in_snippet": r"calc\.py:2: eval .* use a dict",
    "dynamic_getattr_on_module": r"main\.py:2: the module lib\.ops is used as a value",
}


def sections(case):
    parts = re.split(r"^-- (.+) --\n", case.read_text("utf-8"), flags=re.M)[1:]
    return dict(zip(parts[::2], parts[1::2], strict=True))


def unpack(case, folder):
    files = {
        name: text for name, text in sections(case).items() if name.endswith(".py")
    }
    return write_files(folder, files) / "main.py"


def run_source(main, stdin):
    return subprocess.check_output(
        [sys.executable, "-B", main], input=stdin.encode()
    ).decode()


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_bundle_behaves_as_the_original(case, tmp_path, need):
    parts, main = sections(case), unpack(case, tmp_path / "source")
    stdin, stdout = parts.get("stdin", ""), parts["stdout"]
    assert run_source(main, stdin) == stdout
    if case.stem in REFUSED:
        with pytest.raises(KitError, match=REFUSED[case.stem]):
            Draft(main, Libraries())
        return
    text = formatted(Draft(main, Libraries()))
    bundle = write_files(tmp_path / "alone", {"bundle.py": text}) / "bundle.py"
    assert answer(bundle, stdin) == stdout
    for unwanted in ["DROP_ME", *parts.get("absent", "").splitlines()]:
        assert unwanted not in text
    for mark in re.findall(r"KEEP_\w*", case.read_text("utf-8")):
        assert mark in text
    for name in parts.get("runs on", "").split():
        assert answer(bundle, stdin, need(name, find_python(name))) == stdout
    for version in parts.get("pythons", "").split():
        name = version if version.startswith("pypy") else f"cpython{version}"
        python = need(name, find_python(name))
        assert answer(bundle, stdin, python) == stdout


DIGESTS = """
import sys, hashlib, pathlib
from cpkit.bundle import Draft
from cpkit.bundle import Libraries
for main in sys.argv[1:]:
    text = Draft(pathlib.Path(main), Libraries()).text
    print(main, hashlib.sha256(text.encode()).hexdigest())
"""


def digests(mains, python, hash_seed):
    env = {"PYTHONPATH": str(ROOT / "generator"), "PYTHONHASHSEED": hash_seed}
    command = [python, "-B", "-c", DIGESTS, *mains]
    return subprocess.check_output(command, env=env).splitlines()


@pytest.fixture(scope="module", params=range(3))
def third_of_the_programs(request, tmp_path_factory):
    """With their digests under our own Python. All at once would take too long."""
    folder = tmp_path_factory.mktemp("cases")
    mains = [unpack(c, folder / c.stem) for c in CASES if c.stem not in REFUSED]
    mains = [*mains, *sorted(ROOT.glob("solutions/src/*.py"))][request.param :: 3]
    return mains, digests(mains, sys.executable, "2")


@pytest.mark.parametrize("name", [f"cpython3.{minor}" for minor in range(11, 15)])
def test_same_text_under_every_python_and_hash_seed(name, third_of_the_programs, need):
    mains, ours = third_of_the_programs
    assert digests(mains, need(name, find_python(name)), "1") == ours


def test_type_parameter_syntax_goes_too(tmp_path, need):
    source = "type Pair[T] = tuple[T, T]\nT = 2\ndef f[T: int](x: Pair[T]) -> T:\n"
    write_files(tmp_path, {"main.py": source + "    return x\nprint(f(T))\n"})
    script = DIGESTS.replace("print(main, ", "print(text) or (")
    python = need("cpython3.14", find_python("cpython3.14"))
    env = {"PYTHONPATH": str(ROOT / "generator")}
    command = [python, "-B", "-c", script, tmp_path / "main.py"]
    write_files(tmp_path, {"old.py": subprocess.check_output(command, env=env)})
    assert answer(tmp_path / "old.py") == "2\n"
