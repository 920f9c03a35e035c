"""BoardGameGeek's plays, as its XML API 2 gives them."""

from datetime import date, datetime
from xml.etree.ElementTree import Element

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import ParseError, fromstring

from assets.errors import Problem, in_file
from assets.files import MEGABYTE
from assets.printable import quoted
from assets.words import Phrase, _, labelled, n_
from companion.storage.dates import on_day
from companion.transfer.formats.logged import Entry, Found, Logged, family_called, is_lab, whole_number

LARGEST_FILE = 5 * MEGABYTE
MOST_TAGS = 150_000
# BoardGameGeek's own limit on the plays of one entry.
MOST_REPEATS = 100


def read_bgg(text: str) -> Found:
    root, found = _root(text), Found("bgg")
    plays = [(play, play.find("item")) for play in root.findall("play")]
    games = [(play, {} if item is None else item.attrib) for play, item in plays]
    families = [family_called(item.get("name", ""), item.get("objectid")) for _play, item in games]
    pandemic_days = {
        play.get("date")
        for (play, _item), family in zip(games, families, strict=True)
        if family == "pandemic"
    }
    # The file has the latest first.
    for (play, item), family in reversed(list(zip(games, families, strict=True))):
        repeats = min(max(1, whole_number(play.get("quantity"))), MOST_REPEATS)
        # An expansion is mostly logged beside its game, as a play of its own.
        if not family and is_lab(item.get("name", "")) and play.get("date") not in pandemic_days:
            family = "pandemic"
        if family:
            _add(found, play, family, repeats)
        else:
            found.others += repeats
    if (total := whole_number(root.get("total"))) > len(plays):
        remark = _(
            "This page has {n} of {total} plays. Import the other pages too.", n=len(plays), total=total
        )
        found.remarks.append(remark)
    return found


def _root(text: str) -> Element:
    if text.count("<") > MOST_TAGS:
        raise Problem(_("The XML has more than {n} tags.", n=MOST_TAGS))
    try:
        # A browser that shows XML puts a sentence above it, which gets copied too.
        root: Element = fromstring(text[text.index("<") :], forbid_dtd=True)
    except DefusedXmlException as error:
        raise Problem(_not_plays()) from error
    except (ParseError, ValueError) as error:
        raise Problem(_("This isn't valid XML: {cause}.", cause=quoted(str(error), 100))) from error
    if root.tag != "plays":
        raise Problem(_not_plays())
    return root


def _not_plays() -> Phrase:
    return _("This isn't BoardGameGeek's list of plays. Save that as XML, not as a web page.")


def _add(found: Found, play: Element, family: str, repeats: int) -> None:
    day, number = play.get("date", "").strip(), play.get("id", "")
    where = _("Play {n}", n=quoted(number or day))
    players = play.findall("players/player")
    positions = [whole_number(player.get("startposition")) for player in players]
    if all(positions):
        players.sort(key=lambda player: whole_number(player.get("startposition")))
    with in_file(where):
        ended = _date(day)
    logged = Logged(
        family,
        [_entry(player) for player in players],
        ended,
        key=number and f"{number} {day} {family}",
        minutes=whole_number(play.get("length")),
        place=play.get("location", ""),
        note=play.findtext("comments", ""),
        counted=not (whole_number(play.get("incomplete")) or whole_number(play.get("nowinstats"))),
    )
    found.add(logged, where)
    for repeat in range(1, repeats):
        unknown = [Entry(entry.name) for entry in logged.entries]
        found.add(
            logged._replace(entries=unknown, key=logged.key and f"{logged.key} {repeat}", minutes=0), where
        )
    if repeats > 1 and players:
        cause = n_(
            "It stands for {n} play. Only the first gets the result.",
            "It stands for {n} plays. Only the first gets the result.",
            repeats,
        )
        found.remarks.append(labelled(where, cause))


def _entry(player: Element) -> Entry:
    name, won = player.get("name", "").strip() or player.get("username", ""), player.get("win")
    # One field serves for a colour, a team and a role.
    colour = player.get("color", "")
    return Entry(
        "" if name.casefold() == "anonymous player" else name,
        player.get("score", ""),
        won.strip().lower() in ("1", "true") if won else None,
        role=colour,
        team=colour if colour.casefold().startswith("team") else "",
    )


def _date(text: str) -> datetime | None:
    if text in ("", "0000-00-00"):
        return None
    try:
        return on_day(date.fromisoformat(text))
    except ValueError as error:
        raise Problem(_("“{text}” isn't a date. Write it as year-month-day.", text=quoted(text))) from error
