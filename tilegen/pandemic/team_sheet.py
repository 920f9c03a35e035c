"""A sheet for counting the teams' prestige by pencil."""

from assets.pandemic.cards import AWARDS
from assets.pandemic.summary import GOALS, PRESTIGE
from assets.words import _, detailed
from scoring.games.pandemic import LAST_PURPLE_CUBE, PANDEMIC
from tilegen.drawing.blocks import Strong
from tilegen.drawing.shapes import Page
from tilegen.drawing.style import Style
from tilegen.layout.document import Document, in_largest_type


def team_sheet(style: Style) -> list[Page]:
    teams = [_("Team {n}", n=n + 1) for n in range(PANDEMIC.most_players)]
    last_cube = detailed(_("Last purple cube"), LAST_PURPLE_CUBE)
    rows = [Strong(_("Players")), *AWARDS, last_cube, _("Goal card"), _("Bonus cards"), Strong(_("Total"))]

    def write(points: float) -> Document:
        document = Document(style, _("Team score sheet"), _("Pandemic"), points=points)
        document.paragraph(PRESTIGE)
        document.paragraph(_("Write in the values that are printed on your own cards."))
        body = [[row, *[""] * len(teams)] for row in rows]
        document.table([[_("Prestige"), *teams], *body], [5, *[2] * len(teams)], row_height=points * 0.85)
        document.heading(_("What a goal card may pay for"))
        document.table([GOALS, [""] * len(GOALS)], [1] * len(GOALS), row_height=points)
        return document

    return in_largest_type(write, 11)
