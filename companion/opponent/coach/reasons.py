"""Why a move is good: the term of the evaluation that gains the most by it, in words."""

from assets.words import Phrase, _, n_
from companion.games.quarantine import moves, turns
from companion.games.quarantine.cubes import GREY
from companion.games.quarantine.moves.kinds import TurnMove
from companion.games.quarantine.position import Position
from companion.opponent.coach.instructions import joined
from companion.opponent.evaluation.evaluator import Evaluator
from companion.opponent.evaluation.rivals import Price
from companion.opponent.player import Decision
from companion.opponent.search.node import Node

TERM_NAMES = {
    "stations": _("nurses' stations"),
    "rooms": _("special rooms"),
    "abilities": _("the special rooms' abilities"),
    "beds": _("the number of beds"),
    "quarantine": _("quarantined tiles"),
    "growth": _("room to build"),
    "cubes": _("own cubes"),
    "patients": _("patients in beds"),
    "line": _("the waiting line"),
    "markers": _("markers"),
    "contracts": _("contracts"),
    "rivals": _("what it does to the other players"),
}
# The chances of a sale below which a price is safe, and above which it is within easy reach.
SAFE, UNSAFE = 0.3, 0.7
# Smaller gains are only tiebreaks and rounding.
NOTABLE = 0.01


def greatest_gain(evaluator: Evaluator, before: Node, after: Node) -> str | None:
    old, new = evaluator.terms(before), evaluator.terms(after)
    term = max(old, key=lambda term: new[term] - old[term])
    return term if new[term] - old[term] > NOTABLE else None


def played(position: Position, *made: TurnMove) -> Position:
    """Within the turn: ending it is left out."""
    for move in made:
        after = position if isinstance(move, moves.EndTurn) else move.apply(position)
        assert isinstance(after, Position)
        position = after
    return position


def reason(decision: Decision) -> Phrase:
    evaluator, position = decision.evaluator, decision.evaluator.position
    if not decision.moves:
        return (
            _("Draw first, so that your actions can make use of the new patients.")
            if turns.actions_left(position)
            else _("The turn can't end until its cubes are drawn.")
        )
    move = decision.moves[0]
    after = played(position, move)
    match move:
        case moves.EndTurn():
            if any(turns.action_refusals(position)):
                return _("You have no action left.")
            return (
                _("Nothing else would gain anything.")
                if turns.actions_left(position) or not evaluator.turns[evaluator.seat]
                else _("Nothing else is worth a marker now.")
            )
        case moves.Draw():
            return _landing(evaluator, move, Node.of(after))
        case moves.Contract(kind, price):
            gain = _(
                "{tile} will score a point, and you can lay it next turn.", tile=position.tile_name(kind)
            )
            return joined([gain, price_reason(evaluator, price)])
        case moves.Cafeteria():
            return _("The marker is free, but only as the first move of the turn.")
    why = _gain(evaluator, move, after, played(position, *decision.moves))
    if turns.draws_left(position) and not position.grey_supply and after.grey_supply:
        return joined([why, _("Do it before drawing, so that a grey cube can spread.")])
    if turns.draws_left(position) and "emergency" in after.hospital.working:
        tile = after.ability_name(position.seat, "emergency")
        return joined([why, _("Do it before drawing, so that {tile} can take the next patient.", tile=tile)])
    return why


def _gain(evaluator: Evaluator, move: TurnMove, after: Position, end: Position) -> Phrase:
    seat, node = evaluator.seat, Node.of(after)
    old, new = evaluator.root.players[seat], node.players[seat]
    term = greatest_gain(evaluator, evaluator.root, node)
    if after.phase == "setup" and term != "stations":
        term = "growth"
    elif not term and sum(new.cubes) > sum(old.cubes):
        # In the last turn an odd cube counts for nothing until it has its pair.
        term = "cubes"
    kind = getattr(move, "tile", None)
    tile = after.tile_name(kind) if kind else None
    match term:
        case "stations":
            count = new.hospital.floor.corners.bit_count() - old.hospital.floor.corners.bit_count()
            return n_(
                "It completes a nurses' station, for a point.",
                "It completes {n} nurses' stations, for a point each.",
                count,
            )
        case "rooms" if tile:
            return _("{tile} scores a point.", tile=tile)
        case "abilities" if tile:
            return _("{tile} will repay its cost in the turns that are left.", tile=tile)
        case "abilities":
            return _("It connects a special room to the treatment rooms that it serves.")
        case "beds":
            return _("It gives you another bed.")
        case "quarantine":
            return _("That quarantine costs you more than the action does.")
        case "growth":
            return _("It leaves doors open where the next tiles can complete stations.")
        case "cubes":
            count = sum(new.cubes) - sum(old.cubes)
            return n_(
                "It earns a cube, towards points and rooms.",
                "It earns {n} cubes, towards points and rooms.",
                count,
            )
        case "patients":
            count = len(new.lying) - len(old.lying)
            return n_(
                "It puts a patient in a bed, ready to be cured.",
                "It puts {n} patients in beds, ready to be cured.",
                count,
            )
        case "line" if not new.line:
            return _("An empty line scores a point at the end.")
        case "line" if ready := len(new.hospital.admitted(new.line, new.lying)):
            return n_("It lets you admit a patient.", "It lets you admit {n} patients at once.", ready)
        case "markers":
            return _("The action is worth more in a later turn, and a marker keeps it.")
        case "contracts" if tile:
            return _("It takes {tile} before its holder can collect it.", tile=tile)
    if term := greatest_gain(evaluator, evaluator.root, Node.of(end)):
        return _("It prepares the rest of the turn, whose gain lies in {term}.", term=TERM_NAMES[term])
    return _("It is as good as any other move.")


def _landing(evaluator: Evaluator, move: moves.Draw, node: Node) -> Phrase:
    position = evaluator.position
    if move.to is None:
        return _("No tile can take a grey cube now.")
    name, own = position.names[move.to], node.players[evaluator.seat]
    if move.to == evaluator.seat:
        if move.colour == GREY:
            return _("It does the least harm there.")
        if move.at:
            return _("The patient skips the line, and can be cured at once.")
        if len(own.hospital.admitted(own.line, own.lying)) == len(own.line):
            return _("You have a bed for this patient.")
        return _("The patient is worth more to you than to anybody else, even after a wait.")
    if move.colour == GREY:
        if move.to == evaluator.leader and len(position.players) > 2:
            return _("It does the most harm to {name}, your strongest rival.", name=name)
        return _("That is where it does {name} the most harm.", name=name)
    if greatest_gain(evaluator, evaluator.root, node):
        return _("The patient is of no use to you now, and gets in {name}'s way.", name=name)
    return _("The patient would only get in your way, and is of little help to {name}.", name=name)


def price_reason(evaluator: Evaluator, price: Price) -> Phrase:
    if not evaluator.turns[evaluator.seat]:
        return _("You have no later turn in which to collect it, so keep the price low.")
    chance = evaluator.rivals.risk(price)
    if chance < SAFE:
        return _("Nobody else is likely to have these cubes before you collect.")
    if chance < UNSAFE:
        return _(
            "Somebody may find these cubes in time, but no price that you can set is much safer for its cost."
        )
    return _("Somebody can probably pay this, and you would get a marker for the sale.")
