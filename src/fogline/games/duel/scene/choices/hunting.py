"""The squadrons' moves, with what each would score and cost."""

from functools import partial

from msgspec.structs import replace

from fogline.drawing.scene import Preview
from fogline.games.duel.names import (
    AA,
    FUEL_MEDAL,
    GERMAN,
    GROUND,
    HIGH,
    LOW,
    NOWHERE,
    SPECIAL_FUEL,
)
from fogline.games.duel.phases.mosquito_duels import duel_with, opponents
from fogline.games.duel.rules.bomber_combat import interception_in
from fogline.games.duel.rules.squadron_actions import (
    aids_for,
    cost_of,
    flight_in,
    flights_of,
    waiting_squadrons,
)
from fogline.games.duel.rules.squadron_flights import NO_DICE
from fogline.games.duel.scene import palette as hue
from fogline.games.duel.scene.aircraft import squadrons
from fogline.games.duel.scene.builder import DuelBuilder, Picked, Tag, Tile
from fogline.games.duel.scene.choices.homing import FINISH_FOR_ME, homing, is_stranded
from fogline.games.duel.scene.forecasts import forecast, losses, points_in_words, possible_next_hexes
from fogline.games.duel.scene.symbols import counter
from fogline.games.duel.state import Duel
from fogline.scenes.gesture import rehearse

HEIGHTS = ("ground", "low", "high")
ROOM_FOR_A_PICTURE = 94  # pixels, in a squadron's tile


def dangers(state: Duel, moves: list[int]) -> tuple[Duel, str]:
    """The view after these moves, and a warning of the points or the squadrons that they give away."""
    after, events = rehearse(state, *moves)
    titles, found = state.setup.squadron_titles, losses(state, events)
    moved = [
        number
        for number, each in enumerate(after.squadrons)
        if each.acted and not state.squadrons[number].acted
    ]
    for mosquito in after.mosquitos:
        if set(moved) & set(prey := opponents(after, mosquito)):
            duel = duel_with(after, mosquito, prey, NO_DICE)
            earlier = [each for each in prey if each not in moved and after.squadrons[each].acted]
            if duel.british_vp > (duel_with(after, mosquito, earlier, NO_DICE).british_vp if earlier else 0):
                found.append(f"The Mosquito there will pounce: {points_in_words(duel)}.")
    for number, squadron in enumerate(after.squadrons):
        if number in moved and squadron.altitude != GROUND and (guns := after.count(AA, squadron.hex)):
            found.append(f"The AA may fire at {titles[number]}: British +{guns}.")
        if is_stranded(after, number) and not is_stranded(state, number):
            found.append(
                f"{titles[number]} will have too little fuel to reach a free airfield, and may ditch."
            )
    return after, " ".join(dict.fromkeys(found))


def interception_forecast(state: Duel, at: int) -> Preview:
    high, low = state.squadrons_at(at, HIGH), state.squadrons_at(at, LOW)
    who = "the bomber" if len(state.bombers) == 1 else "the Main Raid"
    attack = partial(interception_in, state, at, high, low, staked=state.stakes.count(at))
    return forecast(f"If {who} comes here", attack)


def points_tag(preview: Preview) -> Tag:
    points = f"+{sum(each.amount for each in preview.modifiers)}"
    return Tag(points, hue.SIDE_COLOURS[GERMAN], points)


def staying(state: Duel, number: int) -> list[int]:
    """It waits or circles, or lands where it must."""
    moves, squadron = state.setup.moves, state.squadrons[number]
    return [
        moves.wait.of(number),
        moves.fly.of(number, squadron.hex, squadron.altitude),
        moves.land.of(number),
    ]


def for_all(builder: DuelBuilder, waiting: list[int], home: bool) -> list[int]:
    state, made = builder.state, []
    for number in waiting:
        legal, wishes = state.asking().choices(state), (homing if home else staying)(state, number)
        made.append(next((move for move in wishes if move in legal), builder.moves.ditch.of(number)))
        state, _ = rehearse(state, made[-1])
    return made


def flight_move(builder: DuelBuilder, number: int, to: int, altitude: int, aid: int = 0) -> int | None:
    """At the altitude wished for if that can be reached, or else at the other."""
    heights, moves = (altitude, LOW + HIGH - altitude), builder.moves
    wishes = [moves.boost.of(number, to, h, aid) if aid else moves.fly.of(number, to, h) for h in heights]
    return next(filter(builder.state.allows, wishes), None)


def aid_switches(builder: DuelBuilder, number: int) -> int:
    """Special fuel is of no use on the ground."""
    aloft, focus = builder.state.squadrons[number].altitude != GROUND, builder.focus
    aids = {SPECIAL_FUEL: "Special fuel", FUEL_MEDAL: "Medal for fuel"}
    ready = [aid for aid in aids_for(builder.state, number) if aid in aids and (aloft or aid == FUEL_MEDAL)]
    on = sum(aid for aid in ready if focus.aid & aid)
    for aid in ready:
        builder.switch(aids[aid], replace(focus, aid=on ^ aid), bool(on & aid))
    return on


