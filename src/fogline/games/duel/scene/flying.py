"""What can be clicked in a turn: the Mosquito's move, the squadrons', and the bomber's altitude."""

from functools import partial

from fogline.drawing.hexes import hexagon
from fogline.drawing.scene import Preview
from fogline.engine.dice import Dice
from fogline.engine.rehearse import rehearse
from fogline.games.duel.bomber import ground_fire_in, interception_in, strike_on
from fogline.games.duel.mosquito import can_bomb, duel_in
from fogline.games.duel.names import ALTITUDES, FLAK, GROUND, HIGH, LOW
from fogline.games.duel.scene import palette as hue
from fogline.games.duel.scene.table import Table, forecast
from fogline.games.duel.squadrons import flight_to, flights_of, must_act
from fogline.games.duel.state import Duel


def altitude_switches(table: Table, usual: int, *kept: str) -> int:
    wanted = LOW if "low" in table.focus else HIGH if "high" in table.focus else usual
    for altitude in (HIGH, LOW):
        table.switch(f"Fly {ALTITUDES[altitude]}", " ".join([*kept, ALTITUDES[altitude]]), altitude == wanted)
    return wanted


def duel_forecasts(state: Duel) -> list[Preview]:
    return [
        forecast(f"If {who} here", partial(duel_in, state, count))
        for count, who in ((1, "one squadron ends its move"), (2, "two or more end their move"))
    ]


def offer_flight(table: Table, moves: list[int], stop: bool) -> None:
    """The move ends by itself, unless there is something to mark, bomb or land on."""
    state, verbs = table.state, table.moves
    for move in moves:
        state, _ = rehearse(state, move)
    mosquito, ask = state.mosquito, state.asking()
    choices = ask.choices(state)
    worth_a_stop = (
        (mosquito.markers and mosquito.hex in table.setup.city_names)
        or (can_bomb(state) and any(map(verbs.bomb.has, choices)))
        or (state.bomber.landed and any(map(verbs.touch_down.has, choices)))
    )
    if ask.applies(state) and not stop and not worth_a_stop:
        moves = [*moves, verbs.hold.of()]
    doing = "Circle over" if mosquito.hex == table.state.mosquito.hex else "Fly to"
    label = f"{doing} {table.setup.name_of(mosquito.hex)}"
    table.offer(mosquito.hex, table.action(moves, label, previews=duel_forecasts(state)))


def fly_mosquito(table: Table) -> None:
    state, moves, grid = table.state, table.moves, table.setup.grid
    here, stepwise = state.mosquito.hex, "step" in table.focus
    altitude = altitude_switches(table, HIGH, *["step"] * stepwise)
    table.switch("Stop in each hex", ALTITUDES[altitude] + " step" * (not stepwise), stepwise)
    for number in grid.hexes:
        if grid.distance(here, number) < 2:
            offer_flight(table, [moves.mosquito.of(number, altitude)], stepwise)
        elif grid.distance(here, number) == 2:
            via = next(step for step in grid.neighbours[here] if step in grid.neighbours[number])
            offer_flight(table, [moves.mosquito.of(via, altitude), moves.onward.of(number)], stepwise)
    table.refuse_the_rest(lambda number: moves.mosquito.of(number, altitude))
    table.picked.append("mosquito")
    if not state.bomber.landed:
        outline(table, [state.plan.route[state.bomber.flown]])
    table.tip(
        "duel.mosquito.duel",
        "The Mosquito scores when squadrons end their move in its hex. Guard the bomber's next hex (dashed), "
        "or lead the German astray. Over a city it can drop target markers; flying low, it can bomb.",
    )


def over_hex(table: Table) -> None:
    state, moves = table.state, table.moves
    table.picked.append("mosquito")
    for move in state.legal():
        if moves.onward.has(move):
            offer_flight(table, [move], stop=False)
        else:
            table.button([move], primary=moves.hold.has(move))
    table.offer(state.mosquito.hex, table.action([moves.hold.of()], previews=duel_forecasts(state)), "stay")
    if state.mosquito.markers > 1:
        table.button(
            [moves.mark.of()] * state.mosquito.markers, f"Drop all {state.mosquito.markers} as markers"
        )
    table.refuse_the_rest(moves.onward.of)
    table.tip("duel.drop.target", "Each marker on the target adds 1 to the strike. Elsewhere it is a bluff.")


def outline(table: Table, hexes: list[int]) -> None:
    style = {"fill": "none", "stroke_width": 2.5, "stroke_dasharray": "7 7", "pointer_events": "none"}
    table.under += [
        hexagon(table.place(number), hue.RADIUS - 10, stroke=hue.SIDE_COLOURS[0], **style) for number in hexes
    ]


