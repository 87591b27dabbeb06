import pytest


@pytest.mark.parametrize(
    "size", ["2**28", "1 << 29", "256 * 1024 * 1024", "int(1e9)", "0x20000000", "SIZE"]
)
def test_a_stack_that_windows_refuses(traps, size):
    source = f"import threading\nSIZE = 2**29 - 1\nthreading.stack_size({size})\n"
    (warning,) = traps(source)
    assert warning.startswith("main.py:3: the judge runs Windows")
    assert traps(source, system="") == []


@pytest.mark.parametrize(
    "opening", ["from threading import *", "from _thread import stack_size"]
)
def test_however_it_is_imported(traps, opening):
    assert len(traps(f"{opening}\nstack_size(2**28)\n")) == 1


@pytest.mark.parametrize(
    "rest",
    [
        "threading.stack_size(2**28 - 1)",
        "threading.stack_size(10**8); sys.setrecursionlimit(2**30)",
        "threading.stack_size()",
        "threading.stack_size(2**27 if sys.platform == 'win32' else 2**29)",
        "if sys.platform != 'win32':\n    threading.stack_size(2**29)",
        "try:\n    threading.stack_size(2**29)\nexcept ValueError:\n    pass",
        "try:\n    threading.stack_size(2**29)\nexcept Exception:\n    pass",
        "def unused():\n    threading.stack_size(2**29)",
    ],
)
def test_a_stack_that_is_granted_or_guarded(traps, rest):
    assert traps(f"import sys, threading\n{rest}\n") == []
