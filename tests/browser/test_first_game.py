from random import Random

import pytest
from playwright.sync_api import expect

from assets.words import _
from companion.table.learn.script import STEPS
from harness.lesson import finish_step, lesson_at, marked, step_of, tap_anything, tap_mark
from harness.tablet import TABLET

SMALL_PHONE = (375, 553)
SUBJECTS = {"line": ".stage .queue", "lab": "[data-stack=lab]"}


def test_the_marks_alone_lead_to_a_game_against_easy_and_leaving_keeps_the_place(new_tablet):
    phone = new_tablet(size=SMALL_PHONE, locale="el", reduced_motion="reduce")
    page = phone.page

    def learn():
        phone.visit("/").button(_("Learn").say("el")).tap()
        page.wait_for_url("**/table?*")
        phone.settle()

    learn()
    for number, step in enumerate(STEPS, 1):
        if number == 8:
            learn()
        assert step_of(phone) == number
        expect(page.locator(".guidance")).to_contain_text(step.words.say("el"))
        if step.about:
            expect(page.locator(SUBJECTS[step.about])).to_be_in_viewport(ratio=0.9, timeout=5000)
        assert phone.overflow()[0] == 0
        finish_step(phone)
    with page.expect_navigation():
        page.touchscreen.tap(*marked(phone))
    expect(phone.settle().page.locator(".seats .seat")).to_have_count(2)
    learn()
    assert step_of(phone) == 1


def test_the_marks_lead_on_from_each_wrong_turning(server, new_tablet):
    tablet = new_tablet(reduced_motion="reduce")
    wrong_taps = [
        (2, ['.stage .target.lit:not([data-at="1,0"])']),
        (2, [".prompt .tile-button[aria-pressed=false]", '.stage .target[data-at="1,0"]']),
        (7, ["[data-draw=red]", '[data-send="0"]']),
        (11, ["[data-stack=triage]"]),
        (15, ['[data-seat="2"]']),
        (16, ["[data-draw=grey]", '[data-hospital="2"] .lit']),
        (16, ["[data-draw=grey]", '[data-hospital="1"] .lit[data-at="1,-1"]']),
    ]
    for step, selectors in wrong_taps:
        tablet.switch_game(lesson_at(server.store, step))
        for selector in selectors:
            tablet.tap(tablet.page.locator(selector).first)
        assert finish_step(tablet) == step + 1


@pytest.mark.parametrize(("seed", "size"), [(1, TABLET), (2, SMALL_PHONE)])
def test_one_mark_leads_on_after_any_taps_and_reloads(server, new_tablet, seed, size):
    chance, tablet = Random(seed), new_tablet(size=size, reduced_motion="reduce")
    for step in chance.sample(range(1, len(STEPS)), 5):
        tablet.switch_game(lesson_at(server.store, step))
        for _tap in range(5):
            tap_mark(tablet) if chance.random() < 0.25 and step_of(tablet) else tap_anything(tablet, chance)
            marked(tablet)
        if chance.random() < 0.3:
            tablet.page.reload()
            tablet.settle()
        if step_of(tablet) != 0:
            finish_step(tablet)
