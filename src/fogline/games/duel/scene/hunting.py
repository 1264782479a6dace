"""What can be clicked in the squadron step: squadrons, railroad flak, Wilde Sau and medals."""

from functools import partial

from fogline.drawing.scene import Action, Preview
from fogline.engine.rehearse import rehearse
from fogline.games.duel.names import AA, ALTITUDES, FUEL_MEDAL, GROUND, HIGH, LOW, SPECIAL_FUEL
from fogline.games.duel.phases.mosquito_duels import duel_with, opponents
from fogline.games.duel.phases.window import wilde_sau_in
from fogline.games.duel.rules.bomber_combat import interception_in
from fogline.games.duel.rules.squadron_actions import (
    aids_for,
    cost_of,
    flight_in,
    flights_of,
    waiting_squadrons,
)
from fogline.games.duel.scene.bombing import possible_next_hexes
from fogline.games.duel.scene.table import Table, forecast
from fogline.games.duel.state import Duel
from fogline.games.duel.tactics.hunt import fuel_to_land

AID_SWITCHES = ((SPECIAL_FUEL, "special", "Special fuel"), (FUEL_MEDAL, "medal", "A medal saves 1 fuel"))


def interception_forecast(state: Duel, at: int) -> Preview:
    high, low = state.squadrons_at(at, HIGH), state.squadrons_at(at, LOW)
    who = "the bomber" if len(state.bombers) == 1 else "the Main Raid"
    attack = partial(interception_in, state, at, high, low, staked=state.stakes.count(at))
    return forecast(f"If {who} comes here", attack)


def squadron_forecasts(table: Table, number: int, moves: list[int]) -> list[Preview]:
    state, previews = table.rehearsed("This move", moves)
    squadron = state.squadrons[number]
    if squadron.altitude == GROUND:
        return previews
    at = squadron.hex
    if at in possible_next_hexes(state):
        previews.append(interception_forecast(state, at))
    for mosquito in state.mosquitos:
        if number in (squadrons := opponents(state, mosquito)):
            previews.append(
                forecast("The duel with the Mosquito", partial(duel_with, state, mosquito, squadrons))
            )
            break
    if guns := state.count(AA, at):
        previews.append(Preview("The AA may fire", f"British +{guns}", "duel.blitz.aa"))
    if squadron.fuel < fuel_to_land(table.setup, state.weather().wind)[at]:
        previews.append(
            Preview("Low on fuel", "It cannot reach an airfield from here.", "duel.squadron.ditch")
        )
    return previews


def staying(table: Table, numbers: list[int]) -> list[int]:
    """Each squadron waits or circles, or lands where it must."""
    state, moves, made = table.state, table.moves, []
    for number in numbers:
        squadron, legal = state.squadrons[number], state.asking().choices(state)
        circle, land = moves.fly.of(number, squadron.hex, squadron.altitude), moves.land.of(number)
        wishes = [moves.wait.of(number), *([circle, land] if state.raid_goes_on() else [land, circle])]
        made.append(next((move for move in wishes if move in legal), moves.ditch.of(number)))
        state, _ = rehearse(state, made[-1])
    return made


def flight_move(table: Table, number: int, to: int, altitude: int, aid: int = 0) -> int | None:
    """At the altitude wished for if that can be reached, or else at the other."""
    heights, moves = (altitude, LOW + HIGH - altitude), table.moves
    wishes = [moves.boost.of(number, to, h, aid) if aid else moves.fly.of(number, to, h) for h in heights]
    return next(filter(table.state.allows, wishes), None)


def aid_switches(table: Table, number: int, kept: list[str]) -> int:
    ready = [switch for switch in AID_SWITCHES if switch[0] in aids_for(table.state, number)]
    on = {word: aid for aid, word, _ in ready if word in table.focus}
    for _, word, label in ready:
        table.switch(label, " ".join([*kept, *sorted(set(on) ^ {word})]), word in on)
    return sum(on.values())


def offer_flights(table: Table, number: int, altitude: int, aid: int, followers: list[int]) -> None:
    state = table.state
    for to in sorted({flight.to for flight in flights_of(state, number, aid)}):
        move = flight_move(table, number, to, altitude, aid)
        if move is not None and (flight := flight_in(state, move)):
            group = [move, *filter(None, (flight_move(table, other, to, altitude) for other in followers))]
            action = table.action(group, previews=squadron_forecasts(table, number, group))
            table.offer(to, action, f"{cost_of(flight, aid)} fuel")
    table.refuse_the_rest(lambda to: table.moves.fly.of(number, to, altitude))


