"""Input as people paste it and as old judges store it."""

import re

import pytest

from support import PROBLEMS, answer, bundle_path, run_python

NAMES = ["se7en", "sixes_and_sevens", "stun_boosting"]
BOM = b"\xef\xbb\xbf"
FORMS = {
    "CRLF": lambda data: data.replace(b"\n", b"\r\n"),
    "CR": lambda data: data.replace(b"\n", b"\r"),
    "BOM": lambda data: BOM + data,
    "blank lines": lambda data: b"\n" + data.replace(b"\n", b"\n \n\n"),
    "tabs": lambda data: data.replace(b" ", b"\t").replace(b"\n", b"\t\n\t"),
    "one line": lambda data: data.replace(b"\n", b" "),
    "leading zeros": lambda data: re.sub(rb"\d+", rb"000\g<0>", data),
    "no final newline": bytes.rstrip,
    "Ctrl-Z": lambda data: data + b"\x1a",
    "Ctrl-Z on the last number": lambda data: data.rstrip() + b"\x1a",
    "Ctrl-Z line": lambda data: BOM + data.replace(b"\n", b"\r\n") + b"\x1a\r\n",
}


def sample(name, suffix="in"):
    return (PROBLEMS / name / f"sample-1.{suffix}").read_bytes()


def refusal(name, stdin):
    done = run_python(bundle_path(name), stdin)
    assert (done.returncode, done.stdout) == (1, b""), stdin
    [line] = done.stderr.decode("ascii").splitlines()
    return line


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("name", NAMES)
def test_every_form_gives_the_same_answer(name, form):
    found = answer(bundle_path(name), FORMS[form](sample(name)))
    assert found == sample(name, "out").decode()


@pytest.mark.parametrize("form", FORMS)
def test_stun_boosting_needs_no_final_zeros(form):
    stdin = FORMS[form](sample("stun_boosting").removesuffix(b"0 0\n"))
    found = answer(bundle_path("stun_boosting"), stdin)
    assert found == sample("stun_boosting", "out").decode()


@pytest.mark.parametrize("name", ["se7en", "stun_boosting"])
def test_numbers_after_the_stated_end_are_ignored(name):
    found = answer(bundle_path(name), sample(name) + b"5\n")
    assert found == sample(name, "out").decode()


@pytest.mark.parametrize("name", NAMES)
def test_empty_input_is_refused(name):
    for stdin in (b"", b" \r\n\n", BOM, b"\n\n\n\x1a"):
        assert "cut short" in refusal(name, stdin)


@pytest.mark.parametrize("name", NAMES)
def test_input_cut_after_any_word_is_refused(name):
    words = sample(name).split()
    ends_of_cases = {14, 28} if name == "stun_boosting" else set()
    for size in set(range(1, len(words))) - ends_of_cases:
        assert "expected" in refusal(name, b" ".join(words[:size]))


@pytest.mark.parametrize("name", NAMES)
def test_a_word_that_is_no_number_is_named(name):
    words = sample(name).split()
    for bad in (b"ten", b"-5", b"1.0", b"1,000", b"1_0", b"1e3"):
        for place in {0, 3, min(10, len(words) - 1)}:
            stdin = b" ".join([*words[:place], bad, *words[place + 1 :]])
            assert repr(bad.decode()) in refusal(name, stdin)
    assert "integer" in refusal(name, sample(name).decode().encode("utf-16"))


@pytest.mark.parametrize(
    "name, stdin, cause",
    [
        ("se7en", "1 0", "positive"),
        ("sixes_and_sevens", "0 1 5", "positive"),
        ("sixes_and_sevens", "12 1 00", "positive"),
        ("sixes_and_sevens", "12 1 30 100", "expected 1 targets, found 2"),
        ("stun_boosting", "9 1 0 0 0 0 0 0 1 2 3 4 5 241", "0 to 240"),
        ("stun_boosting", "99999999999 1 0 0 0 0 0 0 1 2 3 4 5 6", "99999999999"),
    ],
)
def test_numbers_that_have_no_answer_are_refused(name, stdin, cause):
    assert cause in refusal(name, stdin)
