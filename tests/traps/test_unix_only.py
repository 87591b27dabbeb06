import pytest


@pytest.mark.parametrize(
    ("source", "line", "name"),
    [
        (
            "import resource\nresource.getrlimit(resource.RLIMIT_STACK)",
            1,
            "resource module",
        ),
        (
            "from fcntl import flock\nprint(end='', file=flock and None)",
            1,
            "fcntl module",
        ),
        ("import os\nif len(os.sep) > 1:\n    os.fork()\n    os.fork()", 3, "os.fork"),
        ("from signal import *\nalarm(0)", 2, "signal.alarm"),
        ("import signal as s\ns.setitimer(s.ITIMER_REAL, 0)", 2, "signal.ITIMER_REAL"),
    ],
)
def test_what_windows_lacks(traps, source, line, name):
    (warning,) = traps(source)
    assert warning.startswith(f"main.py:{line}: ") and f"has no {name}," in warning
    assert traps(source, system="") == []


@pytest.mark.parametrize(
    "source",
    [
        "try:\n    import resource\n    resource.getpagesize()\n"
        "except ImportError:\n    pass",
        "import os, sys\nif sys.platform != 'win32':\n    os.getuid()",
        "import os\nif hasattr(os, 'getuid'):\n    os.getuid()",
        "import os, signal\nos.getpid()\nsignal.getsignal(signal.SIGINT)",
        "import os\ndef unused():\n    os.fork()",
        "resource = 3\nresource += 1",
    ],
)
def test_what_is_guarded_or_there(traps, source):
    assert traps(source) == []


def test_an_unused_helper_does_not_hide_a_later_use(traps):
    (warning,) = traps("import os\ndef unused():\n    os.getuid()\nos.getuid()")
    assert warning.startswith("main.py:4: ")
