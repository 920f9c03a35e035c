"""Bring an area's `.po` files up to date with its source, and list what is left to translate.

    python tools/translations.py AREA [NEW.json]

`NEW.json` adds translations: `{"English": ["Greek", "Hungarian"]}`, where a phrase with a plural is keyed by
its singular and each translation is `[one, many]`.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from assets.catalogue import LOCALE, catalogue
from assets.games import GAME_IDS, package_name
from assets.words import LANGUAGES

ROOT = Path(__file__).parent.parent
TRANSLATED = [lang for lang in LANGUAGES if lang != "en"]
KEYWORDS = {"_": (1,), "n_": (1, 2), "t": (1,), "tn": (1, 2)}
METHODS = {".py": "python", ".js": "javascript"}
OPTIONS = {"parse_template_string": True, "jsx": False}
# A source file belongs to the first area that one of its words is in the path of.
AREAS = {
    "opponent": ["companion/opponent/", "cli/hint"],
    # The first game has most of the shared areas to itself, so only its rules are set apart.
    **{game: [package_name(game)] for game in GAME_IDS[1:]},
    "kit": ["tilegen/", "tileset", "tile_set", "assets/layouts", "print"],
    "scoring": ["scoring/", "score", "history", "export", "import", "archive"],
    "quarantine": ["games/quarantine/"],
    "app": [""],
}

MessageId = str | tuple[str, ...]


def messages(area: str) -> Iterator[MessageId]:
    for package in ("assets", "companion", "scoring", "tilegen"):
        for path in sorted((ROOT / package).rglob("*")):
            name = path.relative_to(ROOT).as_posix()
            owner = next(key for key, words in AREAS.items() if any(word in name for word in words))
            if owner == area and path.suffix in METHODS:
                for found in extract_from_file(METHODS[path.suffix], path, KEYWORDS, options=OPTIONS):
                    yield found[1]


def update(area: str, lang: str, new: dict[str, str | list[str]]) -> list[MessageId]:
    path = LOCALE / lang / f"{area}.po"
    own = read_po(path.read_text("utf-8").splitlines()) if path.exists() else Catalog()
    fresh = Catalog(locale=lang)
    for message in sorted(set(messages(area)), key=str):
        known = own.get(message) or catalogue(lang).get(message)
        string = new.get(message if isinstance(message, str) else message[0]) or (known and known.string)
        fresh.add(message, string or ("" if isinstance(message, str) else ("", ""))).flags.clear()
    with path.open("wb") as file:
        file.write(
            b'# Model-translated.\nmsgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=utf-8\\n"\n'
        )
        file.write(f'"Language: {lang}\\n"\n"Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n\n'.encode())
        write_po(file, fresh, width=0, omit_header=True)
    return [message.id for message in fresh if message.id and not any(message.string or "")]  # type: ignore[misc]


def main(area: str, additions: str | None = None) -> None:
    new = json.loads(Path(additions).read_text("utf-8")) if additions else {}
    missing: dict[MessageId, None] = {}
    for index, lang in enumerate(TRANSLATED):
        missing |= dict.fromkeys(update(area, lang, {text: both[index] for text, both in new.items()}))
    for message in missing:
        print(json.dumps(message, ensure_ascii=False))


if __name__ == "__main__":
    main(*sys.argv[1:])
