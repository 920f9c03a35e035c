"""Answers the guided count on the touch screen, as a table that knows its true counts."""

from scoring.games.quarantine import QUARANTINE


def answer(tablet, tallies, scorer=QUARANTINE):
    """Answer each question, until there are none."""
    guide = tablet.page.locator(".score-guide")
    while guide.count():
        column, seat = scorer.column(guide.get_attribute("data-column")), guide.get_attribute("data-asked")
        if seat is None:
            raised = [name for name, counts in tallies if counts[column.key] == column.flag]
            for name in raised:
                tablet.tap(name)
            tablet.tap("That's all" if raised else "Nobody")
            continue
        _name, counts = tallies[int(seat)]
        count = str(counts[column.key])
        if not tablet.button(count).count():
            tablet.tap(guide.locator(".higher"))
        tablet.tap(count)
    return tablet


def name_the_winner(tablet, tallies, scorer=QUARANTINE):
    """Count, confirm, and break a tie for first place. Skipping the reveal is no tap that anybody needs."""
    answer(answer(tablet, tallies, scorer).tap("Name the winner"), tallies, scorer)
    tablet.button("Skip").evaluate_all("(all) => all[0]?.click()")
    return tablet.settle()