def squadron_forecasts(table: Table, moves: list[int]) -> list[Preview]:
    state, previews = table.state, []
    for move in moves:
        state, events = rehearse(state, move)
        previews += [Preview("This move", event.text, event.rule, event.modifiers) for event in events]
    squadron = state.squadrons[table.moves.table.verb_of(moves[0]).arg(moves[0])]
    if squadron.altitude == GROUND:
        return previews
    at = squadron.hex
    high, low = state.squadrons_at(at, HIGH), state.squadrons_at(at, LOW)
    if not state.bomber.landed and at in table.setup.grid.neighbours[state.bomber.hex]:
        previews.append(forecast("If the bomber comes here", partial(interception_in, state, at, high, low)))
    if state.mosquito.hex == at and state.mosquito.altitude != GROUND:
        previews.append(forecast("The Mosquito attacks", partial(duel_in, state, high + low)))
    if (
        min(table.setup.grid.distance(at, field) for field in table.setup.german_airfields) * 2
        > squadron.fuel
    ):
        previews.append(
            Preview("Low on fuel", "It may not reach an airfield from here.", "duel.squadron.ditch")
        )
    return previews


def staying(table: Table, numbers: list[int]) -> list[int]:
    """Each squadron waits or circles, or lands where it must."""
    state, moves, made = table.state, table.moves, []
    for number in numbers:
        squadron, legal = state.squadrons[number], state.asking().choices(state)
        circle, land = moves.fly.of(number, squadron.hex, squadron.altitude), moves.land.of(number)
        wishes = [moves.wait.of(number), *([land, circle] if state.bomber.landed else [circle, land])]
        made.append(next((move for move in wishes if move in legal), moves.ditch.of(number)))
        state, _ = rehearse(state, made[-1])
    return made


def flight_move(table: Table, number: int, to: int, altitude: int) -> int | None:
    """At the altitude wished for if that can be reached, or else at the other."""
    wishes = [table.moves.fly.of(number, to, height) for height in (altitude, LOW + HIGH - altitude)]
    return next(filter(table.state.allows, wishes), None)


def move_squadrons(table: Table) -> None:
    state, moves, kinds = table.state, table.moves, table.setup.scenario.squadrons
    waiting = [number for number, squadron in enumerate(state.squadrons) if must_act(state, squadron)]
    number = next((number for number in waiting if kinds[number].name in table.focus), waiting[0])
    squadron, name, together = state.squadrons[number], kinds[number].name, "together" in table.focus
    altitude = altitude_switches(table, state.bomber.altitude or HIGH, name, *["together"] * together)
    if len(waiting) > 1:
        table.switch(
            "Others follow", f"{name} {ALTITUDES[altitude]}" + " together" * (not together), together
        )
    for other in waiting:
        if other != number and not together:
            table.grips[kinds[other].name] = table.action(
                [], f"Select {kinds[other].title}", focus=kinds[other].name
            )
    table.picked += [kinds[other].name for other in (waiting if together else [number])]
    for to in sorted({flight.to for flight in flights_of(state, squadron)}):
        if (move := flight_move(table, number, to, altitude)) is not None:
            followers = [
                flight_move(table, other, to, altitude) for other in waiting if together and other != number
            ]
            group = [move, *filter(None, followers)]
            flight = flight_to(state, squadron, to, moves.fly.arg(move, 2))
            assert flight is not None
            table.offer(
                to, table.action(group, previews=squadron_forecasts(table, group)), f"{flight.cost} fuel"
            )
    table.refuse_the_rest(lambda to: moves.fly.of(number, to, altitude))
    for verb in (moves.land, moves.wait, moves.ditch):
        if state.allows(move := verb.of(number)):
            table.scene.buttons.append(table.action([move], previews=squadron_forecasts(table, [move])))
    table.button(staying(table, waiting), "All others stay", primary=True)
    if not state.bomber.landed:
        outline(table, table.setup.grid.neighbours[state.bomber.hex])
        table.scene.prompt = (
            f"Move {kinds[number].title}. The bomber will enter one of the dashed hexes next."
        )
    table.tip(
        "duel.intercept.when",
        "A squadron scores only if the bomber flies into its hex, so wait where you expect it next.",
    )
    if squadron.fuel <= 5:
        table.tip(
            "duel.squadron.ditch", "Fuel is low. A squadron that runs dry away from an airfield ditches."
        )


def choose_altitude(table: Table) -> None:
    state, plan = table.state, table.state.plan
    for altitude in (HIGH, LOW):
        low, dice = altitude == LOW, Dice(0)
        flak = sum(
            ground_fire_in(state, at, low, dice).german_vp for at in plan.route if state.count(FLAK, at)
        )
        previews = [
            forecast(f"The strike from {ALTITUDES[altitude]}", partial(strike_on, state, plan.target, low)),
            Preview(f"Flak on the route, flying {ALTITUDES[altitude]}", f"German +{flak}", "duel.grm.flak"),
        ]
        table.scene.previews += previews
        table.button([table.moves.bomber.of(altitude)], primary=not low)
    table.picked.append("bomber")
