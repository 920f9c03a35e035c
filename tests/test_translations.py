"""Every phrase in the source has its Greek and its Hungarian."""

import re
from collections import defaultdict
from shutil import copytree, ignore_patterns

import pytest
from babel.messages.pofile import read_po

from assets.catalogue import LOCALE, compiled, merged
from assets.words import _, n_, say
from tools.translations import AREAS, TRANSLATED, messages

PHRASES = {area: set(messages(area)) for area in AREAS}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(texts):
    return {name for text in forms(texts) for name in re.findall(r"\{(\w+)\}", text)}


def area_catalogue(lang, area):
    with (LOCALE / lang / f"{area}.po").open("rb") as file:
        return [message for message in read_po(file) if message.id]


@pytest.mark.parametrize("lang", TRANSLATED)
@pytest.mark.parametrize("area", AREAS)
def test_each_catalogue_has_just_its_areas_phrases_with_their_placeholders(area, lang):
    found = area_catalogue(lang, area)
    assert {message.id for message in found} == PHRASES[area]
    for message in found:
        assert len(forms(message.string)) == len(forms(message.id)), message.id
        assert all(forms(message.string)), message.id
        assert placeholders(message.string) == placeholders(message.id), message.id


@pytest.mark.parametrize("lang", TRANSLATED)
def test_a_phrase_that_two_areas_share_has_one_translation(lang):
    wordings = defaultdict(set)
    for area in AREAS:
        for message in area_catalogue(lang, area):
            wordings[forms(message.id)[0]].add(message.string)
    assert {text: found for text, found in wordings.items() if len(found) > 1} == {}
    assert len(merged(LOCALE / lang)) == len(wordings)


def test_facts_are_worded_in_the_readers_language_and_never_read_as_placeholders():
    assert say([_("red"), _("blue"), "{x}"], "hu") == "piros, kék és {x}"
    assert [n_("{n} move", "{n} moves", n).say("el") for n in (1, 2)] == ["1 κίνηση", "2 κινήσεις"]


@pytest.fixture
def hungarian(tmp_path):
    return copytree(LOCALE / "hu", tmp_path / "hu", ignore=ignore_patterns("__pycache__"))


def test_a_changed_translation_is_compiled_again(hungarian):
    assert compiled(hungarian).gettext("red") == "piros"
    for path in hungarian.glob("*.po"):
        path.write_bytes(path.read_bytes().replace(b'"piros"', b'"voros"'))
    assert compiled(hungarian).gettext("red") == "voros"


@pytest.mark.parametrize("left", [0, 30, -1])
def test_a_compiled_catalogue_that_was_cut_short_is_made_again(hungarian, left):
    compiled(hungarian)
    [kept] = hungarian.glob("__pycache__/*.mo")
    size = kept.stat().st_size
    kept.write_bytes(kept.read_bytes()[:left])
    assert compiled(hungarian).gettext("red") == "piros"
    assert kept.stat().st_size == size


def test_translations_work_where_nothing_can_be_kept(hungarian):
    (hungarian / "__pycache__").touch()
    assert compiled(hungarian).gettext("red") == "piros"
