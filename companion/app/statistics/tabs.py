"""History's Players and Rooms tabs."""

from collections.abc import Mapping
from html import escape

import streamlit as st

from assets.words import say
from companion.app.host import served
from companion.app.language import language, t
from companion.app.statistics.address import choice, chosen_season
from companion.app.statistics.cooperation import campaign_card, cooperation_cards
from companion.app.statistics.figures import MOST_ROWS
from companion.app.statistics.player import player_page
from companion.app.statistics.rooms import count_tracked, rooms_card
from companion.app.statistics.standings import charts, standings_card
from companion.history.filters import NO_FILTERS, read_filters
from companion.history.season.seasons import Season, Seasons, season_looks


def show_players() -> None:
    store, address = served().store, st.query_params.to_dict()
    seasons, family, season = chosen_season(store, address)
    choices = _choices(seasons, seasons.by_game, family)
    if not season:
        return _show(choices, _nothing(t("Statistics begin with the first finished game.")))
    own = next((line for line in season.standings if line.key == address.get("player")), None)
    looks = season_looks(store, family, [*season.standings[:MOST_ROWS], *filter(None, [own])])
    if season.plays[0].won is not None:
        players = standings_card(season, looks) if season.standings else ""
        return _show(choices, campaign_card(season), players, cooperation_cards(season))
    if own:
        return _show(choices, player_page(season, own, looks))
    if season.standings:
        return _show(choices, standings_card(season, looks), charts(season, looks))
    why = t("Stand-ins such as “Player 1” and teams aren't counted. Name them with Edit under Games.")
    return _show(choices, _empty(why))


def show_rooms() -> None:
    seasons, family, _season = chosen_season(served().store, st.query_params.to_dict())
    tracked = {game: season for game, season in seasons.by_game.items() if season.figures(count_tracked)}
    family = family if family in tracked else next(iter(tracked), "")
    nothing = _nothing(t("Rooms are counted from tracked games. None has been finished yet."))
    _show(_choices(seasons, tracked, family), rooms_card(tracked[family]) if tracked else nothing)


def _show(choices: str, *cards: str) -> None:
    content = f'{choices}<div class="cards">{"".join(cards)}</div>'
    st.html(f'<div class="bedside inline season" lang="{language()}">{content}</div>')


def _choices(seasons: Seasons, games: Mapping[str, Season], family: str) -> str:
    choices = ""
    if len(games) > 1:
        titles = {game: say(games[game].plays[0].title, language()) for game in sorted(games, reverse=True)}
        choices += choice(t("Game"), "of", titles, family)
    if seasons.has_computer:
        options = {"": t("People only"), "yes": t("With games against the computer")}
        choices += choice(
            t("Games to count"), "computer", options, "yes" * (st.query_params.get("computer") == "yes")
        )
    return f'<div class="choices">{choices}</div>' if choices else ""


def _nothing(why: str) -> str:
    is_filtered = read_filters(st.query_params.to_dict()) != NO_FILTERS
    return _empty(t("No game that counts here matches these filters.") if is_filtered else why)


def _empty(why: str) -> str:
    return f'<p class="card wide empty">{escape(why)}</p>'
