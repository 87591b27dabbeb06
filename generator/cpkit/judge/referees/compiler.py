"""Compile a C or C++ checker once, and keep the result in the user's cache."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from cpkit.errors import KitError

_SUFFIXES = ".c", ".cc", ".cpp", ".cxx", ".c++"
_INCLUDE = re.compile(rb'^\s*#\s*include\s*["<]([^">\0]+)', re.MULTILINE)


def sources_at(path: Path) -> list[Path]:
    files = sorted(path.iterdir()) if path.is_dir() else [path]
    return [file for file in files if file.suffix.lower() in _SUFFIXES]


def compiled(name: str, sources: list[Path]) -> str:
    """The executable. It is made again only if a source or a header has changed."""
    import hashlib

    is_c = all(source.suffix == ".c" for source in sources)
    compilers = ["cc", "gcc", "clang"] if is_c else ["g++", "clang++", "c++"]
    compiler = next(filter(None, map(shutil.which, compilers)), None)
    if not compiler:
        cause = f"no compiler ({', '.join(compilers)}); install one, or name a program"
        raise KitError(name, f"{cause} that is already compiled")
    texts = repr([compiler, *_with_headers(sources).values()])
    digest = hashlib.sha256(texts.encode()).hexdigest()[:24]
    program = _cache() / (f"{digest}.exe" if os.name == "nt" else digest)
    if program.exists():
        return str(program)
    with tempfile.TemporaryDirectory(dir=program.parent) as scratch:
        output = Path(scratch, program.name)
        command = [compiler, "-O2", f"-I{sources[0].parent}", "-o", str(output)]
        command += map(str, sources)
        errors = []
        for flags in [["-lm"]] if is_c else [["-std=gnu++20"], []]:  # it may be old
            done = subprocess.run([*command, *flags], capture_output=True)
            if not done.returncode:
                os.replace(output, program)
                return str(program)
            errors += done.stderr.decode(errors="replace").splitlines()
    telling = [line for line in errors if re.search("error|undefined", line)]
    said = next(iter(telling or errors), "no message")
    raise KitError(name, f"does not compile: {said.replace(str(sources[0]), 'line')}")


def _with_headers(sources: list[Path]) -> dict[Path, bytes]:
    texts, waiting = {}, list(sources)
    for file in waiting:
        if file not in texts and os.path.isfile(file):
            texts[file] = file.read_bytes()
            for header in map(os.fsdecode, _INCLUDE.findall(texts[file])):
                for folder in file.parent, sources[0].parent:
                    waiting.append((folder / header).resolve())
    return texts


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
