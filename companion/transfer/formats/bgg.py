"""BoardGameGeek's plays, as its XML API 2 gives them. A file may hold several pages, one after another."""

import re
from collections.abc import Iterator
from datetime import date, datetime
from xml.etree.ElementTree import Element

import msgspec
from defusedxml.ElementTree import ParseError, fromstring

from assets.errors import Problem, in_file
from assets.files import MEGABYTE
from assets.printable import quoted
from assets.words import Phrase, _, labelled, n_
from companion.storage.dates import on_day
from companion.transfer.contents import Contents
from companion.transfer.formats.logged import Entry, Logbook, Logged, made_id, whole_number, without_twins
from companion.transfer.formats.titles import epidemics_in, family_called, is_lab

LARGEST_FILE = 10 * MEGABYTE
MOST_TAGS = 150_000
# BoardGameGeek's own limit on the plays of one entry.
MOST_REPEATS = 100
_DECLARATION = re.compile(r"<\?xml[^>]{0,200}>")
# One field serves for a colour, a team and a role.
_NO_ROLE = re.compile(
    r"\d*|team.*|((light|dark) ?)?"
    r"(red|blue|green|yellow|black|white|orange|pink|purple|brown|gr[ae]y|teal|cyan)"
)


def read_bgg(text: str, contents: Contents) -> None:
    pages = _pages(text)
    # Each page has the latest play first.
    plays = [play for page in reversed(pages) for play in reversed(page.findall("play"))]
    contents.entries = {play.get("id") or str(at) for at, play in enumerate(plays)}
    contents.total = max(whole_number(page.get("total")) for page in pages)
    book = Logbook(contents, "bgg", pages[0].get("username", "").casefold())
    for logged in without_twins([logged for play in plays for logged in _logged(play, contents)]):
        book.add(logged)


def id_from_bgg(number: int, day: date, family: str) -> str:
    """Return the id that a play gets if it first comes from BoardGameGeek."""
    return made_id("bgg", msgspec.json.encode(f"{number} {day} {family}"))


def _pages(text: str) -> list[Element]:
    if text.count("<") > MOST_TAGS:
        raise Problem(_("The XML has more than {n} tags.", n=MOST_TAGS))
    if "<plays" not in text or "<!DOCTYPE" in text or "<html" in text[:1000]:
        raise Problem(_why_no_plays(text[:5000].casefold()))
    try:
        # A browser that shows XML puts a sentence above it, which gets copied too.
        root: Element = fromstring(f"<pages>{_DECLARATION.sub('', text)}</pages>", forbid_dtd=True)
    except (ParseError, ValueError) as error:
        line = getattr(error, "position", (1,))[0]
        cause = _(
            "This isn't valid XML: it is damaged or cut short at line {line}. Save it again.", line=line
        )
        raise Problem(cause) from error
    if not (pages := root.findall("plays")):
        raise Problem(_why_no_plays(""))
    if "unauthorized" in (
        between := " ".join([root.text or "", *(one.tail or "" for one in root)]).casefold()
    ):
        raise Problem(_why_no_plays(between))
    return pages


def _why_no_plays(text: str) -> Phrase:
    if not text.strip() or "unauthorized" in text or "using_the_xml_api" in text:
        return _(
            "This has no plays: BoardGameGeek refuses to give them without a token. Bring them into BG Stats "
            "and import its export, or download them with a token from boardgamegeek.com/using_the_xml_api."
        )
    if "rate limit" in text or "try again later" in text:
        return _("This has no plays: BoardGameGeek was busy, and said to try again later.")
    if "invalid object or user" in text or "invalid username" in text:
        return _("This has no plays: BoardGameGeek doesn't know that username.")
    return _("This isn't BoardGameGeek's list of plays. Save that as XML, not as a web page.")


def _logged(play: Element, contents: Contents) -> Iterator[Logged]:
    item = play.find("item")
    title, game_id = ("", 0) if item is None else (item.get("name", ""), whole_number(item.get("objectid")))
    repeats = min(max(1, whole_number(play.get("quantity"))), MOST_REPEATS)
    if not (family := family_called(title, game_id)):
        contents.others += repeats
        return
    day, number, comments = play.get("date", "").strip(), play.get("id", ""), play.findtext("comments", "")
    where, players = _("Play {n}", n=quoted(number or day)), play.findall("players/player")
    if all(whole_number(player.get("startposition")) for player in players):
        players.sort(key=lambda player: whole_number(player.get("startposition")))
    with in_file(where):
        ended = _date(day)
    logged = Logged(
        family,
        [_entry(player, family) for player in players],
        ended,
        where,
        name=number and f"{number} {day} {family}",
        keys=[f"bgg:{number}"] if number.isascii() and number.isdecimal() and len(number) < 20 else [],
        minutes=whole_number(play.get("length")),
        place=play.get("location", ""),
        note=comments,
        counted=not (whole_number(play.get("incomplete")) or whole_number(play.get("nowinstats"))),
        epidemics=epidemics_in("", comments) if family == "pandemic" else None,
        is_expansion=is_lab(title, game_id),
    )
    yield logged
    for repeat in range(1, repeats):
        yield logged._replace(
            entries=[Entry(entry.name, username=entry.username) for entry in logged.entries],
            name=logged.name and f"{logged.name} {repeat}",
            keys=[f"{key}.{repeat}" for key in logged.keys],
            minutes=0,
        )
    if repeats > 1 and players:
        cause = n_(
            "It stands for {n} play. Only the first gets the result.",
            "It stands for {n} plays. Only the first gets the result.",
            repeats,
        )
        contents.remarks.append(labelled(where, cause))


def _entry(player: Element, family: str) -> Entry:
    username, won, colour = (
        player.get("username", "").strip(),
        player.get("win"),
        player.get("color", "").strip(),
    )
    name = player.get("name", "").strip() or username
    return Entry(
        "" if name.casefold() == "anonymous player" else name,
        player.get("score", ""),
        won.strip().lower() in ("1", "true") if won else None,
        role=colour if family == "pandemic" and not _NO_ROLE.fullmatch(colour.casefold()) else "",
        team=colour if colour.casefold().startswith("team") else "",
        username=username,
    )


def _date(text: str) -> datetime | None:
    if text in ("", "0000-00-00"):
        return None
    try:
        return on_day(date.fromisoformat(text))
    except ValueError as error:
        raise Problem(_("“{text}” isn't a date. Write it as year-month-day.", text=quoted(text))) from error
