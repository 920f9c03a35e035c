"""The History page's tables of players and rooms. Their charts are plain HTML, so they are there at once."""

from collections.abc import Iterable, Sequence
from html import escape
from statistics import fmean

import streamlit as st
from babel.numbers import format_decimal

from assets.words import say
from companion.app.host import served
from companion.app.language import language, plain, t, tn
from companion.games.shelf import find_game
from companion.storage.history import Play, finished_plays
from companion.storage.history_statistics import Career, careers, trades

MOST_ROWS = 50
RECENT_PLAYS = 20


def show_players() -> None:
    plays = _one_game([play for play in finished_plays(served().store) if play.standings])
    if not plays:
        st.info(t("Statistics begin with the first finished game."))
        return
    everyone = careers(plays)
    head = [t("Player"), t("Plays"), t("Wins"), t("Win rate"), t("Average"), t("Best")]
    rows = (
        [
            escape(career.name),
            len(career.results),
            career.wins,
            _share(career.wins, len(career.results)),
            _mean(career.points),
            max(career.points),
        ]
        for career in list(everyone.values())[:MOST_ROWS]
    )
    st.html(_table(head, rows, "players"))
    key = st.selectbox(
        t("A closer look at"),
        everyone,
        format_func=lambda key: everyone[key].name,
        filter_mode=None,
        width=320,
    )
    rivals, recent = st.columns(2, gap="large")
    with rivals:
        st.subheader(t("Head to head"), anchor=False)
        st.html(_head_to_head(key, everyone))
    with recent:
        st.subheader(t("Latest scores"), anchor=False)
        st.html(_latest(everyone[key]))
        st.caption(t("Oldest on the left. Wins are the solid bars."))


def show_rooms() -> None:
    plays = _one_game([play for play in finished_plays(served().store) if play.purchases])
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
            _bar(trade.bought / found[0].bought, str(trade.bought)),
            _mean(trade.prices),
            _share(trade.owners_wins, len(trade.owners_points)),
            _mean(trade.owners_points),
        ]
        for trade in found[:MOST_ROWS]
    )
    st.html(_table(head, rows, "rooms"))
    st.caption(
        tn(
            "From {n} tracked game. Prices are in cubes.",
            "From {n} tracked games. Prices are in cubes.",
            len(plays),
        )
    )


def _one_game(plays: Sequence[Play]) -> list[Play]:
    """Points in different games don't compare, so ask which, if there are several."""
    kinds = {play.kind: play for play in plays}.values()
    titles = {play.family: plain(play.title) for play in kinds}
    chosen = next(iter(titles), None)
    if len(titles) > 1:
        chosen = st.pills(
            t("Game"),
            titles,
            format_func=titles.__getitem__,
            default=chosen,
            required=True,
            label_visibility="collapsed",
        )
    wanted = {play.kind for play in kinds if play.family == chosen}
    return [play for play in plays if play.kind in wanted]


def _head_to_head(key: str, everyone: dict[str, Career]) -> str:
    meetings = sorted(everyone[key].meetings.items(), key=lambda entry: -entry[1].total())[:MOST_ROWS]
    rows = (
        [escape(everyone[rival].name), _bar(met[1] / met.total(), str(met[1])), met[0], met[-1]]
        for rival, met in meetings
        if rival != key
    )
    return _table([t("Against"), t("Ahead"), t("Level"), t("Behind")], rows, "rivals")


def _latest(career: Career) -> str:
    results = [(points, won) for points, won in career.results if points is not None][:RECENT_PLAYS][::-1]
    top = max(1, *(points for points, _won in results))
    bars = (
        f'<li>{points}<i class="{"won" * won}" style="height: {max(0, points) / top * 0.85:.0%}"></i></li>'
        for points, won in results
    )
    return f'<ol class="latest">{"".join(bars)}</ol>'


def _table(head: Sequence[str], rows: Iterable[Sequence[object]], name: str) -> str:
    """The cells of `rows` are HTML."""
    top = "".join(f'<th scope="col">{escape(label)}</th>' for label in head)
    body = "".join(
        f'<tr><th scope="row">{first}</th>{"".join(f"<td>{cell}</td>" for cell in rest)}</tr>'
        for first, *rest in rows
    )
    return f'<table class="figures {name}"><thead><tr>{top}</tr></thead><tbody>{body}</tbody></table>'


def _bar(share: float, text: str) -> str:
    return f'<div class="bar"><span>{text}</span><div><i style="width: {share:.0%}"></i></div></div>'


def _share(part: int, whole: int) -> str:
    return _bar(part / whole, f"{part / whole:.0%}") if whole else "–"


def _mean(numbers: Sequence[int]) -> str:
    return format_decimal(fmean(numbers), "0.0", language()) if numbers else "–"
