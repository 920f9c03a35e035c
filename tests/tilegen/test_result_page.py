from io import BytesIO

import pdfplumber
import pytest

from assets.words import LANGUAGES
from scoring.scorer import Tally
from scoring.scorers import SCORERS, find_scorer
from scoring.standings import standings
from tilegen.drawing.shapes import Art
from tilegen.drawing.style import Style
from tilegen.output.pdf import to_pdf
from tilegen.result import Result, result_page


def printed(game, names, lang="en", with_tiebreaks=4, **extras):
    scorer = find_scorer(game)
    tiebreaks = {column.key: 1 for column in scorer.columns if column.ties_only}
    tallies = [Tally(name, tiebreaks if seat < with_tiebreaks else {}) for seat, name in enumerate(names)]
    ranked = standings(scorer, [scorer.filled(tally) for tally in tallies])
    page = result_page(Result(scorer, ranked, "1 May 2026", **extras), Style(lang=lang))
    with pdfplumber.open(BytesIO(to_pdf([page], "Result"))) as pdf:
        (only,) = pdf.pages
        assert max(letter["bottom"] for letter in only.chars) < only.height
        return only.extract_text()


def test_names_stay_literal_and_a_missing_letter_is_explained():
    text = printed("quarantine", ["<b>=1+1</b>", "李"])
    assert "<b>=1+1</b> and ▯ share the win with 1 point." in text
    assert "U+674E" in text


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("game", SCORERS)
def test_the_fullest_result_fits_one_page(game, lang):
    names = [f"{letter * 9} " * 6 for letter in "WMOD"]
    extras = {"points_by_turn": [[0, -4, 30, 77]] * 4, "pictures": [Art(50, 90, [])] * 4}
    assert printed(game, names, lang, **extras).count("DDDDDDDDD") >= 12


@pytest.mark.parametrize("known", [1, 2])
def test_a_tiebreak_is_printed_only_where_it_compares_players(known):
    text = printed("quarantine", ["Ana", "Bo"], with_tiebreaks=known)
    assert ("Tiebreak. Tiles: Ana 1" in text) == (known == 2)
