"""Packs the Python that the site runs. It is run by the browser's own Python, whose bytecode it writes."""

import json
import marshal
import sys
from collections.abc import Iterator, Mapping
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from pkgutil import walk_packages
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from assets.catalogue import translations
from assets.words import LANGUAGES
from companion.site.device import stand_in_for_pillow

# These have files that must be real ones: data that they open by its path, or a compiled extension.
UNPACKED = ("assets", "babel", "msgspec")
# What these import is shipped as bytecode. The rest stays source, which is smaller and seldom needed.
USED = ("companion.table", "companion.games", "scoring", "tilegen")
ALSO_USED = (
    *("babel.dates", "encodings.cp437", "encodings.utf_8_sig", "openpyxl", "segno", "zipfile"),
    *("openskill.models", "snowballstemmer"),
)
_LEFT_OUT = (".c", ".h", ".pyi", ".pyx", ".typed", ".afm", ".pfb", ".sfd")
# Nothing that the site does reaches these parts of the libraries.
_UNUSED = (
    *("bin/", "share/", "reportlab/fonts/", "reportlab/graphics/", "reportlab/platypus/"),
    *("fontTools/subset/", "fontTools/ufoLib/"),
)
# The rest lose their docstrings and assertions, to keep the download small. Pyodide reads its own docstrings.
_WHOLE = ("assets", "scoring", "tilegen", "companion", "_pyodide", "pyodide")
_LOCALES = {"root", *LANGUAGES}


def pack(python: Path, out: Path) -> None:
    """`python` holds Bedside's packages and the libraries."""
    compiled = _imported()
    for lang in LANGUAGES:
        translations(lang)
    files = dict(_files(python))
    real = {name: data for name, data in files.items() if name.partition("/")[0] in UNPACKED}
    # One after another, which the worker can take apart with no Python.
    unpacked = dict(_compiled(real, compiled))
    (out / "files.bin").write_bytes(b"".join(unpacked.values()))
    (out / "files.json").write_text(json.dumps({name: len(data) for name, data in unpacked.items()}))
    _write(out / "modules.zip", {name: files[name] for name in files.keys() - real.keys()}, compiled)
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as standard:
        names = (name for name in standard.namelist() if not name.endswith("/"))
        _write(out / "python_stdlib.zip", {name: standard.read(name) for name in names}, compiled)


def _imported() -> set[str]:
    stand_in_for_pillow()
    for name in ALSO_USED:
        import_module(name)
    for package in USED:
        for found in walk_packages(import_module(package).__path__, f"{package}."):
            try:
                import_module(found.name)
            except ModuleNotFoundError as error:
                if error.name not in ("pypdfium2", "cv2", "numpy"):
                    raise
    paths = (name.replace(".", "/") for name in sys.modules)
    return {path + ending for path in paths for ending in (".py", "/__init__.py")}


def _files(folder: Path) -> Iterator[tuple[str, bytes]]:
    for path in folder.rglob("*"):
        name = path.relative_to(folder).as_posix()
        is_foreign = path.parent.name == "locale-data" and path.stem not in _LOCALES
        is_ballast = path.suffix in _LEFT_OUT or name.startswith(_UNUSED)
        if path.is_file() and not (is_foreign or is_ballast or ".dist-info/" in name):
            yield name, path.read_bytes()


def _compiled(files: Mapping[str, bytes], compiled: set[str]) -> Iterator[tuple[str, bytes]]:
    for name, data in sorted(files.items()):
        if name in compiled:
            level = 0 if name.startswith(_WHOLE) else 2
            code = compile(data, name, "exec", dont_inherit=True, optimize=level)
            yield f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        else:
            yield name, data


def _write(target: Path, files: Mapping[str, bytes], compiled: set[str]) -> None:
    # With no dates, the same source gives the same site, and devices fetch nothing again.
    with ZipFile(target, "w") as archive:
        for name, data in _compiled(files, compiled):
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED, 9)
