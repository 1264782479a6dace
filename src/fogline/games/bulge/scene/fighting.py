"""What can be clicked in the air, in ground combat, and in a retreat."""

from dataclasses import replace as changed

from msgspec.structs import replace

from fogline.drawing.scene import Action, Preview
from fogline.games.bulge.names import FIGHTER, UNITS
from fogline.games.bulge.phases import air, ground
from fogline.games.bulge.phases.retreat import Retreat
from fogline.games.bulge.pieces import FULL_STACK, NOTHING, ONE, Force
from fogline.games.bulge.scene import forecasts, trays
from fogline.games.bulge.scene import palette as hue
from fogline.games.bulge.scene.board import arrow
from fogline.games.bulge.scene.table import Gesture, Pick, Table
from fogline.games.bulge.tactics.choose import choose

USUAL_FLIGHT = [0] * FIGHTER + [3, 1]


def _air_forecasts(table: Table, side: int, at: int, own: tuple[int, int]) -> list[Preview]:
    state, opposing = table.state, air.aircraft_over(table.state, 1 - side, at)
    previews = [forecasts.dogfight(side, own, opposing)] if any(opposing) else []
    return previews + (forecasts.raid(state, side, at, *own) if ground.is_target(state, side, at) else [])


def place_aircraft(table: Table, ask: air.PlaceAircraft) -> None:
    state, fly = table.state, table.moves.fly
    available = [0] * FIGHTER + list(air.unplaced(state, ask.side))
    taken = table.pick.taken(available, USUAL_FLIGHT)
    fighters, bombers = taken[FIGHTER:] if any(taken) else available[FIGHTER:]
    flight = air.aircraft_in_words(fighters, bombers)
    table.scene.tray = trays.hand(
        table, "Click an aircraft to add it to the flight or take it out", available, taken
    )
    table.scene.prompt = f"Pick a hex for {flight}."
    for at in range(table.setup.size):
        there = air.aircraft_over(state, ask.side, at)
        previews = _air_forecasts(table, ask.side, at, (there[0] + fighters, there[1] + bombers))
        moves = [fly.of(0, at)] * fighters + [fly.of(1, at)] * bombers
        action = table.action(moves, f"Fly {flight} to {table.setup.name_of(at)}", previews)
        table.offer(at, action, hue.DANGER, faint=not previews)
    table.tip(
        "bulge.air.strike",
        "The sky has cleared. Aircraft go anywhere and need no supply. A fighter strikes with 1 die and a "
        "bomber with 4, once they have beaten enemy aircraft there and survived the fire from the ground.",
    )


def pick_air_hex(table: Table, ask: air.PickAirHex) -> None:
    state = table.state
    for at in air.hexes_under_aircraft(state):
        side = ask.side if any(air.aircraft_over(state, ask.side, at)) else 1 - ask.side
        previews = _air_forecasts(table, side, at, air.aircraft_over(state, side, at))
        table.offer(at, table.action([table.moves.resolve.of(at)], previews=previews))
    table.refuse_the_rest(table.moves.resolve.of)


def declare_attack(table: Table, ask: ground.DeclareAttack) -> None:
    state, moves, setup = table.state, table.moves, table.setup
    attackers = [moves.attack.arg(move) for move in state.legal() if moves.attack.has(move)]
    if table.picked_hex in attackers:
        assert table.picked_hex is not None
        declared = Gesture(table)
        declared.play(moves.attack.of(table.picked_hex))
        _aim(table, declared)
        table.hold(table.picked_hex)
        return
    for at in attackers:
        table.offer_to_pick(at, f"Attack from {setup.name_of(at)}")
    for target in range(setup.size):
        near = [at for at in setup.neighbours[target] if at in attackers]
        if near and ground.is_target(state, ask.side, target):
            strongest = max(near, key=lambda at: ground.ready(state, at).power())
            aim = Action(f"Aim at {setup.name_of(target)}", focus=str(Pick(setup.names[strongest])))
            table.offer(target, aim, faint=True)
    table.refuse_the_rest(moves.attack.of)
    table.button([moves.decline.of()])
    table.tip(
        "bulge.ground.declare",
        "Pick a lit stack, then a target, to see the odds of both volleys. An attack costs one supply token "
        "from the hex or next to it. Attackers do not advance: you take the ground when you move.",
    )


