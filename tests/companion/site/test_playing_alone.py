"""The computer player in the tablet edition's worker."""

import re

from playwright.sync_api import expect


def test_it_takes_its_turn_and_gives_a_hint(own_tablet):
    tablet = own_tablet.visit()
    tablet.page.evaluate("localStorage['bedside /club/bedside/ computer-pace'] = 0")
    tablet.button("Play alone").click()
    tablet.page.locator("[data-level=expert]").click()
    tablet.page.wait_for_url(re.compile("#/table"))
    tablet.settle().tap(tablet.page.locator("button.layout").first)
    expect(tablet.button("Draw")).to_be_visible()
    while tablet.settle().page.locator("button.draw.primary").count():
        tablet.tap("Draw")
    tablet.tap("End turn")
    expect(tablet.button("Hint")).to_be_visible()
    tablet.settle().tap("The computer's steps")
    expect(tablet.page.locator(".computer-steps strong").last).to_have_text("Ends the turn")
    tablet.tap("Close").tap("Hint")
    expect(tablet.page.locator(".prompt")).to_contain_text(re.compile("You |Draw a cube"))
