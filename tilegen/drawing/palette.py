"""Bedside's colours."""

INK = "#1d3044"
MUTED = "#566575"
RULE = "#b9c3cc"
WHITE = "#ffffff"
PAPER = "#f8f2e6"
TEAL = "#0e7f86"
ORANGE = "#ee7a24"
GOLD = "#f6c445"
SPECIAL = "#7b3f98"
GREY = "#737b85"


def mix(colour: str, other: str, share: float) -> str:
    """`share` of the first colour, and the rest of the other."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a * share + b * (1 - share)) for a, b in pairs).hex()


def tint(colour: str, share: float) -> str:
    return mix(colour, WHITE, share)


def is_light(colour: str) -> bool:
    red, green, blue = bytes.fromhex(colour[1:])
    return 0.299 * red + 0.587 * green + 0.114 * blue > 160


def on(colour: str) -> str:
    """What can be read on this colour."""
    return INK if is_light(colour) else WHITE


def deep(colour: str) -> str:
    """This colour, dark enough to be read on paper."""
    return mix(colour, "#3a2600", 0.5) if is_light(colour) else colour
