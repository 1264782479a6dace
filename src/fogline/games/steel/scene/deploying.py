"""What can be clicked while a side deploys."""

from collections.abc import Callable
from math import dist

from fogline.base.errors import Refusal
from fogline.drawing.scene import Action, Preview
from fogline.drawing.table import marks
from fogline.games.steel.names import BASE
from fogline.games.steel.phases.deployment import (
    next_to_place,
    still_to_place,
    why_fixed,
    why_not_deploy,
    why_not_load,
)
from fogline.games.steel.pieces import Profile, Status, Unit, passenger_of
from fogline.games.steel.rules.ground import Zone
from fogline.games.steel.scene import cards, symbols
from fogline.games.steel.scene.builder import SteelBuilder, called
from fogline.games.steel.setup import Force
from fogline.games.steel.state import Steel
from fogline.geometry.lines import Spot
from fogline.scenes.pointer import PointerFocus, Pose

SCALE = 0.62  # pixels to a millimetre: a phone shows the whole depth of the table
SPACING = BASE + 4
_BLOCK = sorted(
    ((SPACING * column, SPACING * row) for column in range(-8, 9) for row in range(-8, 9)),
    key=lambda step: dist((0, 0), (step[0], 1.6 * step[1])),  # wider than it is deep
)


def zone_colour(builder: SteelBuilder, side: int) -> str:
    colours = symbols.SIDE_COLOURS[side]
    return colours.rim if builder.state.setup.night.fallen else colours.base


def arrivals_in(force: Force, entry: Zone) -> str:
    """Such as "German, turns 3 and 5"."""
    *earlier, last = sorted({profile.arrives for profile in force.profiles if profile.zone is entry})
    turns = f"turns {', '.join(map(str, earlier))} and {last}" if earlier else f"turn {last}"
    return f"{force.name}, {turns}"


def show_zones(builder: SteelBuilder) -> None:
    for side, force in enumerate(builder.state.setup.forces):
        words, colour = (
            "Your zone" if side == builder.seat else f"{force.name} zone",
            zone_colour(builder, side),
        )
        builder.under.append(marks.zone(builder.table, force.zone.area.corners, words, colour))
        for entry in force.entries:
            builder.under.append(
                marks.zone(builder.table, entry.area.corners, arrivals_in(force, entry), colour)
            )


def deploy(builder: SteelBuilder) -> None:
    state, moves, scene, army = builder.state, builder.moves, builder.scene, builder.army
    zone, waiting = state.setup.forces[state.to_act].zone.area, next_to_place(army)
    placed = [unit for unit in army if unit.status is not Status.UNPLACED and why_fixed(unit) is None]
    in_hand = [*placed, waiting] if waiting else placed
    movables = [builder.movable(unit, lambda spot: zone.nearest_point(*spot)) for unit in in_hand]
    pointer = builder.point_with(movables, default=waiting.profile.piece if waiting else "")
    for unit in army:
        if fixed := why_fixed(unit):
            builder.grips[unit.profile.piece] = Action(unit.profile.name, refusal=fixed.text, rule=fixed.rule)
    scene.helper = "Set up for me"
    if not placed:  # after that the camera stays where the player leaves it
        scene.interest, scene.scales = builder.table.around([zone.centre], BASE), (SCALE, SCALE)
    builder.tip(
        "steel.setup.deploy",
        "The enemy cannot see where you deploy. Drag any placed unit to change its place. "
        "Rest on anything, or hold it, to learn what it is.",
    )
    picked = builder.picked_unit()
    if picked is None:
        builder.button(moves.ready.of(), primary=True)
        return
    scene.prompt = f"Choose a place in your zone for {called(picked)}."
    if picked is waiting:
        scene.prompt += f" Units left: {len(still_to_place(army))}."
        scene.previews.append(introduction(builder, picked))
        if pointer.pose is None and state.allows(moves.start_over.of()):
            builder.button(moves.start_over.of(), warning="Every unit will have to be placed again.")
    if pointer.pose is None:
        _carrier_buttons(builder, picked)
    art = symbols.counter(picked)
    builder.over.append(pointer.propose(art, lambda pose: _placing(builder, picked, pose), on_release=True))
    if picked is waiting and pointer.pose and not scene.buttons[0].refusal:
        offer_a_block(builder, still_to_place(army), pointer.pose.spot, why_not_deploy)


