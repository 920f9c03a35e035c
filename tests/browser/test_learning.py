import re

import pypdfium2
from playwright.sync_api import expect

from harness.pages import from_menu
from harness.quarantine_taps import ready_game
from harness.tablet import PHONE


def test_a_refusal_leads_to_its_rule_and_back_and_tonights_rooms_print(server, tablet):
    setup, moves = ready_game(1, 3)[:2]
    page = tablet.open_game(server.store.create("quarantine", setup, moves[:3])).page
    tablet.tap("End turn").tap("See the rule")
    expect(page.locator(".cited h3")).to_be_in_viewport()
    expect(page.locator(".cited")).to_contain_text("draw")
    page.get_by_role("searchbox").fill("is it a tie?")
    expect(page.locator(".found .passage").first).to_contain_text("fewer tiles")
    expect(page.locator(".found mark").first).to_be_visible()
    page.get_by_role("searchbox").fill("<b>(")
    expect(page.locator(".found")).to_contain_text("The rules have no answer to “<b>(”")

    tablet.tap("Tonight's eight rooms")
    cards = page.locator(".room-cards .passage")
    expect(cards).to_have_count(8)
    expect(cards.last).to_be_in_viewport(ratio=1)
    with page.expect_download() as download:
        page.get_by_role("link", name="Print (PDF)").tap()
    (sheet,) = pypdfium2.PdfDocument(download.value.path())
    printed = sheet.get_textpage().get_text_range()
    assert all(name in printed for name in cards.locator("b").all_inner_texts())
    assert tablet.barriers() == []

    tablet.tap("Close").tap("Allow it anyway")
    expect(page.locator(".turn-banner")).to_contain_text(setup.players[1])


def test_the_rules_and_the_checklist_open_from_home(new_tablet):
    phone = new_tablet(size=PHONE).visit("/")
    from_menu(phone, "Rules")
    phone.page.wait_for_url("**/rules")
    phone.settle().tap("Set-up checklist").tap("2")
    first = phone.page.get_by_role("checkbox").first
    expect(first).to_contain_text(re.compile("one tile of each"))
    phone.tap(first)
    expect(first).to_be_checked()
