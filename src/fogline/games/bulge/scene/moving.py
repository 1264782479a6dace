"""What can be clicked to move combat units, from a hex or from a reinforcement card."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from fogline.base.words import listed
from fogline.games.bulge.names import ALLIES, AXIS, TANK, TRUCK, UNITS
from fogline.games.bulge.phases.movement import MovePieces
from fogline.games.bulge.phases.upkeep import front_line
from fogline.games.bulge.pieces import NOTHING, ONE, Force
from fogline.games.bulge.rules import routes
from fogline.games.bulge.scene import palette as hue
from fogline.games.bulge.scene.driving import drive_from
from fogline.games.bulge.scene.hand import SOME, Hand, Key, lay_tray, worded_tile
from fogline.games.bulge.scene.status import points_as_units_stand
from fogline.games.bulge.scene.table import Pick, Table
from fogline.games.bulge.state import Bulge
from fogline.games.bulge.tactics.outlook import Outlook
from fogline.scenes.gesture import Gesture

MOST_TOWNS_NAMED = 3


class March(NamedTuple):
    units: Force
    start: Callable[[int], int]  # the move that picks up a unit of a kind
    blitz: int  # the move that buys a blitz
    afterwards: Pick | None = None  # what stays picked


def briefly(units: Force) -> str:
    """The tray shows what they are, so a mixed group needs only its number."""
    return units.in_words() if units.units() in units.counts() else f"{units.units()} units"


def _destinations(table: Table, gesture: Gesture[Bulge], start: int) -> set[int]:
    asked = gesture.then(start)
    return {table.moves.to.arg(move) for move in asked.state.legal()} if asked else set()


def _send(table: Table, paid: Gesture[Bulge], march: March, kinds: list[int], to: int) -> bool:
    """Lights a hex for as many of these kinds as it has room for, and says whether that is all the units."""
    gone, moves = NOTHING, []
    for kind in kinds:
        for _ in range(march.units.count(kind)):
            if routes.why_not_end(paid.state, table.side, to, gone.plus(ONE[kind])) is None:
                gone = gone.plus(ONE[kind])
                moves += [march.start(kind), table.moves.to.of(to)]
    blitzes, whole = table.moves.table.code(march.blitz) in paid.codes, gone == march.units
    label = f"{'Blitz' if blitzes else 'Move'} {gone.in_words()} to {table.setup.name_of(to)}"
    colour = hue.BLITZ if blitzes else hue.CHOICE if whole else hue.PARTLY
    action = paid.action(*moves, label=label, focus=march.afterwards)
    table.offer(to, action, colour, dashed=colour == hue.PARTLY)
    return whole


def offer_march(table: Table, paid: Gesture[Bulge], march: March) -> tuple[Key, Bulge]:
    """Lights every hex that some of the units can reach. One click pays, and sends all that can go.

    Gives the key to the colours, and the state once the tokens are spent.
    """
    reach = {kind: _destinations(table, paid, march.start(kind)) for kind in UNITS if march.units.count(kind)}
    blitzing = table.paid(paid, march.blitz) if march.units.tanks else None
    further = _destinations(table, blitzing, march.start(TANK)) - reach[TANK] if blitzing else set()
    if further:
        table.switch("Blitz", replace(table.focus, blitz=not table.focus.blitz), table.focus.blitz)
    elif march.units.tanks and not blitzing:
        table.scene.buttons.append(paid.action(march.blitz, label="Blitz"))
    if blitzing and further and table.focus.blitz:
        for to in sorted(further):
            _send(table, blitzing, march, [TANK], to)
        table.scene.prompt = "Blitz: pick a purple hex for the tanks."
        return [(hue.BLITZ, "tanks go a hex further")], blitzing.state
    usual = sorted(set().union(*reach.values()))
    whole = [_send(table, paid, march, [kind for kind in reach if to in reach[kind]], to) for to in usual]
    for to in sorted(further.difference(usual)):
        asks = table.pick(f"Consider a blitz to {table.setup.name_of(to)}", replace(table.focus, blitz=True))
        table.offer(to, asks, hue.BLITZ, dashed=True)
    chief = TANK if TANK in reach else next(iter(reach))
    asked = paid.then(march.start(chief))
    table.refuse_the_rest(table.moves.to.of if asked else lambda _: march.start(chief), asked or paid)
    if further:
        table.tip(
            "bulge.move.blitz",
            "Tanks can blitz: a second token takes them one hex further, off the road or past the enemy. "
            "Those hexes are purple.",
        )
    key = [*[(hue.CHOICE, "all go")] * any(whole), *[SOME] * (not all(whole))]
    return [*key, *[(hue.BLITZ, "by blitz")] * bool(further)], paid.state


def move_pieces(table: Table, ask: MovePieces) -> None:
    moves, setup, picked = table.moves, table.setup, table.focus.hex
    legal = [(moves.table.verb_of(move), move) for move in table.state.legal()]
    marchers = {verb.args(move)[-1] for verb, move in legal if verb in (moves.activate, moves.move)}
    drivers = {verb.arg(move) for verb, move in legal if verb is moves.truck}
    movers = sorted(marchers | drivers)
    if picked in movers:
        _move_from(table, picked, picked in marchers, picked in drivers)
    for at in marchers:
        _let_units_be_dragged(table, at)
    for at in drivers:
        in_hand = at == picked and (table.focus.truck or at not in marchers)
        table.let_drag(at, None if in_hand else Pick(at, truck=True), [TRUCK])
    for at in movers:
        if at not in table.offered:
            table.offer_to_pick(at, f"Move from {setup.name_of(at)}", faint=picked in movers)
    if picked in movers:
        return
    table.refuse_the_rest(moves.activate.of)
    table.button(moves.done.of(), warning=_left_undone(table, marchers), primary=not marchers)
    table.scene.prompt = (
        "Pick a gold hex to move from. A stack costs one token, and a truck is free."
        if movers
        else "Nothing more can move."
    )
    table.tip(
        "bulge.move.activate",
        "One supply token lets every unit in a hex move. Infantry and artillery go one hex. Tanks follow the "
        "roads until they come next to the enemy. A town is yours if you hold it when the turn ends. A "
        "crossed-out can marks a stack with no token in reach.",
    )


def _let_units_be_dragged(table: Table, at: int) -> None:
    """A drag takes the pile under the pointer, which from afar is the whole stack."""
    if at == table.focus.hex and not table.focus.truck:
        table.let_drag(at, None)
    elif not table.near:
        table.let_drag(at, Pick(at))
    else:
        first = 0
        for kind in UNITS:
            if count := table.state.unmoved(at).count(kind):
                table.let_drag(at, Pick(at, taken=tuple(range(first, first + count))), [kind])
                first += count


def _left_undone(table: Table, marchers: set[int]) -> str:
    """The enemy's empty towns that a unit could still enter, or else a phase in which nothing has moved."""
    state, setup, side = table.state, table.setup, table.side
    if side == AXIS and _safe_points(state) >= setup.options.victory_target:
        return ""
    towns = {
        to
        for at in marchers
        for kind in UNITS
        if state.unmoved(at).count(kind) > (kind == _garrison(state, at))
        for to in routes.destinations(state, side, kind, at, at in state.blitzing)
        if routes.is_enemy_town(state, side, to) and not state.has_units(side, to)
    }
    if not towns:
        return "You have not moved anything this turn." if marchers and not state.moved else ""
    best = sorted(towns, key=lambda town: (-setup.vp[town], town))[:MOST_TOWNS_NAMED]
    names = listed([f"{table.called(town)} ({setup.vp[town]} VP)" for town in best])
    lost = side == ALLIES and points_as_units_stand(state) >= setup.options.victory_target
    return f"You could still take {names}.{' As things stand, the Axis wins this turn.' * lost}"


