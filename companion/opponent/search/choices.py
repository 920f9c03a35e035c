"""The moves worth searching, each with the compact position that it leads to. All of them are legal."""

from collections.abc import Iterator

from msgspec.structs import replace

from companion.games.quarantine import moves
from companion.games.quarantine.cubes import GREY, PATIENTS, Cube
from companion.games.quarantine.floor import bits
from companion.games.quarantine.moves.kinds import TurnMove
from companion.games.quarantine.moves.pacing import MARKERS_A_TURN
from companion.games.quarantine.placement import Lay
from companion.games.quarantine.turns import ACTIONS
from companion.opponent.search import building
from companion.opponent.search.hospital import Site
from companion.opponent.search.state import INDEX, Holding, State, changed

Choices = Iterator[tuple[TurnMove, State]]


def moved(state: State) -> State:
    return state if state.turn.has_moved else replace(state, turn=replace(state.turn, has_moved=True))


def with_markers(state: State, seat: int, count: int) -> State:
    """With markers moved from the supply to a player, or back."""
    holding = state.holdings[seat]
    after = state.with_holding(seat, replace(holding, markers=holding.markers + count))
    return replace(after, markers=state.markers - count)


def paid(state: State) -> State | None:
    """With an action paid for, if one can be."""
    turn = state.turn
    if turn.actions >= ACTIONS:
        if not state.holdings[turn.seat].markers:
            return None
        state = with_markers(state, turn.seat, -1)
    return replace(state, turn=replace(turn, actions=turn.actions + 1, has_moved=True))


def cafeteria(state: State) -> Choices:
    seat = state.turn.seat
    if state.turn.has_moved or "cafeteria" not in state.holdings[seat].site.working:
        return
    if state.markers:
        yield moves.Cafeteria(), with_markers(moved(state), seat, 1)
        return
    for giver, holding in enumerate(state.holdings):
        if giver != seat and holding.markers:
            yield moves.Cafeteria(giver), with_markers(with_markers(moved(state), giver, -1), seat, 1)


def landed(state: State, draw: moves.Draw) -> State:
    state = moved(state)
    if draw.to is None:
        return state
    holding = state.holdings[draw.to]
    bit = holding.site.floor.frame.bit
    if draw.at is None:
        holding = replace(holding, line=(*holding.line, draw.colour))
    elif draw.colour != GREY:
        holding = replace(holding, lying=tuple(sorted((*holding.lying, (bit(draw.at), draw.colour)))))
    else:
        grey = holding.site.grey | bit(draw.at) | bit(draw.spread or draw.at)
        holding = replace(holding, site=holding.site.with_grey(grey))
    return state.with_holding(draw.to, holding)


def care(state: State) -> Choices:
    """Admit, Cure, Reorder and the Pharmacy. Here and below, `state` has paid for the action."""
    seat = state.turn.seat
    own = state.holdings[seat]
    site, line, lying = own.site, own.line, own.lying
    if beds := site.admitted(line, lying):
        more = tuple(sorted((*lying, *zip(beds, line, strict=False))))
        after = Holding(site, line[len(beds) :], more, own.cubes, own.markers)
        yield moves.Admit(tuple(map(site.floor.frame.cell, beds))), state.with_holding(seat, after)
    curable = [each for each in lying if not each[0] & site.grey]
    colours = dict.fromkeys(patient for _bit, patient in curable)
    # Naming a colour that the On Call Room cures anyway is a waste while there is another.
    for colour in [colour for colour in colours if colour not in site.on_call] or list(colours)[:1]:
        cured = [each for each in curable if each[1] == colour or each[1] in site.on_call]
        left = tuple(each for each in lying if each not in cured)
        cubes = changed(own.cubes, [patient for _bit, patient in cured])
        yield moves.Cure(colour), state.with_holding(seat, Holding(site, line, left, cubes, own.markers))
    if len(line) > len(beds) + 1:
        for new in _better_lines(own, len(beds)):
            yield moves.Reorder(new), state.with_holding(seat, replace(own, line=new))
    if line and "pharmacy" in site.working:
        after = Holding(site, line[1:], lying, changed(own.cubes, line[:1]), own.markers)
        yield moves.Pharmacy(), state.with_holding(seat, after)


