"""What the player to move is offered."""

from collections.abc import Mapping, Sequence

from assets.quarantine.tileset import TREATS
from assets.words import _
from companion.games.game import Refusal
from companion.games.quarantine import bag_turns, moves, offers, turns
from companion.games.quarantine.cubes import GREY, PATIENTS, Cube
from companion.games.quarantine.legal import is_legal, legal_moves
from companion.games.quarantine.moves.kinds import room_refusals
from companion.games.quarantine.position import Position
from companion.opponent import LEVELS
from companion.table.quarantine.view_types import NextTurn, Player, Refusals, Stack, TurnView


def turn_view(
    position: Position, odds: Mapping[Cube, float], players: Sequence[Player], market: Sequence[Stack]
) -> TurnView:
    admit, following = widest_admit(position), next_turn(position)
    has_lab = not offers.first(room_refusals(position, "lab"))
    return TurnView(
        light=False,
        bag_turn=None,
        last_drawer=bag_turns.last_drawer(position),
        bag=position.bag,
        odds=odds,
        players=players,
        market=market,
        phase=position.phase,
        seat=position.seat,
        draws_left=turns.draws_left(position),
        actions_left=turns.actions_left(position),
        drawn=position.turn.draws,
        acted=position.turn.actions,
        first_round=position.first_round,
        ended_by=position.ended_by,
        box=position.box,
        grey_supply=position.grey_supply,
        markers=position.markers,
        working=sorted(position.hospital.working),
        grey_to_supply=offers.grey_goes_to_supply(position),
        due=offers.due_contracts(position),
        cafeteria=_givers(position),
        to_clean=offers.likeliest_cleaning(position),
        admits=len(offers.longest_admit(position)),
        cures={colour: len(moves.Cure(colour).cured(position)) for colour in PATIENTS},
        refusals=Refusals(
            action=offers.first(turns.action_refusals(position)),
            marker=offers.first(moves.TakeMarker().refusals(position)),
            pharmacy=offers.first(moves.Pharmacy().refusals(position)),
            pathology=offers.first(moves.Pathology(0, (0, 0)).timing_refusals(position)),
            renovate=offers.renovate_refusal(position),
            admit=offers.first(admit.refusals(position)),
            reorder=_reorder_refusal(position),
        ),
        gifts={colour: offers.first(moves.GiftShop(colour).refusals(position)) for colour in PATIENTS}
        if "gift-shop" in position.hospital.working
        else {},
        reorders_freely=not offers.first(room_refusals(position, "triage")),
        may_keep_grey=has_lab,
        pays_with=(*PATIENTS, GREY) if has_lab else PATIENTS,
        next=NextTurn(following.seat, _givers(following), _is_spent(position)) if following else None,
        computer=LEVELS[position.level] if position.level else None,
    )


def next_turn(position: Position) -> Position | None:
    """The start of the next turn, if this one has nothing left and the next is a person's, with draws."""
    if position.phase != "play" or turns.draws_left(position) or turns.actions_left(position):
        return None
    following = moves.EndTurn().apply(position)
    assert isinstance(following, Position)
    if following.level or position.level:
        return None
    return following if turns.draws_left(following) and not offers.due_contracts(position) else None


def widest_admit(position: Position) -> moves.Admit:
    """With nobody to admit, it names the first patient's room, so that its refusal says why not."""
    rooms, line = position.hospital.rooms, position.player.line
    fitting = (cell for cell, room in rooms.items() if line and TREATS.get(room.kind) == line[0])
    return moves.Admit(offers.longest_admit(position) or (next(fitting, position.hospital.lobby),))


def _is_spent(position: Position) -> bool:
    return not position.player.markers and all(move == moves.EndTurn() for move in legal_moves(position))


def _givers(position: Position) -> list[int | None]:
    givers = (None, *range(len(position.players)))
    return [giver for giver in givers if is_legal(position, moves.Cafeteria(giver))]


def _reorder_refusal(position: Position) -> Refusal | None:
    line = position.player.line
    if len(set(line)) < 2:
        return Refusal("reorder", _("Reorder needs patients of two colours in the line."), impossible=True)
    return offers.first(moves.Reorder(line).timing_refusals(position))
