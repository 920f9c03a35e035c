"""The statistics' choices live in the page's address, beside History's filters."""

from collections.abc import Mapping
from html import escape
from typing import NamedTuple
from urllib.parse import urlencode

import streamlit as st

from companion.history.filters import read_filters
from companion.history.season.seasons import Season, Seasons, find_seasons
from companion.storage.store import Store


class Chosen(NamedTuple):
    seasons: Seasons
    family: str
    # None if no play counts.
    season: Season | None


def chosen_season(store: Store, address: Mapping[str, str]) -> Chosen:
    """Return the game that the address names or, failing that, the one that was played last."""
    seasons = find_seasons(store, read_filters(address), with_computer=address.get("computer") == "yes")
    family = address.get("of", "")
    family = family if family in seasons.by_game else next(iter(seasons.by_game), "")
    return Chosen(seasons, family, seasons.by_game.get(family))


def address_of(path: str, **changes: str) -> str:
    """Return `path` with the page's own choices, ready for an attribute. An empty value takes one out."""
    query = {name: value for name, value in (st.query_params.to_dict() | changes).items() if value}
    return escape(f"{path}?{urlencode(query)}")


def link(content: str, style: str = "", *, is_current: bool = False, **changes: str) -> str:
    """Return a link that changes a choice. `static/statistics.js` follows it without loading the page."""
    current = ' aria-current="true"' * is_current
    return f'<a class="choice {style}" href="{address_of("/history", **changes)}"{current}>{content}</a>'


def choice(label: str, name: str, options: Mapping[str, str], current: str) -> str:
    links = (
        link(escape(text), "button", is_current=value == current, **{name: value})
        for value, text in options.items()
    )
    return f'<div class="row" role="group" aria-label="{escape(label)}">{"".join(links)}</div>'
