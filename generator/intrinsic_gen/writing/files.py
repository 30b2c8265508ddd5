"""Writes files so that a failure leaves none half-written: all are written aside, then renamed."""

from __future__ import annotations

import contextlib
import errno
import os
import signal
import stat
import sys
from collections.abc import Iterable, Iterator, Mapping

# The ways in which a user or a build stops a run. Windows has no SIGHUP.
STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]


class WriteError(Exception):
    """A file could not be written. The message says which, and why."""


def refuse_to_overwrite(kept: Iterable[str], outputs: Iterable[str], noun: str = "inputs") -> None:
    taken = set(map(os.path.realpath, kept))
    for path in outputs:
        if os.path.realpath(path) in taken:
            raise WriteError(f"cannot write '{path}': it is one of the {noun}")


@contextlib.contextmanager
def one_at_a_time(path: str) -> Iterator[None]:
    """Make others wait who would read and rewrite a file, on systems that can lock its folder."""
    with contextlib.ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            # What is wrong with the folder shows when the file is read or written.
            with contextlib.suppress(OSError):
                folder = os.open(os.path.dirname(os.path.realpath(path)), os.O_RDONLY)
                stack.callback(os.close, folder)
                fcntl.flock(folder, fcntl.LOCK_EX)
        yield


def changed(files: Mapping[str, str]) -> dict[str, str]:
    """Leave out the files that already hold their text."""
    return {path: text for path, text in files.items() if not _holds(path, text)}


def _holds(path: str, text: str) -> bool:
    if os.path.isfile(path):
        with contextlib.suppress(OSError), open(path, "rb") as stream:
            return stream.read() == text.encode(errors="surrogateescape")
    return False


def write_files(files: Mapping[str, str], durable: bool = False) -> None:
    """Replace the files in the order given, once all are complete.

    `durable` waits for the disk, for a file that no build could make again.
    """
    staged: dict[str, str] = {}
    path = ""
    try:
        for path, text in files.items():
            _stage(path, text.encode(errors="surrogateescape"), durable, staged)
        with _uninterrupted():
            for path, aside in list(staged.items()):
                os.replace(aside, path)
                del staged[path]
    except OSError as error:
        raise WriteError(f"cannot write '{path}': {error.strerror}") from None
    finally:
        with _uninterrupted():
            for aside in staged.values():
                with contextlib.suppress(OSError):
                    os.unlink(aside)


def _stage(path: str, data: bytes, durable: bool, staged: dict[str, str]) -> None:
    mode = os.stat(path).st_mode if os.path.exists(path) else None
    if mode is not None and stat.S_ISDIR(mode):
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
    if mode is not None and not stat.S_ISREG(mode):  # Such as /dev/null: never replace that.
        with open(path, "wb") as stream:
            stream.write(data)
        return
    path = os.path.realpath(path) if os.path.islink(path) else path
    folder = os.path.dirname(path)
    if not os.path.exists(folder or "."):
        os.makedirs(folder, exist_ok=True)
    aside = staged[path] = os.path.join(folder, f".intrinsic-gen-{os.urandom(6).hex()}.tmp")
    with open(aside, "xb") as stream:
        stream.write(data)
        stream.flush()
        if mode is not None:
            os.chmod(aside, stat.S_IMODE(mode))
        if durable:
            os.fsync(stream.fileno())


@contextlib.contextmanager
def _uninterrupted() -> Iterator[None]:
    """Hold signals back, so that a set of files is not left part old and part new."""
    if sys.platform == "win32":  # It has no signal masks.
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
