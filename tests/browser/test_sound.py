"""Sounds, the spoken colour, and a phone that calls its player."""

from playwright.sync_api import expect

from harness.motion import NEXT_FRAME, made_elsewhere
from harness.tables import DRAWS, END_TURN, cube, game_in_play
from harness.tablet import PHONE

# Stands in for the device's voices and its motor, and counts the notes that are struck.
LISTEN = """{
    window.heard = { words: [], buzzes: 0, notes: 0 };
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [
        { name: "remote", lang: "en-US", localService: false, default: true },
        { name: "local", lang: "en-GB", localService: true },
    ];
    speechSynthesis.speak = ({ text, voice }) => text.trim() && heard.words.push(`${voice.name}: ${text}`);
    navigator.vibrate = () => ++heard.buzzes;
    OscillatorNode.prototype.start = new Proxy(OscillatorNode.prototype.start, {
        apply: (start, tone, when) => ++heard.notes && start.apply(tone, when),
    });
}"""
RENDER = """async () => {
    const { SOUNDS, strike } = await import("/bedside/static/sound/sounds.js");
    return Promise.all(Object.keys(SOUNDS).map(async (name) => {
        const context = new OfflineAudioContext(1, 2 * 22050, 22050);
        strike(context, name, 0);
        const levels = (await context.startRendering()).getChannelData(0).map(Math.abs);
        return [name, levels.reduce((a, b) => Math.max(a, b)), levels.findLastIndex(Boolean) / 22050];
    }));
}"""


def listening(tablet):
    tablet.context.add_init_script(LISTEN)
    return tablet


def heard(tablet):
    tablet.page.evaluate(NEXT_FRAME)
    return tablet.page.evaluate("heard")


def test_a_drawn_colour_is_spoken_once_by_a_local_voice_until_the_switch_is_off(server, tablet):
    page = listening(tablet).open_game(game_in_play(server)).page
    tablet.tap(cube(tablet, "red")).tap("Send to: Bence").tap(page.locator(".undo"))
    tablet.tap(cube(tablet, "grey")).tap(page.locator('[data-hospital="0"] .room[data-at="2,-1"]'))
    assert heard(tablet)["words"] == ["local: red", "local: grey"]
    page.wait_for_function("heard.notes > 0")

    tablet.tap(page.get_by_role("switch", name="Sound")).page.reload()
    expect(page.get_by_role("switch", name="Sound")).not_to_be_checked()
    assert heard(tablet.settle().tap(cube(tablet, "blue"))) == {"words": [], "buzzes": 0, "notes": 0}
    # No voice here speaks Hungarian.
    tablet.switch_game(game_in_play(server), "hu").tap(page.get_by_role("switch")).tap(cube(tablet, "red"))
    assert heard(tablet)["words"] == []
    for name, peak, seconds in page.evaluate(RENDER):
        assert 0.1 < peak < 0.7, name
        assert 0.05 < seconds < 1.5, name


def test_a_seats_phone_is_quiet_until_it_calls_its_player(server, new_tablet):
    game = game_in_play(server, *DRAWS[:3])
    phone = listening(new_tablet(size=PHONE)).open_game(game, "&join=1").tap("Bence")
    usual = phone.page.title()
    made_elsewhere(server, game, DRAWS[3], phone)
    assert heard(phone) == {"words": [], "buzzes": 0, "notes": 0}
    made_elsewhere(server, game, END_TURN, phone)
    expect(phone.page).to_have_title("Your turn!")
    assert heard(phone)["notes"] > 0
    assert heard(phone.settle().tap(cube(phone, "red")))["buzzes"] == 1
    made_elsewhere(server, game, {"do": "set-turn", "seat": 2}, phone)
    expect(phone.page).to_have_title(usual)
