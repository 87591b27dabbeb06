"""Reading files as people save them, and writing them whole or not at all."""

import codecs
import os
from pathlib import Path


def mend(data: bytes) -> bytes:
    """Undo what editors add: a byte-order mark, UTF-16, CRs and a final Ctrl-Z."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = data.decode("utf-16", "replace").encode()
    data = data.removeprefix(codecs.BOM_UTF8)
    if b"\r" in data:
        # A text-mode write of CRLF on Windows gives CRCRLF.
        data = data.replace(b"\r\r\n", b"\n").replace(b"\r\n", b"\n")
        if b"\n" not in data:
            data = data.replace(b"\r", b"\n")
    if data.endswith((b"\x1a", b"\x1a\n")):
        data = data.removesuffix(b"\n").rstrip(b"\x1a")
    return data


def as_input(data: bytes) -> bytes:
    """Typed or generated text as a judge would give it, with its last newline."""
    data = mend(data)
    return data + b"\n" if data and not data.endswith(b"\n") else data


def with_lf(data: bytes) -> bytes:
    """Only the line ends changed, for text in which a BOM would be a real fault."""
    return data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")


def version_of(path: Path) -> tuple[int, ...]:
    """What a save changes. It is empty for a file that is not there."""
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino


def replace(path: Path, data: bytes) -> None:
    """Write a file, through a symbolic link if it is one."""
    target = Path(os.path.realpath(path))
    scratch = _write_beside(target, data)
    try:
        if target.exists():
            scratch.chmod(target.stat().st_mode & 0o777)
        os.replace(scratch, target)
    finally:
        scratch.unlink(missing_ok=True)


def create(path: Path, data: bytes) -> bool:
    """Write a new file. If the name is taken, leave it alone and return False."""
    scratch = _write_beside(path, data)
    try:
        os.link(scratch, path)  # unlike a rename, this never replaces anything
    except FileExistsError:
        return False
    except OSError:  # a disk without hard links
        if os.path.lexists(path):
            return False
        os.rename(scratch, path)
    finally:
        scratch.unlink(missing_ok=True)
    return True


def create_all(files: dict[Path, bytes]) -> bool:
    """Write new files in order, all or none. False if a name is taken."""
    written: list[Path] = []
    try:
        for path, data in files.items():
            if not create(path, data):
                return False
            written.append(path)
        return True
    finally:
        if len(written) < len(files):
            for path in written:
                path.unlink()


def _write_beside(path: Path, data: bytes) -> Path:
    scratch = path.with_name(f".cpkit-{os.urandom(6).hex()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        scratch.write_bytes(data)
    except OSError as error:
        if scratch.exists():
            scratch.unlink()
        raise OSError(error.errno, error.strerror, str(path)) from None
    return scratch
