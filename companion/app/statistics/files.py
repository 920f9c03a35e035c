"""What the statistics link to: the printed standings, and pictures of rooms and hospitals."""

from collections.abc import Mapping
from functools import lru_cache

from assets.errors import Problem
from assets.quarantine.tileset import tile_set
from assets.words import Phrase, _, n_
from companion.history.filters import Filters, read_filters
from companion.storage.store import Store
from companion.table.calls import Call, Reply
from companion.table.score.downloads import confirmed_position
from companion.table.screens import find_screen
from tilegen.drawing.shapes import Art, Page
from tilegen.drawing.style import Style, usual_paper


def standings_pdf(address: Mapping[str, str], store: Store, call: Call) -> Reply:
    from companion.app.statistics.address import chosen_season
    from companion.history.season.ratings import START
    from companion.history.season.seasons import season_looks
    from tilegen.output.pdf import to_pdf
    from tilegen.standings import MOST_PLAYERS, Entry, standings_page

    _seasons, family, season = chosen_season(store, address)
    if not season or not season.standings:
        raise Problem(_("No finished game with named players matches."))
    lang, lines = call.query.lang, season.standings[:MOST_PLAYERS]
    looks = season_looks(store, family, lines)
    entries = [
        Entry(
            *(one.rank, one.name, looks[one.key], one.plays, one.wins, one.average, one.best),
            one.rating,
            one.is_provisional,
        )
        for one in lines
    ]
    facts = [*_described(read_filters(address), lang), n_("{n} play", "{n} plays", len(season.plays))]
    if address.get("computer") == "yes":
        facts.append(_("With games against the computer"))
    notes = []
    if any(one.rating is not None for one in lines):
        notes.append(_("Everybody's rating starts at {n}.", n=START))
    if any(one.is_provisional for one in lines):
        notes.append(_("A rating with ? is provisional: it rests on few plays."))
    if left_out := len(season.standings) - len(lines):
        notes.append(_("Players not shown: {n}.", n=left_out))
    style = Style(usual_paper(call.query.locale), lang)
    page = standings_page(style, season.plays[0].title, facts, entries, notes)
    pdf = to_pdf([page], style.say(_("Standings")), lang)
    return Reply(pdf, media_type="application/pdf", file_name=f"{family}-standings.pdf")


def hospital_svg(store: Store, call: Call) -> Reply:
    """Draw the hospital of the seat that `at` names."""
    with store.open(call.game) as log:
        screen, position = find_screen(log.game.id), confirmed_position(log)
    pictures = screen.portraits(position.play, Style()) if screen else ()
    if call.query.at not in range(len(pictures)):
        raise Problem(_("The game has no such player."))
    return _svg(pictures[call.query.at or 0])


def room_svg(_store: Store, call: Call) -> Reply:
    from tilegen.quarantine.plan import hospital

    tiles, room = tile_set(), call.query.rooms
    if room not in tiles:
        raise Problem(_("There is no such room."))
    return _svg(hospital([(room, (0, 0), tiles[room].doors)], tiles, Style()))


@lru_cache(maxsize=64)
def _svg(art: Art) -> Reply:
    from tilegen.output.svg import to_svg

    return Reply(to_svg(Page(art)), media_type="image/svg+xml")


def _described(filters: Filters, lang: str) -> list[Phrase | str]:
    from babel.dates import format_date

    since, until = (day and format_date(day, "long", lang) for day in filters[:2])
    periods: dict[tuple[bool, bool], Phrase | str] = {
        (True, True): f"{since} – {until}",
        (True, False): _("From {day}", day=since),
        (False, True): _("Until {day}", day=until),
        (False, False): _("All time"),
    }
    facts = [periods[bool(since), bool(until)], filters.place]
    if filters.players:
        facts.append(n_("{n} player", "{n} players", filters.players))
    if filters.who:
        facts.append(_("With {names}", names=filters.who))
    return [fact for fact in facts if fact]
