import os
import tempfile

import pytest

from cpkit.errors import KitError
from cpkit.judge import Generator, search
from cpkit.judge.stress import generator


@pytest.fixture
def gen(tmp_path):
    def write(text):
        (tmp_path / "gen.py").write_text(text)
        return Generator(tmp_path / "gen.py")

    return write


def tried(made, fails=lambda text: False, seed=1, runs=30):
    texts = []
    search(made, lambda text: texts.append(text) or fails(text), seed, runs)
    return texts


def test_largest_needs_no_generate(gen, tmp_path):
    (tmp_path / "beside.py").write_text("N = 7")
    with gen("from beside import N\ndef largest(rng): print(1); return f'{N}'") as made:
        assert made.largest(1) == b"7\n"
    assert not (tmp_path / "__pycache__").exists()


def test_limit_of_memory(gen, monkeypatch):
    monkeypatch.setattr(generator, "_LIMITS", generator._LIMITS._replace(memory=80))
    with gen("def largest(rng): return str(list(range(10**7)))") as made:
        with pytest.raises(KitError, match="gen.py: took more than 80 MB"):
            made.largest(1)


def test_limit_of_time_even_inside_one_builtin(gen, monkeypatch):
    code = "import os\ndef generate(rng): return str(os.getpid())\n"
    with gen(code + "def largest(rng): sum(range(10**15))") as made:
        (pid,) = tried(made)
        monkeypatch.setattr(generator, "SECONDS", 0.1)
        with pytest.raises(KitError, match="gen.py: still running after 0.1 s"):
            made.largest(1)
    with pytest.raises(ProcessLookupError):
        os.kill(int(pid), 0)


def test_a_seed_repeats_even_sets_and_the_modules_own_numbers(gen):
    code = (
        "from random import *\ndef generate(rng): return str([{*'abcdef'}, random()])"
    )
    runs = []
    for seed in 1, 1, 2:
        with gen(code) as made:
            runs.append(tried(made, seed=seed))
    assert runs[0] == runs[1] != runs[2] and len(set(runs[0])) == 30


def test_ends_of_a_range_are_tried_but_wide_draws_stay_distinct(gen):
    draw = "{rng.randint(1, 10**9)}"
    with gen(f"def generate(rng): return f'{draw} {draw}'") as made:
        pairs = [tuple(map(int, text.split())) for text in tried(made, runs=300)]
    assert {1, 10**9} <= {a for a, _ in pairs} and all(a != b for a, b in pairs)


@pytest.mark.parametrize("fault", ["1 / 0", "__import__('os')._exit(1)"])
def test_a_fault_while_shrinking_keeps_the_failure(gen, fault):
    code = f"def generate(rng): return str(rng.getrandbits(60) or {fault})"
    with gen(code) as made:
        texts = tried(made, lambda text: True)
    assert texts and b"0\n" not in texts


def test_a_long_tmpdir(gen, tmp_path, monkeypatch):
    (long := tmp_path / ("t" * 120)).mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(long))
    with gen("def generate(rng): return '1'") as made:
        assert tried(made) == [b"1\n"]
    assert list(long.iterdir()) == []
