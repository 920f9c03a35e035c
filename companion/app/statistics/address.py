"""Choices that are kept in the page's address, so that a reload or a sleeping tablet finds them again."""

from collections.abc import Mapping

import streamlit as st


def pills(label: str, name: str, options: Mapping[str, str]) -> str:
    st.pills(
        label,
        options,
        format_func=options.__getitem__,
        key=(key := _restored(name, options)),
        on_change=_keep,
        args=[name],
        required=True,
        label_visibility="collapsed",
    )
    return str(st.session_state[key])


def select(label: str, name: str, options: Mapping[str, str]) -> str:
    return st.selectbox(
        label,
        options,
        format_func=options.__getitem__,
        key=_restored(name, options),
        on_change=_keep,
        args=[name],
        filter_mode=None,
        width=320,
    )


def _restored(name: str, options: Mapping[str, str]) -> str:
    """The key of a widget that shows what the address says, or else the first option."""
    wanted = st.query_params.get(name)
    st.session_state[f"history-{name}"] = wanted if wanted in options else next(iter(options))
    return f"history-{name}"


def _keep(name: str) -> None:
    st.query_params[name] = st.session_state[f"history-{name}"]
