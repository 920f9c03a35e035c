"""The special rooms for eating, shopping and sleeping."""

from tilegen.drawing.palette import INK, WHITE
from tilegen.drawing.pen import Pen, around
from tilegen.drawing.shapes import Paint, star
from tilegen.quarantine.rooms import floors
from tilegen.quarantine.rooms.furniture import (
    AMBER,
    AQUA,
    CORAL,
    CREAM,
    DARK_WOOD,
    GLASS,
    IRON,
    SKIN,
    SKY,
    SUN,
    WOOD,
    chair,
    mug,
    plant,
)


def cafeteria(pen: Pen) -> None:
    floors.chequered(pen, 10, pen.light(0.17))
    tables = (14.4, 29), (35.4, 33)
    for x, y in tables:
        for turn in range(45, 360, 90):
            chair(pen.at(x, y, turn).at(0, -8, scale=1.2).key, SUN)
    pen.raised.discs(tables, 7.2, WHITE)
    pizza = pen.at(*tables[0], -20)
    pizza.shape(
        "M0 0L5.2 0C5.2 2.9 2.9 5.2 0 5.2C-2.9 5.2 -5.2 2.9 -5.2 0"
        "C-5.2 -2.9 -2.9 -5.2 0 -5.2C1 -5.2 1.8 -5 2.6 -4.5Z",
        WOOD,
    )
    pizza.faint.shape(
        "M0 .1L4.3 .1C4.3 2.4 2.4 4.3 0 4.3C-2.4 4.3 -4.3 2.4 -4.3 0"
        "C-4.3 -2.4 -2.4 -4.3 0 -4.3C.8 -4.3 1.5 -4.1 2.05 -3.75Z",
        SUN,
    )
    pizza.flat.discs(around(0, 0, 2.7, 6, 30)[:5], 0.85, CORAL)
    pizza.faint.line("M0 0L2.6 4.5M0 0L-2.6 4.5M0 0L-5.2 0M0 0L-2.6 -4.5", DARK_WOOD, 0.15)
    meal = pen.at(*tables[1])
    meal.disc(0, 1, 3.5, GLASS)
    meal.faint.shape("M-2.2 .6C-2.4 -2 1 -2 1.8 -.6C3.2 1.4 1.4 3.6 -.4 3C-1.6 2.8 -2 1.8 -2.2 .6Z", WHITE)
    meal.flat.disc(0, 0.8, 1.1, AMBER)
    meal.line(
        "M-4.9 3.6L-4.9 -2M-5.6 -2L-5.6 -.2 -4.2 -.2 -4.2 -2M4.8 3.6L4.8 -2 5.3 -1 5.3 .6 4.8 .6", IRON, 0.36
    )
    mug(meal.at(0.6, -4.6), AQUA)
    plant(pen.at(12.4, 44.2, scale=0.85))


def gift_shop(pen: Pen) -> None:
    pen.faint.discs(floors.scattered(8), 1.1, pen.light(0.3))
    gift = pen.at(16, 31.6, -12)
    gift.raised.box(-9, -9, 18, 18, AQUA, 0.7)
    gift.faint.discs([(x, y) for x in (-6.6, -3.8, 3.8, 6.6) for y in (-6.6, 6.6)], 0.6, WHITE)
    gift.key.shape(
        "M-1.7 -9L1.7 -9 1.7 -1.7 9 -1.7 9 1.7 1.7 1.7 1.7 9 -1.7 9 -1.7 1.7 -9 1.7 -9 -1.7 -1.7 -1.7Z", SUN
    )
    gift.shape("M0 0L-5.4 4.6 -3.6 4.8 -3.2 6.4ZM0 0L5.4 4.6 3.6 4.8 3.2 6.4Z", AMBER)
    gift.shape("M0 0C-3 -9 -11 -1 0 0ZM0 0C3 -9 11 -1 0 0Z", CREAM)
    gift.disc(0, 0, 1.4, AMBER)
    bear, fur = pen.at(35.6, 38, 10), "#b97a45"
    bear.raised.discs([(-3.6, -1), (3.6, -1), (-2.9, 4), (2.9, 4), (-2.5, -6.6), (2.5, -6.6)], 1.55, fur)
    bear.disc(0, 1.2, 3.5, fur)
    bear.disc(0, -4, 3.1, fur)
    bear.faint.disc(0, 1.7, 2, CREAM)
    bear.flat.disc(0, -3, 1.3, CREAM)
    bear.flat.key.discs([(-1.2, -4.8), (1.2, -4.8), (0, -3.4)], 0.42, INK)
    pen.line("M29 27.4C28.6 31 31.4 33 31.6 36.6M40.4 29C42.6 32 41 34 39.6 36.4", WHITE, 0.25)
    for x, y, turn, colour in ((28.8, 23.8, -5, SUN), (39.6, 25.4, -12, SKY)):
        balloon = pen.at(x, y, turn)
        balloon.raised.shape(
            "M0 3.2C-5.6 -.4 -2.6 -3.8 0 -3.8C2.6 -3.8 5.6 -.4 0 3.2L.7 4.1 -.7 4.1Z", colour
        )
        balloon.faint.disc(-1.3, -1.8, 0.6, WHITE)


def on_call_room(pen: Pen) -> None:
    stars = (
        (22, 21, 1.3),
        (43.6, 21.6, 1.5),
        (36.6, 27.4, 1.9),
        (44.6, 30, 1),
        (19, 30, 0.9),
        (12, 4.4, 1),
        (38, 4.4, 1),
    )
    pen.flat.fill((step for x, y, r in stars for step in star(x, y, r, Paint(), 4, 0.4).steps), CREAM)
    moon = pen.at(31.4, 29, -25)
    moon.flat.key.shape(
        "M2 -9.4C-12.4 -11.6 -12.4 11.6 2 9.4C3.6 9 5 8.2 6 7.2C-5 8.4 -5 -8.4 6 -7.2C5 -8.2 3.6 -9 2 -9.4Z",
        SUN,
    )
    # A doctor, asleep on the couch.
    pen.raised.box(4.2, 19.2, 12.4, 22.4, "#b4623c", 2)
    pen.box(6.6, 21, 10, 18.8, "#dd8a58", 1)
    pen.box(7.8, 21.6, 7.6, 4.2, WHITE, 1.5)
    pen.disc(11.6, 25, 2.2, SKIN)
    pen.shape("M9.3 25C8.8 21.4 14.4 21.4 13.9 25C13 23.8 10.6 23.6 9.3 25Z", DARK_WOOD)
    pen.faint.line("M10.3 25.4L11.1 25.4M12.1 25.4L12.9 25.4")
    pen.box(7, 27, 9.2, 11.6, AQUA, 1.6)
    pen.box(7, 27, 9.2, 2, WHITE, 0.8)
    pen.raised.box(20, 39.4, 21, 7.6, WOOD, 0.6)
    phone = pen.at(34, 43.4)
    phone.shape("M-1.8 -1.8L1.8 -1.8 3.2 2.6 -3.2 2.6Z", CORAL)
    phone.key.shape("M-4.4 -.4C-5 -4 5 -4 4.4 -.4L2.4 -.6 2.2 -1.6 -2.2 -1.6 -2.4 -.6Z", CORAL)
    phone.disc(0, 0.7, 1.25, WHITE)
    mug(pen.at(24, 42.6))
