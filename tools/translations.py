"""Bring the `.po` files up to date with the source, and list what is left to translate.

    python -m tools.translations [NEW.json ...]

`NEW.json` adds translations: `{"English": ["Greek", "Hungarian"]}`, where a phrase with a plural is keyed by
its singular and each translation is `[one, many]`.
"""

import json
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from assets.catalogue import LOCALE, merged
from assets.words import LANGUAGES

ROOT = Path(__file__).parent.parent
TRANSLATED = [lang for lang in LANGUAGES if lang != "en"]
KEYWORDS = {"_": (1,), "n_": (1, 2), "t": (1,), "tn": (1, 2)}
METHODS = {".py": "python", ".js": "javascript"}
OPTIONS = {"parse_template_string": True, "jsx": False}
# A source file belongs to the first area that one of its words is in the path of.
AREAS = {
    "opponent": ["companion/opponent/", "cli/hint"],
    "dice-hospital": ["dice_hospital"],
    "pandemic": ["pandemic"],
    "kit": ["tilegen/", "assets/quarantine/", "table/kit/", "static/kit/", "cli/print", "cli/tile_set"],
    "scoring": ["scoring/", "score", "history/", "transfer/"],
    "quarantine": ["quarantine/"],
    "app": [""],
}

MessageId = str | tuple[str, ...]
Wordings = Mapping[str, str | tuple[str, ...] | list[str] | None]


def messages(area: str) -> Iterator[MessageId]:
    for package in ("assets", "companion", "scoring", "tilegen"):
        for path in sorted((ROOT / package).rglob("*")):
            name = path.relative_to(ROOT).as_posix()
            owner = next(key for key, words in AREAS.items() if any(word in name for word in words))
            if owner == area and path.suffix in METHODS:
                for found in extract_from_file(METHODS[path.suffix], path, KEYWORDS, options=OPTIONS):
                    yield found[1]


def update(area: str, lang: str, phrases: set[MessageId], known: Wordings) -> list[MessageId]:
    """Write an area's file. Returns the phrases that have no translation."""
    path = LOCALE / lang / f"{area}.po"
    fresh = Catalog(locale=lang)
    for message in sorted(phrases, key=str):
        string = known.get(_singular(message))
        fresh.add(message, string or ("" if isinstance(message, str) else ("", ""))).flags.clear()
    with path.open("wb") as file:
        file.write(
            b'# Model-translated.\nmsgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=utf-8\\n"\n'
        )
        file.write(f'"Language: {lang}\\n"\n"Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n\n'.encode())
        write_po(file, fresh, width=0, omit_header=True)
    return [message.id for message in fresh if message.id and not any(message.string or "")]  # type: ignore[misc]


def _singular(message: str | Sequence[str]) -> str:
    return message if isinstance(message, str) else message[0]


def main(*additions: str) -> None:
    new = {text: both for name in additions for text, both in json.loads(Path(name).read_bytes()).items()}
    phrases = {area: set(messages(area)) for area in AREAS}
    missing: dict[MessageId, None] = {}
    for index, lang in enumerate(TRANSLATED):
        known = {_singular(message.id): message.string for message in merged(LOCALE / lang)}
        known |= {text: both[index] for text, both in new.items()}
        for area in AREAS:
            missing |= dict.fromkeys(update(area, lang, phrases[area], known))
    for message in missing:
        print(json.dumps(message, ensure_ascii=False))


if __name__ == "__main__":
    main(*sys.argv[1:])
