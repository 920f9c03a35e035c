"""Writing the site. All but three small files go in a folder named by its content, so versions never mix."""

import json
import re
import shutil
from collections.abc import Callable
from hashlib import sha256
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

import assets
from assets.errors import Problem
from assets.files import reason
from assets.words import LANGUAGES, Phrase, _
from companion.site.parts import fetch_libraries, fetch_pyodide, program, run
from companion.table.service import SCRIPTS
from companion.table.shell import TOO_OLD, app_manifest
from companion.table.state import words

HERE = Path(__file__).parent
ROOT = Path(assets.__file__).parent.parent
PACKAGES = ("assets", "scoring", "tilegen", "companion")
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
_NOT_SHIPPED = shutil.ignore_patterns("__pycache__", "*.d.ts", "static", "workers", "app", "cli")
_VERSION = re.compile(r"v-[0-9a-f]{12}")


def write_site(out: Path, report: Callable[[Phrase], None]) -> None:
    """Only the site's own files in `out` are replaced, and only once the new ones are whole."""
    try:
        _build(out, report)
    except OSError as error:
        raise Problem(_("The site couldn't be made: {cause}.", cause=reason(error))) from error


def _build(out: Path, report: Callable[[Phrase], None]) -> None:
    node = program("node")
    with TemporaryDirectory() as temporary:
        work = Path(temporary)
        report(_("Fetching Python for the browser, and the libraries…"))
        pyodide = fetch_pyodide(work)
        fetch_libraries(work / "python")
        for package in PACKAGES:
            shutil.copytree(ROOT / package, work / "python" / package, ignore=_NOT_SHIPPED)
        files = work / "files"
        (files / "python").mkdir(parents=True)
        report(_("Compiling…"))
        shutil.copy(HERE / "pack.js", work / "pack.mjs")
        run(_("Node.js couldn't compile the site's Python"), node, "pack.mjs", folder=work)
        for name in RUNTIME:
            shutil.copy(pyodide / name, files / "python")
        _gather(files, work / "python")
        try:
            publish(files, out)
        except OSError as error:
            raise Problem(_("{file} can't be written: {cause}.", file=out, cause=error.strerror)) from error


def _gather(files: Path, libraries: Path) -> None:
    types = shutil.ignore_patterns("*.d.ts")
    shutil.copytree(SCRIPTS, files / "table" / "static", ignore=types)
    shutil.copytree(HERE / "static", files / "site" / "static", ignore=types)
    shutil.copytree(HERE / "workers", files / "site" / "workers", ignore=types)
    shutil.copytree(ROOT / "assets" / "fonts", files / "fonts")
    for lang in LANGUAGES:
        (files / f"words-{lang}.json").write_text(json.dumps(words(lang), ensure_ascii=False), "utf-8")
    found = (path for path in libraries.glob("*.dist-info/**/*") if re.match("(?i)licen[cs]e", path.name))
    licences = [
        f"{path.relative_to(libraries).parts[0]}\n\n{path.read_text('utf-8')}"
        for path in sorted(found)
        if path.is_file()
    ]
    own = (ROOT / "LICENSE", HERE / "NOTICE.txt", ROOT / "assets" / "pandemic" / "NOTICE.txt")
    art = (ROOT / "assets" / folder / "LICENSE" for folder in ("fonts", "icons"))
    notices = [*(path.read_text("utf-8") for path in (*own, *art)), *licences]
    (files / "licences.txt").write_text("\n\n--------\n\n".join(notices), "utf-8")


def publish(files: Path, out: Path) -> None:
    contents = {
        path.relative_to(files).as_posix(): path for path in sorted(files.rglob("*")) if path.is_file()
    }
    listed = {
        name: [path.stat().st_size, sha256(path.read_bytes()).hexdigest()] for name, path in contents.items()
    }
    version = f"v-{sha256(json.dumps(listed).encode()).hexdigest()[:12]}"
    shutil.copytree(files, out / version, dirs_exist_ok=True)
    sentences = "".join(f'<p lang="{lang}">{escape(TOO_OLD.say(lang))}</p>' for lang in LANGUAGES)
    page = (files / "site" / "static" / "index.html").read_text("utf-8")
    keeper = (files / "site" / "workers" / "offline.js").read_text("utf-8")
    for name, text in {
        "manifest.json": json.dumps(app_manifest("./", f"{version}/table/static/icon.png")),
        "index.html": page.replace("VERSION", version).replace("TOO_OLD", sentences),
        "offline.js": f'const VERSION = "{version}";\nconst FILES = {json.dumps(listed)};\n{keeper}',
    }.items():
        (out / name).write_text(text, "utf-8")
    for old in out.iterdir():
        if _VERSION.fullmatch(old.name) and old.name != version:
            shutil.rmtree(old)