def move_squadrons(table: Table) -> None:
    state, moves, kinds = table.state, table.moves, table.setup.squadrons
    waiting = waiting_squadrons(state)
    number = next((number for number in waiting if kinds[number].name in table.focus), waiting[0])
    name, together = kinds[number].name, "together" in table.focus
    others = [other for other in waiting if other != number]
    altitude = table.altitude_switches(state.bombers[0].altitude or HIGH, name, *["together"] * together)
    if others:
        table.switch(
            "Others follow", f"{name} {ALTITUDES[altitude]}" + " together" * (not together), together
        )
    for other in [] if together else others:
        table.grips[kinds[other].name] = Action(f"Select {kinds[other].title}", focus=kinds[other].name)
    table.picked += [kinds[other].name for other in (waiting if together else [number])]
    aid = aid_switches(table, number, [name, ALTITUDES[altitude]])
    offer_flights(table, number, altitude, aid, others if together else [])
    for verb in (moves.land, moves.wait, moves.ditch):
        if state.allows(move := verb.of(number)):
            table.scene.buttons.append(
                table.action([move], previews=squadron_forecasts(table, number, [move]))
            )
    table.button(staying(table, waiting), "All others stay", primary=True)
    if state.raid_goes_on():
        table.outline(possible_next_hexes(state))
        bomber = "The bomber" if len(state.bombers) == 1 else "Each bomber that flies"
        table.scene.prompt = f"Move {kinds[number].title}. {bomber} will enter one of the dashed hexes next."
    give_tips(table, number)


def give_tips(table: Table, number: int) -> None:
    table.tip(
        "duel.intercept.when",
        "A squadron scores only if the bomber flies into its hex, so wait where you expect it next.",
    )
    if table.state.squadrons[number].fuel <= 5:
        table.tip(
            "duel.squadron.ditch", "Fuel is low. A squadron that runs dry away from an airfield ditches."
        )
    if number == table.setup.uhu:
        table.tip(
            "duel.blitz.uhu-attack",
            "The Uhu flies two hexes, and hunts Mosquitos at its own altitude. Other squadrons can dodge a "
            "Mosquito by flying at the other altitude.",
        )


def repair(table: Table) -> None:
    table.buttons_for_all()
    for move in table.state.legal()[1:]:
        if (at := table.moves.repair.arg(move, 1)) not in table.offered:
            table.offer(at, table.action([move]), "repair")


def roll_rail_flak(table: Table) -> None:
    rail, beyond, rolls = table.moves.rail, table.setup.grid.beyond, table.state.legal()[1:]
    trains = sorted({rail.arg(move) for move in rolls})
    table.button([table.moves.pass_.of()], primary=True)
    here = next((at for at in trains if str(at) in table.focus), trains[0] if trains else None)
    for at in trains if len(trains) > 1 else []:
        table.switch(f"The train in hex {at}", str(at), at == here)
    for move in rolls:
        if rail.arg(move) == here:
            table.offer(beyond[rail.arg(move)][rail.arg(move, 1)], table.action([move]))
    table.outline(possible_next_hexes(table.state))
    table.tip(
        "duel.blitz.rail-flak", "Railroad flak fires only at the Main Raid, and then it can move no more."
    )


def send_wilde_sau(table: Table) -> None:
    state, sortie, useful = table.state, table.moves.sortie, possible_next_hexes(table.state)
    table.button([table.moves.pass_.of()], primary=True)
    chosen = int("second" in table.focus and len(state.saus) > 1)
    for number, word in enumerate(["first", "second"] if len(set(state.saus)) > 1 else []):
        table.switch(f"From hex {state.saus[number]}", word, number == chosen)
    table.picked.append(f"sau-{chosen}")
    for move in state.legal()[1:]:
        number, at = sortie.args(move)
        if number == chosen:
            after = table.rehearsed("", [move])[0]
            cases = [("If a bomber passes here", False)] + [("If it strikes here", True)] * (
                at in table.setup.city_values
            )
            previews = [forecast(title, partial(wilde_sau_in, after, at, over)) for title, over in cases]
            table.offer(at, table.action([move], previews=previews), faint=at not in useful)
    table.refuse_the_rest(lambda at: sortie.of(chosen, at))
    table.outline(useful)
    table.tip("duel.sau.score", "A Wilde Sau needs light: the burning target, a full moon, or a searchlight.")


def stake_medals(table: Table) -> None:
    state, stake, useful = table.state, table.moves.stake, possible_next_hexes(table.state)
    table.button([table.moves.pass_.of()], primary=True)
    for move in state.legal()[1:]:
        preview = interception_forecast(table.rehearsed("", [move])[0], at := stake.arg(move))
        table.offer(at, table.action([move], previews=[preview]), "stake", faint=at not in useful)
    table.refuse_the_rest(stake.of)
    table.outline(useful)
    table.tip(
        "duel.medal.stake",
        "A staked medal adds 1 to an interception in its hex this turn, and keeps the British from "
        "cancelling it. It is spent even if the bomber goes elsewhere.",
    )
