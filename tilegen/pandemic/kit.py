"""What `bedside print --game pandemic` makes."""

from assets.words import _
from tilegen.kit import Kit, Part
from tilegen.pandemic.summary import lab_summary, turn_summary
from tilegen.pandemic.team_sheet import team_sheet

KIT = Kit(
    _("Pandemic"),
    {
        "summary": Part(_("Turn summary"), lambda order: turn_summary(order.style)),
        "lab": Part(_("Lab summary"), lambda order: lab_summary(order.style)),
        "score-pad": Part(_("Team score sheet"), lambda order: team_sheet(order.style)),
    },
)
