"""Roles, events and challenges, in our own words."""

from typing import Literal, NamedTuple, get_args

from assets.pandemic.world import COLOUR_NAMES, COLOURS, Colour
from assets.words import Phrase, _

Role = Literal[
    "medic", "quarantine-specialist", "scientist", "researcher", "operations-expert", "dispatcher",
    "contingency-planner", "field-director", "virologist", "local-liaison", "pilot", "epidemiologist",
    "field-operative", "other",
]  # fmt: skip
Challenge = Literal["lab", "mutation", "worldwide-panic", "virulent-strain", "team"]
MutationEvent = Literal["threatens", "spreads", "intensifies"]
StrainCard = Literal[
    "highly-contagious", "resistant-to-treatment", "chronic-effect", "complex-molecular-structure",
    "government-interference", "rate-effect", "slippery-slope", "hidden-pocket", "unacceptable-loss",
    "uncounted-populations",
]  # fmt: skip
Feat = Literal["cure", "eradication"]
AwardCard = Literal["first", "strain"] | Colour
Box = Literal["base", "in-the-lab", "on-the-brink"]
# By the number of epidemics.
LEVELS = {4: _("Introductory"), 5: _("Standard"), 6: _("Heroic"), 7: _("Legendary")}


class Card(NamedTuple):
    name: Phrase
    text: Phrase
    box: Box = "base"


ROLES: dict[Role, Card] = {
    "medic": Card(
        _("Medic"),
        _("Treating removes every cube of a colour. Cubes of a cured colour leave the Medic's city at once, "
          "and can't be placed there."),
    ),
    "quarantine-specialist": Card(
        _("Quarantine Specialist"),
        _("No cube is placed, and no outbreak starts, in their city or in any city linked to it."),
    ),
    "scientist": Card(_("Scientist"), _("Cures with one card fewer: 4, or 2 in the Lab challenge.")),
    "researcher": Card(
        _("Researcher"),
        _("May give any city card to a player in the same city, in the turn of either. In the Lab challenge: "
          "one free Sequence a turn, at a station."),
    ),
    "operations-expert": Card(
        _("Operations Expert"),
        _("Builds a station without a card. Once a turn, goes from a station to any city for any city card."),
    ),
    "dispatcher": Card(
        _("Dispatcher"),
        _("Moves other players' pawns with their consent, or any pawn to a city that has another pawn."),
    ),
    "contingency-planner": Card(
        _("Contingency Planner"),
        _("Takes a discarded event and stores it outside the hand, one at a time. Once played, it leaves "
          "the game. An event that is still in effect can't be taken."),
    ),
    "field-director": Card(
        _("Field Director"),
        _("May treat in a linked city. Once a turn, for free, moves a pawn that is in or next to their city "
          "one step (not the Pilot)."),
        "in-the-lab",
    ),
    "virologist": Card(
        _("Virologist"),
        _("Two cards of one colour stand in for one cure card, as often as wanted. As an action, discards a "
          "card to remove one cube of its colour anywhere."),
        "in-the-lab",
    ),
    "local-liaison": Card(
        _("Local Liaison"),
        _("Once a turn, as an action, gives a card of their city's colour to a player in any city of that "
          "colour. In the Lab challenge: one free Characterize or Test a turn, at a station."),
        "in-the-lab",
    ),
    "pilot": Card(
        _("Pilot"),
        _("Has none of the usual moves and can't build. As an action, flies up to 3 links with one "
          "passenger, whose powers act only on arrival."),
        "in-the-lab",
    ),
    "epidemiologist": Card(
        _("Epidemiologist"),
        _("Once a turn, for free, takes a city card from a player in the same city. In the Lab challenge: "
          "one free Process a turn, at a station."),
        "in-the-lab",
    ),
    "field-operative": Card(
        _("Field Operative"), _("Play it as its card says. Not for the Lab challenge."), "on-the-brink"
    ),
    "other": Card(
        _("Another role"),
        _("Play it as its card says, and enter what it changes as a treatment or a correction."),
        "on-the-brink",
    ),
}  # fmt: skip

