import pytest


@pytest.mark.parametrize("size", ["2**28", "1 << 29", "256 * 1024 * 1024"])
def test_a_stack_that_windows_refuses(traps, size):
    (warning,) = traps(f"import threading\nthreading.stack_size({size})\n")
    assert warning.startswith("main.py:2: the judge runs Windows")
