"""The Connect a tablet page."""

import segno
import streamlit as st

from companion.app.host import served
from companion.app.language import t


def page() -> None:
    st.title(t("Connect a tablet"), anchor=False)
    code, advice = st.columns([2, 3], gap="large")
    with code:
        if served().key is None:
            st.info(
                t("Bedside is serving only this computer. Stop it with Ctrl+C, and start it again like this:")
            )
            st.code("python run.py --lan", language=None)
            st.caption(t("If you installed Bedside, the command is `bedside play --lan`. Your games stay."))
        else:
            _invitation()
    with advice:
        _advice()


def _invitation() -> None:
    serving = served()
    urls = serving.tablet_urls()
    if not urls:
        st.warning(t("This computer isn't on a network, so no tablet can reach it yet."))
        return
    url = urls[0] if len(urls) == 1 else st.radio(t("If one address fails, try the next"), urls)
    picture = segno.make_qr(url).svg_data_uri(scale=8, light="white")
    st.html(f'<img src="{picture}" alt="{t("QR code")}" style="max-width: 100%">')
    st.write(t("Scan this with the tablet's camera, or type the address."))
    st.code(url, language=None, wrap_lines=True)
    with st.popover(t("Change the key")):
        st.write(t("Every other device will have to scan the new code. No game is lost."))
        if st.button(t("Change it now"), type="primary"):
            serving.change_key()
            # This device keeps its place by coming back with the new key.
            st.html(
                f'<script>location.replace("/connect?key={serving.key}")</script>',
                unsafe_allow_javascript=True,
            )


def _advice() -> None:
    for trouble, remedy in (
        (
            t("The page doesn't load"),
            t(
                "The computer's firewall may be in the way. On Windows, allow Python on private networks and "
                "mark your Wi-Fi as private. On a Mac, allow Python under System Settings, Network, "
                "Firewall. On Linux, open port {port}.",
                port=served().port,
            ),
        ),
        (
            t("Guest, hotel or café Wi-Fi"),
            t(
                "Such networks keep devices apart. Put both on the main network, or on a phone's hotspot. "
                "Turn a VPN off. Bedside needs no internet."
            ),
        ),
        (
            t("The laptop falls asleep"),
            t(
                "Keep it plugged in with the lid open, and turn sleep off for the evening. If it does sleep, "
                "wake it: the tablet keeps its taps and catches up."
            ),
        ),
        (
            t("The tablet's screen goes dark"),
            t(
                "On a home network a browser may not keep the screen on. On an iPad, set Settings, Display & "
                "Brightness, Auto-Lock to Never. On Android, lengthen Settings, Display, Screen timeout."
            ),
        ),
    ):
        st.markdown(f"**{trouble}**  \n{remedy}")