def offer_flights(builder: DuelBuilder, number: int, altitude: int, aid: int, others: list[int]) -> None:
    state, focus, useful = builder.state, builder.focus, possible_next_hexes(builder.state)
    for to in sorted({flight.to for flight in flights_of(state, number, aid)}):
        move = flight_move(builder, number, to, altitude, aid)
        if move is None or (flight := flight_in(state, move)) is None:
            continue
        followers = [flight_move(builder, other, to, altitude) for other in others if focus.together]
        group = [move, *filter(None, followers)]
        after, warning = dangers(state, group)
        previews = [interception_forecast(after, to)] if to in useful else []
        cost = cost_of(flight, aid)
        lower = ", low" * (flight.altitude < altitude)
        tags = [Tag(f"{cost} fuel{lower}", short=str(cost), fuel=True), *map(points_tag, previews)]
        if builder.screen.narrow and not warning:
            previews = []  # the tag has the figure, and a finger need not confirm it
        kept = Picked(altitude=focus.altitude) if len(group) <= len(others) else None
        label = f"{len(group)} squadrons fly to {builder.setup.name_of(to)}" if group[1:] else ""
        builder.light(
            to, builder.action(*group, label=label, focus=kept, previews=previews, warning=warning), *tags
        )
    moves = builder.moves
    builder.refuse_the_rest(
        lambda to: moves.boost.of(number, to, altitude, aid) if aid else moves.fly.of(number, to, altitude)
    )


def offer_the_squadrons(builder: DuelBuilder, number: int, waiting: list[int]) -> None:
    state, focus = builder.state, builder.focus
    for other, plane in enumerate(squadrons(state)):
        chosen = other == number or (focus.together and other in waiting)
        if other in waiting:
            picked = Picked(plane.name, focus.altitude)
            action = builder.pick(f"Select {plane.card.title}", picked, pressed=chosen)
            builder.carry(plane.name, None if chosen else picked)
        else:
            action = builder.action(builder.moves.wait.of(other), label=plane.card.title)
        if chosen:
            builder.picked.append(plane.name)
        elif other in waiting and plane.hex != state.squadrons[number].hex:
            builder.grips[plane.name] = action
        art = counter(plane.side, plane.model, plane.altitude, plane.heading, 22, False).art
        detail = "ditched" if plane.hex == NOWHERE else f"{plane.fuel} fuel"
        title = f"{plane.label} {HEIGHTS[plane.altitude]}" if plane.hex else plane.label
        roomy = builder.screen.tray_width >= ROOM_FOR_A_PICTURE * len(state.squadrons)
        builder.tiles.append(Tile(action, art if roomy else None, title, detail, plane.card))


def checked(builder: DuelBuilder, moves: list[int], label: str, primary: bool = False) -> None:
    warning = dangers(builder.state, moves)[1] if builder.state.allows(moves[0]) else ""
    builder.button(*moves, label=label, warning=warning, primary=primary)


def move_squadrons(builder: DuelBuilder) -> None:
    state, moves, focus, waiting = (
        builder.state,
        builder.moves,
        builder.focus,
        waiting_squadrons(builder.state),
    )
    kinds, hunting = builder.setup.squadrons, state.raid_goes_on()
    number = next((number for number in waiting if kinds[number].name == focus.piece), waiting[0])
    squadron, title, others = (
        state.squadrons[number],
        kinds[number].title,
        [n for n in waiting if n != number],
    )
    offer_the_squadrons(builder, number, waiting)
    altitude = builder.altitude_switches(state.bombers[0].altitude or HIGH)
    if doomed := state.allows(moves.ditch.of(number)):
        checked(builder, [moves.ditch.of(number)], "Ditch", primary=hunting)
    if squadron.altitude == GROUND:
        checked(builder, [moves.wait.of(number)], "Wait")
    else:
        dry = not squadron.fuel and state.allows(moves.land.of(number))
        checked(builder, [moves.land.of(number)], "Land", primary=hunting and dry)
    if not hunting:
        checked(builder, for_all(builder, waiting, home=True), "All head home", primary=True)
        builder.scene.buttons += [FINISH_FOR_ME] * (not state.raiders_go_on())
    elif others:
        checked(builder, for_all(builder, waiting, home=False), f"All {len(waiting)} stay")
        builder.switch("Together", replace(focus, together=not focus.together), focus.together)
    elif squadron.altitude != GROUND:
        checked(builder, [moves.fly.of(number, squadron.hex, squadron.altitude)], "Circle")
    offer_flights(builder, number, altitude, aid_switches(builder, number), others)
    builder.outline(ahead := possible_next_hexes(state))
    builder.watched += [squadron.hex, *ahead]
    if doomed:
        builder.scene.prompt = f"{title} has no fuel and nowhere to land, so it must ditch."
    elif not squadron.fuel:
        builder.scene.prompt = f"{title} has no fuel left, so it must land."
    elif hunting:
        which = "The" if len(state.bombers) == 1 else "A"
        limit = " (high only in its own hex)" * (altitude == HIGH)
        doing = f"Take off with {title}{limit}, or wait" if squadron.altitude == GROUND else f"Move {title}"
        if focus.together and others:
            doing = f"Move {title}, and all that can follow"
        builder.scene.prompt = f"{doing}. {which} bomber enters a dashed hex next."
    give_tips(builder, number)


def give_tips(builder: DuelBuilder, number: int) -> None:
    builder.tip(
        "duel.intercept.when",
        "A squadron scores only if the bomber flies into its hex. Each lit hex shows its cost in fuel, and "
        "in orange what you would score there. A red one costs points or risks the squadron.",
    )
    if builder.state.squadrons[number].altitude == GROUND:
        builder.tip(
            "duel.squadron.take-off",
            "A squadron takes off low into the next hex, or climbs high over its own airfield. "
            "Below the bomber it scores 1 less.",
        )
    if builder.state.squadrons[number].fuel <= 5:
        builder.tip(
            "duel.squadron.ditch", "Fuel is low. A squadron that runs dry away from an airfield ditches."
        )
    if number == builder.setup.uhu:
        builder.tip(
            "duel.blitz.uhu-attack",
            "The Uhu flies two hexes, and hunts Mosquitos at its own altitude. Other squadrons can dodge a "
            "Mosquito by flying at the other altitude.",
        )
