"""What the user has decided about backups. It has a file of its own, since it must outlast the database."""

import os
import tempfile
from pathlib import Path

import msgspec

from assets.errors import Problem
from assets.files import reason, write_whole
from assets.printable import has_control_codes
from assets.words import _

FILE_NAME = "backups.json"


class Preferences(msgspec.Struct, frozen=True, omit_defaults=True):
    second_folder: str = ""
    # The ids of games and sets that only backups have, and that the user doesn't want back.
    left_out: frozenset[str] = frozenset()


def read_preferences(data_folder: Path) -> Preferences:
    try:
        return msgspec.json.decode((data_folder / FILE_NAME).read_bytes(), type=Preferences)
    except (OSError, msgspec.DecodeError, UnicodeError):
        return Preferences()


def change_preferences(data_folder: Path, **changes: object) -> None:
    changed = msgspec.structs.replace(read_preferences(data_folder), **changes)
    write_whole(data_folder / FILE_NAME, msgspec.json.encode(changed, order="sorted"))


def backup_folders(data_folder: Path) -> list[Path]:
    second = read_preferences(data_folder).second_folder
    return [data_folder, Path(second)] if second else [data_folder]


def usable_folder(typed: str, data_folder: Path) -> Path:
    """The second folder that a user has named. It is made if the folder above it is there."""
    # Windows puts quotation marks round a path that is copied.
    folder = Path(os.path.expanduser(typed.strip().strip("\"'")))  # noqa: PTH111
    if not folder.is_absolute() or has_control_codes(typed.strip()):
        raise Problem(_("Give the folder's whole path, such as {example}.", example=Path.home() / "Backups"))
    if Path(os.path.realpath(folder)).is_relative_to(os.path.realpath(data_folder)):
        raise Problem(_("That is the database's own folder. Choose one on another drive, if you can."))
    try:
        folder.mkdir(exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except FileNotFoundError as error:
        raise Problem(_("There is no folder {folder}.", folder=folder.parent)) from error
    except OSError as error:
        raise Problem(_("{file} can't be written: {cause}.", file=folder, cause=reason(error))) from error
    return folder


def likely_folders() -> list[Path]:
    """Places for a second folder on this computer: other drives, and folders that a service copies away."""
    home = Path.home()
    drives = [
        *(Path(f"{letter}:/") for letter in "DEFGH" if os.name == "nt"),
        *(drive for drive in Path("/").glob("Volumes/*") if not drive.is_symlink()),
        *(drive for media in ("media", "run/media") for drive in Path("/").glob(f"{media}/{home.name}/*")),
    ]
    copied = ("Dropbox", "OneDrive", "Nextcloud", "Library/Mobile Documents/com~apple~CloudDocs", "Documents")
    places = (*drives, *(home / name for name in copied))
    return [place / "Bedside backups" for place in places if os.access(place, os.W_OK)]
