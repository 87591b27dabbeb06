"""Compile a C or C++ checker once, and keep the result in the user's cache."""

import contextlib
import os
import re
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from cpkit.errors import KitError
from cpkit.files import replace

_SUFFIXES = ".c", ".cc", ".cpp", ".cxx", ".c++"
_EXECUTABLE = ".exe" if os.name == "nt" else ""


def sources_at(path: Path) -> list[Path]:
    files = sorted(path.iterdir()) if path.is_dir() else [path]
    return [file for file in files if file.suffix.lower() in _SUFFIXES]


def compiled(name: str, sources: list[Path]) -> str:
    """The executable. It is made again only if a file that it was made of changed."""
    is_c = all(source.suffix == ".c" for source in sources)
    compilers = ["cc", "gcc", "clang"] if is_c else ["g++", "clang++", "c++"]
    compiler = next(filter(None, map(shutil.which, compilers)), None)
    if not compiler:
        cause = f"no compiler ({', '.join(compilers)}); install one, or name a program"
        raise KitError(name, f"{cause} that is already compiled")
    cache = _cache()
    listing = cache / f"{_digest([compiler, *sources])}.read"

    def program(read: list[bytes]) -> Path:
        texts = [Path(os.fsdecode(path)).read_bytes() for path in read]
        return cache / f"{_digest([compiler, *read, *texts])}{_EXECUTABLE}"

    with contextlib.suppress(OSError):  # no listing yet, or a header has gone
        if (known := program(listing.read_bytes().splitlines())).exists():
            return str(known)
    with tempfile.TemporaryDirectory(dir=cache) as scratch:
        output = Path(scratch, f"program{_EXECUTABLE}")
        began = time.time()
        read = _compile(name, compiler, sources, output, is_c)
        if any(began < os.path.getmtime(path) <= time.time() for path in read):
            return compiled(name, sources)  # a file was saved during the compilation
        os.replace(output, made := program(read))
    replace(listing, b"\n".join(read))
    return str(made)


def _compile(
    name: str, compiler: str, sources: list[Path], output: Path, is_c: bool
) -> list[bytes]:
    """Write the executable, and return the files that the compiler says it read."""
    command = [compiler, "-O2", f"-I{sources[0].parent}", "-o", str(output)]
    command += ["-MMD", "-MF", "-", "-MT", "read", *map(str, sources)]
    errors = []
    for flags in [["-lm"]] if is_c else [["-std=gnu++20"], []]:  # it may be too old
        done = subprocess.run([*command, *flags], capture_output=True)
        if not done.returncode:
            return _prerequisites(done.stdout)
        errors += done.stderr.decode(errors="replace").splitlines()
    telling = [line for line in errors if re.search("error|undefined", line)]
    said = next(iter(telling or errors), "no message")
    raise KitError(name, f"does not compile: {said.replace(str(sources[0]), 'line')}")


def _prerequisites(rules: bytes) -> list[bytes]:
    """The paths in the compiler's Makefile rules, each of which starts `read:`."""
    words = re.findall(rb"(?:\\ |\S)+", rules)
    paths = [word for word in words if word not in (b"read:", b"\\")]
    return [re.sub(rb"\\(?=[ #])|\$(?=\$)", b"", path) for path in paths]


def _digest(parts: list[object]) -> str:
    import hashlib  # slow to load, and a Python checker has no use for it

    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:24]


def _cache() -> Path:
    named = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    folder = Path(named or os.path.expanduser("~/.cache"), "cpkit").absolute()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if os.access(folder, os.W_OK):
            return folder
    except OSError:
        pass
    import atexit  # with nowhere to keep it, it is compiled once a command

    folder = Path(tempfile.mkdtemp(prefix="cpkit-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder
