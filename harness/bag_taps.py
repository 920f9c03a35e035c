"""Plays Quarantine with the bag alone, on the touch screen."""

from scoring.games.quarantine import QUARANTINE


def name_the_winner(tablet, tallies):
    """Open the score form, and answer whatever it asks for."""
    counts = {f"{name}: {c.label}": (c, own[c.key]) for name, own in tallies for c in QUARANTINE.columns}
    pad = tablet.page.locator(".bedside dialog")
    tablet.tap("Finish and score").tap("Name the winner")
    while pad.count():
        column, count = counts[pad.get_attribute("aria-label")]
        tablet.tap(("no", "yes")[count] if column.flag else str(count))
