"""The odds against a count of every order that the decks can be in."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise, permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from assets.pandemic.world import CITIES
from companion.games.pandemic import odds
from companion.games.pandemic.decks import InfectionDeck, Pile
from harness.pandemic import CARD, Game, deck_left, epidemic, infect, move, on_top, put

CARDS = ["Mutation", "Mutation", "Delhi", "Cairo", "Paris", "Lima", "Tokyo"]
PANIC = Game(challenges=["worldwide-panic", "virulent-strain"]).position


@st.composite
def groups(draw):
    cards = draw(st.permutations(CARDS))[: draw(st.integers(1, 6))]
    cuts = sorted({0, len(cards), *draw(st.lists(st.integers(0, len(cards)), max_size=3))})
    return tuple(tuple(sorted(cards[start:end])) for start, end in pairwise(cuts))


def play_step(deck, cards, strain, mutates):
    top, bottom = [], []
    while deck and len(top) < cards + any(
        (CITIES[c].colour if c in CITIES else "purple") == strain for c in top
    ):
        top.append(deck.pop(0))
        if top[-1] == "Mutation" and mutates and deck:
            bottom.append(deck.pop())
    return set(top), set(bottom)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(groups(), st.integers(0, 6), st.sampled_from([None, "black", "purple"]), st.booleans())
def test_infection_odds_match_a_count_of_every_order(groups, space, strain, mutates):
    position = replace(PANIC, deck=InfectionDeck(groups, ()), rate_space=space)
    if strain:
        position = replace(position, strain=strain, strain_cards=("rate-effect",))
    if not mutates:
        position = replace(position, cured=frozenset({"purple"}), cubes={})
    active = None if strain == "purple" and not mutates else strain
    orders = [[card for group in order for card in group] for order in product(*map(permutations, groups))]
    steps = [play_step(order, position.rate, active, mutates) for order in orders]
    top, bottom = (
        {
            card: Fraction(n, len(steps))
            for card, n in Counter(card for step in steps for card in step[end]).items()
        }
        for end in (0, 1)
    )
    bottom.pop("Mutation", None)
    mutation = top.pop("Mutation", 0)
    assert odds.infection_odds(position) == (top, bottom, mutation)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(
    st.lists(st.integers(1, 5), min_size=2, max_size=4), st.booleans(), st.integers(0, 2), st.integers(1, 2)
)
def test_epidemic_odds_match_a_count_of_every_place(sizes, top_has_one, skip, cards):
    piles = [Pile(size, int(index > 0 or top_has_one)) for index, size in enumerate(sizes)]
    places = [range(sum(sizes[:n]), sum(sizes[: n + 1])) for n, pile in enumerate(piles) if pile.epidemics]
    hits = [any(skip <= place < skip + cards for place in deck) for deck in product(*places)]
    expected = Fraction(sum(hits), len(hits)) if skip + cards <= sum(sizes) else 0
    assert odds.epidemic_chance(piles, skip, cards) == expected


def test_epidemic_odds_through_a_turn():
    game = Game()
    assert game["epidemic_odds"] == pytest.approx(2 / 13)
    assert game.play(CARD)["epidemic_odds"] == pytest.approx(1 / 12)
    assert odds.epidemic_next_turn(game.position) == Fraction(2, 12)
    assert game.play(CARD, infect("Paris"))["epidemic_odds"] == pytest.approx(2 / 11)
    assert odds.epidemic_this_turn(game.position) == 0


def test_in_mid_step_the_odds_are_for_the_rest_of_it():
    game = Game().play(CARD, epidemic("Paris"), infect("Lima"))
    assert sum(game["infection_odds"].values()) == pytest.approx(1)
    assert game["infection_odds"]["Paris"] == pytest.approx(1 / 9)


@pytest.mark.parametrize(("cards", "turns"), [(49, 24), (4, 2), (3, 1), (2, 1), (1, 0), (0, 0)])
def test_turns_left_stay_the_same_all_through_a_turn(cards, turns):
    game = Game().play(deck_left(cards, 4 if cards == 49 else 0))
    assert odds.turns_left(game.position) == turns
    for _card in range(2 if turns else 0):
        assert odds.turns_left(game.play(CARD).position) == turns


def test_the_cities_that_could_break_out():
    def threats(game):
        found = odds.threats(game.position, odds.infection_odds(game.position))
        return {threat.city: (threat.outbreaks, threat.loses) for threat in found}

    game = Game("quarantine-specialist", "medic").play(put("Chicago", "blue", 3))
    assert threats(game) == {}
    game.play(*on_top("Chicago", "Algiers", "Tokyo"))
    assert threats(game) == {"Algiers": (["Algiers", "Cairo"], False)}
    assert threats(game.play(move("set-outbreaks", outbreaks=6)))["Algiers"][1]
    assert threats(game.play(move("one-quiet-night"))) == {}