def _better_lines(own: Holding, ready: int) -> list[tuple[Cube, ...]]:
    """The orders that let the most patients in, where the one after the first `ready` has no bed."""
    site, front, rest = own.site, own.line[:ready], own.line[ready:]
    if "triage" in site.working:
        # Whoever has a bed goes first, and the others follow in rounds of different colours.
        later = []
        for patient in rest:
            if len(site.admitted((*front, patient), own.lying)) > len(front):
                front = (*front, patient)
            else:
                later.append(patient)
        rounds = sorted(range(len(later)), key=lambda n: later[:n].count(later[n]))
        lines = [(*front, *(later[n] for n in rounds))]
    else:
        firsts = [rest.index(colour) for colour in dict.fromkeys(rest)][1:]
        lines = [(*front, rest[n], *rest[:n], *rest[n + 1 :]) for n in firsts]
        lines.append((*front, *rest[1:], rest[0]))
    counts = {line: len(site.admitted(line, own.lying)) for line in lines}
    return sorted((line for line in counts if counts[line] > ready), key=lambda line: -counts[line])[:2]


def takings(state: State) -> Choices:
    """A marker, and a cube from the Gift Shop."""
    turn, own = state.turn, state.holdings[state.turn.seat]
    if turn.actions <= ACTIONS and state.markers and turn.markers_taken < MARKERS_A_TURN:
        after = replace(state, turn=replace(turn, markers_taken=turn.markers_taken + 1))
        yield moves.TakeMarker(), with_markers(after, turn.seat, 1)
    if "gift-shop" in own.site.working:
        wanted = [
            cube
            for kind, stack in state.market.stacks
            if stack.holder != turn.seat and kind not in own.site.owned
            for cube in stack.price
            if own.cubes[INDEX[cube]] < stack.price.count(cube)
        ]
        offered = sorted(PATIENTS, key=lambda cube: (cube not in wanted, -own.cubes[INDEX[cube]]))
        for colour in [cube for cube in offered if state.box[INDEX[cube]]][: 1 + bool(wanted)]:
            after = state.with_holding(turn.seat, replace(own, cubes=changed(own.cubes, [colour])))
            yield moves.GiftShop(colour), replace(after, box=changed(state.box, [colour], -1))


def cleanings(state: State) -> Choices:
    turn, own = state.turn, state.holdings[state.turn.seat]
    keep = "lab" in own.site.working
    if keep:
        state = state.with_holding(turn.seat, replace(own, cubes=changed(own.cubes, [GREY])))

    def cleaned(seat: int, tiles: int) -> State:
        holding = state.holdings[seat]
        return state.with_holding(
            seat, replace(holding, site=holding.site.with_grey(holding.site.grey ^ tiles))
        )

    for seat, holding in enumerate(state.holdings):
        site = holding.site
        # A rival's grey cube is of use only to a Lab, and only where it does that rival no harm.
        tiles = site.grey if seat == turn.seat else site.grey & site.floor.lobby * keep
        for bit in bits(tiles):
            yield moves.Decontaminate(seat, site.floor.frame.cell(bit), keep), cleaned(seat, bit)
    if "pathology" in own.site.working and not turn.used_pathology:
        floor, grey = own.site.floor, own.site.grey
        pairs = grey | grey >> 1
        block = 3 | 3 << floor.stride
        for tiles, corner in {grey & bit * block: bit for bit in bits(pairs | pairs >> floor.stride)}.items():
            if tiles.bit_count() > 1:
                after = replace(cleaned(turn.seat, tiles), turn=replace(turn, used_pathology=True))
                yield moves.Pathology(turn.seat, floor.frame.cell(corner), keep), after


def with_site(state: State, site: Site) -> State:
    return state.with_holding(state.turn.seat, replace(state.holdings[state.turn.seat], site=site))


def renovations(state: State) -> Choices:
    own = state.holdings[state.turn.seat]
    cell, occupied = own.site.floor.frame.cell, sum({bit for bit, _patient in own.lying})
    state = replace(state, turn=replace(state.turn, renovated=True))
    for shifts, site in building.renovations(
        own.site, occupied, 4 if "maintenance" in own.site.working else 2
    ):
        lay = tuple(Lay(shift.kind, cell(shift.to), shift.doors) for shift in shifts)
        yield moves.Renovate(tuple(cell(shift.source) for shift in shifts), lay), with_site(state, site)
