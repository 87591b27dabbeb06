import re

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
        "size = 1\ndef grow():\n    a = a + 1\n    threading.stack_size(a)\ngrow",
        "if len(sys.argv) > 1:\n    threading.stack_size(9**9**9)",
        "def unused():\n    threading.stack_size(2**29)",
    ],
)
def test_a_stack_that_is_granted_or_guarded(traps, rest):
    assert traps(f"import sys, threading\n{rest}\n") == []


def test_the_cures_recurse_deeply(traps, judged, python):
    (warning,) = traps("import threading\nthreading.stack_size(2**28)")
    call = re.search(r"write (.*?),", warning)[1]
    in_a_thread = f"""
        import sys, threading
        def height(n):
            return n and 1 + height(n - 1)
        {call}
        sys.setrecursionlimit(10**5)
        threading.Thread(target=lambda: print(height(50000))).start()
    """
    with_deep = """
        from snippets.recursion import deep
        @deep
        def height(n):
            return n and 1 + (yield height(n - 1))
        print(height(50000))
    """
    for source in in_a_thread, with_deep:
        assert traps(source) == [] and judged(source, "", "50000", python) == "AC"
