"""What cutting machines and Tabletop Simulator are given."""

import json
from collections import Counter
from itertools import pairwise, product
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

from harness.commands import run
from harness.printed import cut_paths, files, pdf, pictures
from tilegen.order import Order
from tilegen.output.export import job

LABEL = "{http://www.inkscape.org/namespaces/inkscape}label"


def first_svg(flags):
    return ElementTree.fromstring(next(iter(files(f"--format svg {flags}").values())))


def edges(svg, side):
    """How often the blade runs along each side of a tile."""
    found = Counter()
    for path in cut_paths(svg):
        for start, end in pairwise(path):
            steps = np.linspace(start, end, round(np.abs(end - start).max() / side) + 1).round(2)
            found.update(frozenset(map(tuple, pair)) for pair in pairwise(steps))
    return found


def test_only_the_cut_layer_has_a_label_that_inkscape_silhouette_cuts():
    labels = [layer.get(LABEL) for layer in first_svg("--only lab --registration").findall("{*}g")]
    assert labels == ["print", "Regmarks", "cut"]
    assert [layer.get(LABEL) for layer in first_svg("--only summary").findall("{*}g")] == ["print"]


@pytest.mark.parametrize(
    ("flags", "count"), [("--only tiles", 49), ("--only lab --copies 6", 18), ("--only lab,lab --bleed 2", 8)]
)
def test_each_edge_is_cut_once_and_the_outline_last(flags, count):
    svg = first_svg(flags)
    assert list(edges(svg, 50).values()) == [1] * count
    closed = [(path[0] == path[-1]).all() for path in cut_paths(svg)]
    assert closed == sorted(closed)


def test_the_registration_marks_are_inkscape_silhouettes_standard_three():
    marks = {mark.get("id"): mark for mark in first_svg("--only lab --registration").find("*[@id='regmark']")}
    assert {name: (mark.get("d"), mark.get("stroke-width")) for name, mark in marks.items()} == {
        "regmark-tl": ("M10 10L15 10L15 15L10 15Z", None),
        "regmark-tr": ("M180 10L200 10L200 30", "0.3"),
        "regmark-bl": ("M30 287L10 287L10 267", "0.3"),
    }


@pytest.mark.parametrize(("flags", "inset"), [("", 10), ("--margin 15.6", 15.9)])
def test_newer_machines_get_an_l_in_each_corner(flags, inset):
    marks = first_svg(f"--only lab --four-marks {flags}").find("*[@id='regmark']")
    corners = product(((inset, 20), (297 - inset, -20)), ((inset, 20), (210 - inset, -20)))
    assert [mark.get("id") for mark in marks] == ["regmark-tl", "regmark-tr", "regmark-bl", "regmark-br"]
    assert [mark.get("d") for mark in marks] == [
        f"M{x + across:g} {y:g}L{x:g} {y:g}L{x:g} {y + down:g}" for (y, down), (x, across) in corners
    ]


@pytest.mark.parametrize("flags", ["--only box", "--paper letter --backs fold --bleed 2 --tile-size 44"])
def test_nothing_else_is_printed_in_the_square_round_each_mark(flags):
    for picture in pictures(pdf(f"--only tiles,tokens,mats,aids --players 2 --registration {flags}")):
        for corner in (picture, picture[:, ::-1], picture[::-1]):
            square = corner[:119, :119].copy()
            assert square[38:43, 44:58].min() < 120
            square[37:43, 37:] = square[37:, 37:43] = square[38:62, 38:62] = 255
            assert square.min() > 250


def saved_object(**order):
    return json.loads(
        job("quarantine", Order(**order), "tts", tts_url="https://example.org/kit/").saved_object
    )


@pytest.mark.parametrize(("players", "count"), [(2, 32), (3, 51), (4, 56)])
def test_the_saved_object_holds_every_tile_cube_and_marker(players, count):
    deck, bag, markers = saved_object(players=players)["ObjectStates"]
    assert (
        deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]] == [*range(100, 100 + count)]
    )
    assert Counter(card["Nickname"] for card in deck["ContainedObjects"])["Lobby"] == players
    assert deck["CustomDeck"]["1"]["BackURL"] == "https://example.org/kit/quarantine-tts-1-backs.png"
    assert sorted(Counter(cube["Nickname"] for cube in bag["ContainedObjects"]).values()) == [24] * 4 + [32]
    assert len(markers["ContainedObjects"]) == 8


def test_more_than_69_tiles_go_on_to_a_second_sheet():
    (deck,) = saved_object(only=("tiles", "blanks"))["ObjectStates"]
    assert deck["DeckIDs"] == [*range(100, 169), *range(200, 207)]
    assert list(deck["CustomDeck"]) == ["1", "2"]


def test_one_tile_is_a_card_that_finds_its_pictures_and_is_counted(tmp_path):
    result = run("print", "--only", "lab", "--format", "tts", "--out", tmp_path / "my kit")
    (card,) = json.loads((tmp_path / "my kit" / "quarantine-tts.json").read_bytes())["ObjectStates"]
    assert (card["Name"], card["Nickname"]) == ("Card", "Lab")
    assert Path(card["CustomDeck"]["1"]["FaceURL"].removeprefix("file://")).is_file()
    assert result.stdout.splitlines()[-1].startswith("1 tile. ")
