import pytest

from assets.words import LANGUAGES
from tilegen.drawing.style import PAPERS, Style
from tilegen.drawing.text import texts, warnings
from tilegen.kit import sections
from tilegen.kits import find_kit
from tilegen.order import Order


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("paper", PAPERS)
def test_each_aid_is_one_page_with_all_of_its_words(paper, lang):
    aids = sections(find_kit("pandemic"), Order(Style(paper, lang)))
    assert [(aid.key, len(aid.pages)) for aid in aids] == [("summary", 1), ("lab", 1), ("score-pad", 1)]
    pages = [aid.pages[0] for aid in aids]
    assert warnings(pages) == []
    assert min(text.points for text in texts(pages)) >= 8
