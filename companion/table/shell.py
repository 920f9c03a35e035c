"""What every host puts round the scripts: a home-screen app, and a sentence for too old a browser."""

from assets.words import _

TOO_OLD = _(
    "Bedside can't start in this browser. It needs Safari 16.4 (iPadOS or iOS 16.4), Chrome 111 or "
    "Firefox 121, or a later one, with JavaScript on. Update this device, or use another."
)


def app_manifest(scope: str, icon: str, query: str = "") -> dict[str, object]:
    return {
        "name": "Bedside",
        "start_url": scope + query,
        "scope": scope,
        "display": "standalone",
        "background_color": "#f5efe1",
        "theme_color": "#0b6b70",
        "icons": [{"src": icon, "sizes": "512x512", "type": "image/png", "purpose": "any maskable"}],
    }