EVENTS = {
    "airlift": Card(_("Airlift"), _("Move any pawn to any city.")),
    "government-grant": Card(
        _("Government Grant"),
        _("Build a station anywhere, without a card. In the Lab challenge, its player takes a free lab "
          "action wherever they are."),
    ),
    "one-quiet-night": Card(_("One Quiet Night"), _("The next infection step is skipped.")),
    "forecast": Card(_("Forecast"), _("Put the top six infection cards in any order.")),
    "resilient-population": Card(
        _("Resilient Population"),
        _("One city in the infection discards leaves the game. Also allowed just before an epidemic's "
          "reshuffle."),
    ),
    "infection-zone-ban": Card(
        _("Infection Zone Ban"),
        _("Until its player's next turn begins, outbreaks set off no chain reactions."),
        "in-the-lab",
    ),
    "improved-sanitation": Card(
        _("Improved Sanitation"),
        _("Until its player's next turn begins, each Treat removes one more cube."),
        "in-the-lab",
    ),
    "sequencing-breakthrough": Card(
        _("Sequencing Breakthrough"),
        _("The next cure needs one card fewer, but still its purple cities."),
        "in-the-lab",
    ),
}  # fmt: skip

CHALLENGES: dict[Challenge, Card] = {
    "lab": Card(_("Lab challenge"), _("Cures are worked out in the lab, from samples of treated cubes.")),
    "mutation": Card(_("Mutation"), _("A fifth disease, purple, with 12 cubes.")),
    "worldwide-panic": Card(
        _("Worldwide Panic"), _("A fifth disease, purple, with 24 cubes, on the board from the start.")
    ),
    "virulent-strain": Card(_("Virulent Strain"), _("Each epidemic makes one disease worse.")),
    "team": Card(_("Team game"), _("Teams of two save the world together, and compete for prestige.")),
}
ROLE_NAMES = {str(role): card.name for role, card in ROLES.items()}

MUTATION_EVENTS: dict[MutationEvent, Card] = {
    "threatens": Card(_("The Mutation Threatens"), _("3 purple cubes on the bottom infection card's city.")),
    "spreads": Card(
        _("The Mutation Spreads"), _("1 purple cube on the city of each of the bottom three infection cards.")
    ),
    "intensifies": Card(_("The Mutation Intensifies"), _("Every city with 2 purple cubes gets a third.")),
}

STRAIN_CARDS: dict[StrainCard, Card] = {
    "highly-contagious": Card(
        _("Highly Contagious"),
        _("A strain outbreak that is no chain reaction gives each linked city 2 cubes."),
    ),
    "resistant-to-treatment": Card(
        _("Resistant to Treatment"), _("Until the strain is cured, removing a cube takes 2 Treat actions.")
    ),
    "chronic-effect": Card(
        _("Chronic Effect"), _("An infection card gives 2 cubes to a strain city that has no strain cube.")
    ),
    "complex-molecular-structure": Card(
        _("Complex Molecular Structure"),
        _("The strain's cure needs one more card. For purple, that must be a city that holds purple."),
    ),
    "government-interference": Card(
        _("Government Interference"),
        _("A pawn leaves a city with strain cubes only after one of them is treated there."),
    ),
    "rate-effect": Card(
        _("Rate Effect"),
        _("Until the strain is eradicated, an infection step that draws a strain card draws one card more."),
    ),
    "slippery-slope": Card(_("Slippery Slope"), _("A strain outbreak counts twice.")),
    "hidden-pocket": Card(
        _("Hidden Pocket"),
        _("If the strain is eradicated, each of its cities in the infection discards gets a cube."),
    ),
    "unacceptable-loss": Card(_("Unacceptable Loss"), _("4 cubes of the strain's supply leave the game.")),
    "uncounted-populations": Card(
        _("Uncounted Populations"), _("Each city with exactly 1 strain cube gets another.")
    ),
}


def award_name(feat: Feat, card: AwardCard) -> Phrase:
    if card == "first":
        return _("First cure") if feat == "cure" else _("First eradication")
    what = _("Virulent Strain") if card == "strain" else COLOUR_NAMES[card]
    return _("Cure: {what}", what=what) if feat == "cure" else _("Eradication: {what}", what=what)


_AWARD_CARDS: tuple[AwardCard, ...] = ("first", *COLOURS, "strain")
AWARD_NAMES = {(feat, card): award_name(feat, card) for feat in get_args(Feat) for card in _AWARD_CARDS}
AWARDS = list(AWARD_NAMES.values())
