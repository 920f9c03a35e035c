"""History's Players and Rooms tabs."""

from collections.abc import Sequence
from html import escape

import streamlit as st

from assets.words import say
from companion.app.host import served
from companion.app.language import language, plain, t, tn
from companion.app.statistics.address import pills, select
from companion.app.statistics.cooperation import show_cooperation
from companion.app.statistics.figures import MOST_ROWS, bar, mean, rate, table
from companion.games.registry import TEAM_GAMES, find_game
from companion.history.plays import Play, finished_plays
from companion.history.statistics import Career, admitted, careers, trades

RECENT_PLAYS = 20


def show_players() -> None:
    decided = [play for play in _counted() if play.won is not None or _has_a_result(play)]
    if not (plays := _one_game(decided)):
        st.info(t("Statistics begin with the first finished game."))
    elif plays[0].won is not None:
        show_cooperation(plays)
    elif everyone := careers(plays):
        _show_careers(everyone)
    else:
        st.info(t("Stand-ins such as “Player 1” and teams aren't counted. Name them with Edit under Games."))


def _counted() -> list[Play]:
    plays, with_computer = finished_plays(served().store), False
    if any(any(play.computers) for play in plays):
        choices = {"no": t("People only"), "yes": t("With games against the computer")}
        with_computer = pills(t("Games to count"), "computer", choices) == "yes"
    return admitted(plays, with_computer=with_computer)


def _has_a_result(play: Play) -> bool:
    """Whether each player is known to have won or not. That holds for a play that nobody won, too."""
    known = {seat.has_won is not None for seat in play.seats}
    return play.kind not in TEAM_GAMES and known == {True}


def _show_careers(everyone: dict[str, Career]) -> None:
    head = [t("Player"), t("Plays"), t("Wins"), t("Win rate"), t("Average"), t("Best")]
    rows = (
        [
            escape(career.name),
            len(career.results),
            career.wins,
            rate(career.wins, len(career.results)),
            mean(career.points),
            max(career.points, default="–"),
        ]
        for career in list(everyone.values())[:MOST_ROWS]
    )
    st.html(table(head, rows, "players"))
    key = select(t("A closer look at"), "player", {key: career.name for key, career in everyone.items()})
    rivals, recent = st.columns(2, gap="large")
    with rivals:
        st.subheader(t("Head to head"), anchor=False)
        st.html(_head_to_head(key, everyone))
    if not everyone[key].points:
        return
    with recent:
        st.subheader(t("Latest scores"), anchor=False)
        st.html(_latest(everyone[key]))
        st.caption(t("Oldest on the left. Wins are the solid bars."))


def show_rooms() -> None:
    plays = _one_game([play for play in _counted() if play.purchases])
    if not plays:
        st.info(t("Rooms are counted from tracked games. None has been finished yet."))
        return
    found = trades(plays)
    head = [
        t("Room"),
        t("Times bought"),
        t("Average price"),
        t("Owners' win rate"),
        t("Owners' average score"),
    ]
    rows = (
        [
            escape(say(find_game(trade.kind).item_name(trade.item), language())),
            bar(trade.bought / found[0].bought, str(trade.bought)),
            mean(trade.prices),
            rate(trade.owners_wins, len(trade.owners_points)),
            mean(trade.owners_points),
        ]
        for trade in found[:MOST_ROWS]
    )
    st.html(table(head, rows, "rooms"))
    st.caption(
        tn(
            "From {n} tracked game. Prices are in cubes.",
            "From {n} tracked games. Prices are in cubes.",
            len(plays),
        )
    )


def _one_game(plays: Sequence[Play]) -> list[Play]:
    """Points in different games don't compare, so ask which, if there are several."""
    titles = {play.family: plain(play.title) for play in {play.kind: play for play in plays}.values()}
    chosen = pills(t("Game"), "of", titles) if len(titles) > 1 else next(iter(titles), None)
    return [play for play in plays if play.family == chosen]


def _head_to_head(key: str, everyone: dict[str, Career]) -> str:
    meetings = sorted(everyone[key].meetings.items(), key=lambda entry: -entry[1].total())[:MOST_ROWS]
    rows = (
        [escape(everyone[rival].name), bar(met[1] / met.total(), str(met[1])), met[0], met[-1]]
        for rival, met in meetings
        if rival != key
    )
    return table([t("Against"), t("Ahead"), t("Level"), t("Behind")], rows, "rivals")


def _latest(career: Career) -> str:
    results = [(points, won) for points, won in career.results if points is not None][:RECENT_PLAYS][::-1]
    top = max(1, *(points for points, _won in results))
    bars = (
        f'<li>{points}<i class="{"won" * won}" style="height: {max(0, points) / top * 0.85:.0%}"></i></li>'
        for points, won in results
    )
    return f'<ol class="latest">{"".join(bars)}</ol>'