def introduction(builder: SteelBuilder, unit: Unit) -> Preview:
    """It is not on the table yet, so it cannot be inspected there."""
    profile, facts = unit.profile, cards.unit(builder.state, unit).facts
    ratings = [f"{fact.label.lower()} {fact.value}" for fact in facts if fact.label not in ("Points", "Type")]
    extras = ["flares"] * profile.flares + ["infrared"] * profile.infrared
    return Preview(
        profile.name,
        ", ".join([profile.title] * (profile.title not in profile.name) + ratings + extras),
        "steel.force.points",
    )


def _placing(builder: SteelBuilder, unit: Unit, pose: Pose) -> Action:
    moves, index = builder.moves, unit.profile.index
    if unit.status is Status.UNPLACED:
        return builder.action(moves.deploy.of(*pose.spot), label="Place it here")
    carriers = [friend for friend in builder.army if friend.profile.carrier and unit.profile.foot]
    if carrier := builder.unit_at([builder.pointer.finger, pose.spot], carriers):
        return builder.action(moves.load.of(carrier.profile.index, index), label="Put it aboard")
    return builder.action(moves.redeploy.of(index, *pose.spot), label="Place it here")


def _kind(profile: Profile) -> object:
    return profile.title, profile.flares, profile.infrared, profile.zone


def offer_a_block(
    builder: SteelBuilder,
    waiting: list[Unit],
    centre: Spot,
    why_not: Callable[[Steel, Unit, int, int], Refusal | None],
) -> None:
    """Places at one stroke the like units that come next, near the spot and on no worse ground."""
    state, table, first = builder.state.clone(), builder.table, waiting[0]
    ground, foot = state.setup.ground, first.profile.foot
    around = ((centre[0] + east, centre[1] + north) for east, north in _BLOCK)
    going = ground.going_at(*centre, foot)
    free = (spot for spot in around if ground.going_at(*spot, foot) <= going)
    spots: list[Spot] = []
    for unit in [state.armies[state.to_act][each.profile.index] for each in waiting]:
        alike = _kind(unit.profile) == _kind(first.profile)
        spot = alike and next((each for each in free if why_not(state, unit, *each) is None), None)
        if not spot:
            break
        unit.put_at(*spot)
        spots.append(spot)
    if len(spots) > 1:
        outline = symbols.base_shape(
            state.to_act, -1, fill="none", stroke=symbols.CHALK, stroke_dasharray="3 3"
        )
        builder.under += [marks.ghost(table, spot, 0, outline) for spot in spots[1:]]
        placings = [builder.moves.deploy.of(*spot) for spot in spots]
        builder.scene.buttons.insert(1, builder.action(*placings, label=f"Place all {len(spots)}"))


def _carrier_buttons(builder: SteelBuilder, picked: Unit) -> None:
    army = builder.army
    if passenger := passenger_of(army, picked):
        builder.switch(f"Set down the {passenger.profile.title}", PointerFocus(passenger.profile.piece))
    if carriers := [friend for friend in army if why_not_load(army, friend, picked) is None]:
        carrier = picked.nearest_of(carriers)
        load = builder.moves.load.of(carrier.profile.index, picked.profile.index)
        builder.button(load, label=f"Board the {carrier.profile.title}")
    elif any(map(builder.moves.load.has, builder.state.legal())):
        builder.tip("steel.move.transport", "Drop a foot unit on a carrier to start it aboard.")