def _safe_points(state: Bulge) -> int:
    """What the Axis will hold as the turn ends, wherever the Allied units on the map go."""
    control, exposed = front_line(state), Outlook(state, AXIS).exposed
    held = [town for town in state.setup.towns if control[town] == AXIS]
    return sum(state.setup.vp[town] for town in held if state.has_units(AXIS, town) or not exposed[town])


def _garrison(state: Bulge, at: int) -> int | None:
    """The kind of a lone unit in a town, which is not worth moving to another."""
    force = state.forces[at]
    return force.counts().index(1) if state.setup.vp[at] and force.units() == 1 else None


def _move_from(table: Table, at: int, may_march: bool, may_drive: bool) -> None:
    moves, there = table.moves, table.state.unmoved(at)
    table.hold(at)
    driving, modes = may_drive and (table.focus.truck or not may_march), []
    if there.trucks and there.units():
        on_foot = table.pick("Move the units", Pick(at)) if may_march else table.action(moves.activate.of(at))
        by_road = (
            table.pick("Drive the truck", Pick(at, truck=True))
            if may_drive
            else table.action(moves.truck.of(at))
        )
        modes = [worded_tile(on_foot, "Units", lit=not driving), worded_tile(by_road, "Truck", lit=driving)]
    if driving:
        drive_from(table, at, modes)
        return
    hand, paid = Hand(table, there.combat_units().counts()), table.paid(table.now, moves.activate.of(at))
    key: Key = []
    table.scene.prompt = f"Pick where to move {briefly(hand.force)}." if hand.taken else "Pick who moves."
    if hand.taken:
        march = March(hand.force, lambda kind: moves.move.of(kind, at), moves.blitz.of(at))
        key, spent = offer_march(table, paid or table.now, march)
        table.show_payment(at, spent)
    lay_tray(table, f"Units in {table.setup.name_of(at)}", [("", "Who goes?"), *key], modes, hand.tiles())
    if paid and table.setup.roads[at] and there.infantry + there.artillery and _has_truck_to_come(table, at):
        warning = "This spends a token and moves nothing yet. A truck that stops here can then load them."
        table.scene.buttons.append(paid.action(label="Wait for a truck", warning=warning))


def _has_truck_to_come(table: Table, at: int) -> bool:
    state = table.state
    others = [other for other, side in enumerate(state.owner) if side == table.side and other != at]
    return bool(state.depot[table.side].trucks) or any(state.unmoved(other).count(TRUCK) for other in others)
