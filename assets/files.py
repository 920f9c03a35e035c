"""Reading and writing users' files."""

import errno
import os
from pathlib import Path

from assets.errors import Problem
from assets.words import _

MEGABYTE = 1_000_000
_REASONS = {
    errno.EACCES: _("Permission denied"),
    errno.EEXIST: _("File exists"),
    errno.EIO: _("Input/output error"),
    errno.EISDIR: _("Is a directory"),
    errno.ENOENT: _("No such file or directory"),
    errno.ENOSPC: _("No space left on device"),
    errno.ENOTDIR: _("Not a directory"),
    errno.EROFS: _("Read-only file system"),
}


def reason(error: OSError) -> object:
    """Why the system refused, in the reader's language if it is one of the usual causes."""
    return _REASONS.get(error.errno or 0, error.strerror)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            return within(file.read(limit + 1), limit)
    except OSError as error:
        raise Problem(_("The file can't be read: {cause}.", cause=reason(error))) from error


def within(data: bytes, limit: int) -> bytes:
    if len(data) > limit:
        size = f"{limit / MEGABYTE:g}"
        raise Problem(_("The file is larger than the limit of {size} MB.", size=size))
    return data


def write_whole(path: Path, data: bytes, *, private: bool = False) -> None:
    """Write beside the target and rename, so that an interrupted run leaves no half-written file."""
    try:
        # A rename would put a plain file in the place of a pipe, a device or a link.
        if path.exists() and not path.is_file():
            path.write_bytes(data)
            return
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".bedside-{os.urandom(6).hex()}.part")
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.touch(0o600 if private else 0o666)
            draft.write_bytes(data)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise Problem(_("{file} can't be written: {cause}.", file=path, cause=reason(error))) from error


def write_new(path: Path, data: bytes) -> None:
    """For a template, which must never replace the copy that a user has filled in."""
    if os.path.lexists(path):
        raise Problem(_("{file} already exists. Choose another name.", file=path))
    write_whole(path, data)
