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
        ("import mmap\nmmap.mmap(-1, 9, mmap.MAP_SHARED)", 2, "mmap.MAP_SHARED"),
        ("print(open('/dev/stdin').read())", 1, "/dev/stdin"),
        ("import io\nPATH = '/dev/stdout'\nio.open(PATH, 'w')", 3, "/dev/stdout"),
        ("import sys\nsys.stdin = open(file='/dev/fd/0')", 2, "/dev/fd/0"),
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
        "import sys\nif sys.platform != 'win32':\n    open('/dev/stdin')",
        "import os\nopen('/dev/stdin' if os.name == 'posix' else 0)",
        "import os\nif os.path.exists('/dev/stdin'):\n    open('/dev/stdin')",
        "try:\n    open('/dev/stdin')\nexcept OSError:\n    open(0)",
        "print('/dev/stdin')",
        "import mmap\nmmap.mmap(-1, 9)",
        "resource = 3\nresource += 1",
    ],
)
def test_what_is_guarded_or_there(traps, source):
    assert traps(source) == []


def test_an_unused_helper_does_not_hide_a_later_use(traps):
    (warning,) = traps("import os\ndef unused():\n    os.getuid()\nos.getuid()")
    assert warning.startswith("main.py:4: ")


@pytest.mark.parametrize("file", ["0", "sys.stdin.fileno()"])
@pytest.mark.parametrize("access", ["prot=mmap.PROT_READ", "access=mmap.ACCESS_READ"])
def test_no_mmap_of_the_input_works(traps, file, access):
    source = f"import mmap, sys\nprint(mmap.mmap({file}, 0, {access})[:1].decode())"
    (warning,) = traps(source, "7\n", "7\n")
    assert warning.startswith("main.py:2: ") and "maps blank memory" in warning
    assert warning.endswith("read it with sys.stdin.buffer.read()")


@pytest.mark.parametrize(
    ("source", "words", "cured"),
    [
        (
            "mmap.mmap(0, 0, access=1)",
            "sys.stdin.buffer.read()",
            "sys.stdin.buffer.read()",
        ),
        ("mmap.mmap(-1, 9, mmap.MAP_SHARED)", "leave it out", "mmap.mmap(-1, 9)"),
        ("open('/dev/stdin').read()", "0 in place of the path", "open(0).read()"),
        (
            "os.read(os.open('/dev/stdin', 0), 9)",
            "0 in place of the call",
            "os.read(0, 9)",
        ),
        ("signal.alarm(9)", "time.perf_counter()", "time.perf_counter()"),
        ("os.nice(0)", '!= "win32":', 'if sys.platform != "win32":\n    os.nice(0)'),
        (
            "import resource",
            "@deep",
            "from snippets.recursion import deep\ndeep(lambda: 0)()",
        ),
    ],
)
def test_the_cures(traps, judged, source, words, cured, either_python):
    opening = "import mmap, os, signal, sys, time\n"
    (warning,) = traps(opening + source + "\nresource" * ("resource" in source), "7\n")
    assert words in warning
    assert traps(opening + cured, "7\n") == []
    assert judged(opening + cured, "7\n", "", either_python) == "AC"
