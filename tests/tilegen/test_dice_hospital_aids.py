import pytest

from assets.words import LANGUAGES
from tilegen.drawing.style import PAPERS, Style
from tilegen.drawing.text import texts, warnings
from tilegen.kit import sections
from tilegen.kits import find_kit
from tilegen.order import Order


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_aid_is_one_page_with_the_scoring_table_and_nothing_cut_short(paper, lang):
    parts = sections(find_kit("dice-hospital"), Order(Style(paper, lang)))
    assert [(part.key, len(part.pages)) for part in parts] == [("summary", 1), ("score-pad", 1)]
    for part in parts:
        assert warnings(part.pages) == []
        assert "1 3 5 7 9 11 14 17 21 25 30 35" in " ".join(text.text for text in texts(part.pages))