def _aim(table: Table, so_far: Gesture) -> None:
    """Lights each further target. A click pays, commits the units in hand and, if that is all, fires."""
    state, moves, ask = so_far.state, table.moves, so_far.state.asking()
    assert isinstance(ask, ground.FormGroups)
    available = ask.uncommitted(state).at_most(FULL_STACK).counts()
    units = Force(*table.pick.taken(available, available))
    units = units if units.units() else Force(*available)
    for target in ask.further_targets(state):
        gesture = so_far.fork()
        gesture.play(moves.target.of(target))
        if units.counts() == available:
            gesture.play(moves.commit_all.of())
        else:
            for kind in UNITS:
                gesture.play(moves.commit.of(kind), units.count(kind))
        fires = not any(map(moves.target.has, gesture.state.legal()))
        label = f"Attack {table.setup.name_of(target)} with {units.in_words()}"
        _offer_target(table, ask.hex, ground.Group(target, units), gesture.moves, label, fires)
    table.refuse_the_rest(moves.target.of, state)
    table.offer_payment(ask.hex)
    title = "Click a unit to hold it back, or to keep it for a second target"
    table.scene.tray = trays.hand(table, title, available, units.counts())
    table.scene.prompt = f"Pick a target for {units.in_words()}: {units.power()} dice."
    table.tip(
        "bulge.combat.assign",
        "A die of 6 or less hits the box of that number on the combat strip. To clear a hex you must hit "
        "every unit in it: that chance is written under each target.",
    )


def _offer_target(
    table: Table, at: int, group: ground.Group, moves: list[int], label: str, fires: bool
) -> None:
    previews = forecasts.combat(table.state, table.side, at, group.units, group.target)
    action = table.action([*moves, *[table.moves.fire.of(group.target)] * fires], label, previews)
    table.offer(group.target, replace(action, confirm=bool(moves)), hue.DANGER)
    table.note(group.target, previews[0].bars[0].percent, hue.DANGER)
    shot = arrow(table.place(at), table.place(group.target), hue.DANGER, 5, 35, stroke=hue.WHITE)
    table.over.append(shot)


def _offer_fire(table: Table, at: int, groups: tuple[ground.Group, ...]) -> None:
    ready = [group for group in groups if table.state.allows(table.moves.fire.of(group.target))]
    for group in ready:
        _offer_target(table, at, group, [], "", fires=True)
        table.button([table.moves.fire.of(group.target)], primary=group is ready[0])
    table.hold(at, may_let_go=False)


def form_groups(table: Table, ask: ground.FormGroups) -> None:
    _offer_fire(table, ask.hex, ask.groups)
    legal, moves = table.state.legal(), table.moves
    if any(map(moves.target.has, legal)):
        _aim(table, Gesture(table))
        table.scene.prompt += " Or fire now." if ask.groups else ""
    else:
        for move in legal:
            if not moves.fire.has(move):
                table.button([move])


def pick_combat(table: Table, ask: ground.PickCombat) -> None:
    _offer_fire(table, ask.hex, ask.groups)
    table.refuse_the_rest(table.moves.fire.of)


def _retreat_to(table: Table, ask: Retreat, units: Force, to: int) -> tuple[list[int], Force]:
    """The moves that send as many of the units there as can go, and which those are."""
    gesture, gone = Gesture(table), NOTHING
    for kind in UNITS:
        for _ in range(units.count(kind)):
            now = None if gesture.state.over else gesture.state.asking()
            if (
                isinstance(now, Retreat)
                and now.hex == ask.hex
                and gesture.play(table.moves.retreat.of(kind, to))
            ):
                gone = gone.plus(ONE[kind])
    return gesture.moves, gone


def retreat(table: Table, ask: Retreat) -> None:
    verb, available = table.moves.retreat, ask.units.counts()
    units = Force(*table.pick.taken(available, available))
    obvious = verb.arg(choose(table.state, table.dice), 1)
    for to in ask.exits:
        moves, gone = _retreat_to(table, ask, units, to)
        if moves:
            label = f"Retreat {gone.in_words()} to {table.setup.name_of(to)}"
            table.offer(to, table.action(moves, label), hue.CHOICE if gone == units else hue.PARTLY)
            if to == obvious:
                table.button(moves, f"Retreat to {table.setup.name_of(to)}", primary=True)
    table.hold(ask.hex, may_let_go=False)
    table.refuse_the_rest(lambda to: verb.of(verb.arg(table.state.legal()[0], 0), to))
    if ask.units.units() > 1 and not table.pick.counts:
        first = ONE[verb.arg(table.state.legal()[0], 0)]
        table.switch("Split them up", changed(table.pick, counts=tuple(first.counts())))
    elif table.pick.counts:
        table.scene.tray = trays.hand(table, "Units to retreat next", available, units.counts())
    table.tip(
        "bulge.retreat.where",
        "A unit that is hit once falls back one hex, out of the enemy's reach. It cannot attack again this "
        "turn, but it can still move.",
    )
