"""What can be clicked in a Mosquito's move."""

from functools import partial

from fogline.drawing.scene import Preview
from fogline.engine.rehearse import rehearse
from fogline.games.duel.names import ALTITUDES, HIGH, LOW, QUAD_FLAK
from fogline.games.duel.phases.mosquito import MosquitoAsk, MosquitoOverHex
from fogline.games.duel.phases.mosquito_duels import duel_with
from fogline.games.duel.scene.table import Table, forecast
from fogline.games.duel.state import Duel


def number_asked(table: Table) -> int:
    ask = table.state.asking()
    assert isinstance(ask, MosquitoAsk)
    return ask.number


def duel_forecasts(state: Duel, number: int) -> list[Preview]:
    mosquito, where = state.mosquitos[number], "level with it" if state.setup.rules.baby_blitz else "here"
    previews = [
        forecast(f"If {who} {where}", partial(duel_with, state, mosquito, squadrons))
        for squadrons, who in (([0], "one squadron ends its move"), ([0, 0], "two end their move"))
    ]
    if mosquito.altitude == LOW and (guns := state.count(QUAD_FLAK, mosquito.hex)):
        previews.append(Preview("Quad flak fires", f"German +{guns}", "duel.blitz.quad-flak"))
    return previews


def is_worth_a_stop(state: Duel, number: int) -> bool:
    """Whether there is something to mark, bomb or land on."""
    verbs, choices = state.setup.moves, state.asking().choices(state)
    wanted = [verbs.bomb, verbs.medal_bomb]
    wanted += [verbs.mark, verbs.medal_mark] * (state.mosquitos[number].hex in state.setup.city_values)
    wanted += [verbs.touch_down] * (not state.raid_goes_on() and not state.raiders_go_on())
    return any(verb.has(move) for verb in wanted for move in choices)


def offer_flight(table: Table, moves: list[int], stop: bool) -> None:
    state, number = table.state, number_asked(table)
    for move in moves:
        state, _ = rehearse(state, move)
    if isinstance(state.stack[-1], MosquitoOverHex) and not stop and not is_worth_a_stop(state, number):
        moves = [*moves, table.moves.hold.of()]
    at = state.mosquitos[number].hex
    doing = "Circle over" if at == table.state.mosquitos[number].hex else "Fly to"
    table.offer(
        at, table.action(moves, f"{doing} {table.setup.name_of(at)}", previews=duel_forecasts(state, number))
    )


def fly_mosquito(table: Table) -> None:
    state, moves, grid, number = table.state, table.moves, table.setup.grid, number_asked(table)
    here, stepwise = state.mosquitos[number].hex, "step" in table.focus
    altitude = table.altitude_switches(HIGH, *["step"] * stepwise)
    table.switch("Stop in each hex", ALTITUDES[altitude] + " step" * (not stepwise), stepwise)
    for at in grid.hexes:
        if grid.distance(here, at) < 2:
            offer_flight(table, [moves.mosquito.of(at, altitude)], stepwise)
        elif grid.distance(here, at) == 2:
            ways = [step for step in grid.neighbours[here] if step in grid.neighbours[at]]
            via = min(ways, key=partial(state.count, QUAD_FLAK))
            offer_flight(table, [moves.mosquito.of(via, altitude), moves.onward.of(at)], stepwise)
    table.refuse_the_rest(lambda at: moves.mosquito.of(at, altitude))
    table.picked.append(f"mosquito-{number}")
    table.outline(
        [b.plan.route[b.flown] for b in state.bombers if not b.finished and b.waited == b.plan.delay]
    )
    table.tip(
        "duel.mosquito.duel",
        "The Mosquito scores when squadrons end their move in its hex. Guard the bomber's next hex (dashed), "
        "or lead the German astray. Over a city it can drop target markers; flying low, it can bomb.",
    )
    if number:
        table.tip(
            "duel.blitz.mosquito-raider",
            "A Mosquito can also guard Britain. It attacks a He177 that enters its hex, and if low a V1.",
        )


def over_hex(table: Table) -> None:
    state, moves, number = table.state, table.moves, number_asked(table)
    mosquito = state.mosquitos[number]
    table.picked.append(f"mosquito-{number}")
    for move in state.legal():
        if moves.onward.has(move):
            offer_flight(table, [move], stop=False)
        else:
            table.button([move], primary=moves.hold.has(move))
    table.offer(mosquito.hex, table.action([moves.hold.of()], previews=duel_forecasts(state, number)), "stay")
    if mosquito.markers > 1:
        table.button([moves.mark.of()] * mosquito.markers, f"Mark it with all {mosquito.markers}")
    if mosquito.aims:
        table.scene.previews += table.rehearsed("When it leaves", [moves.hold.of()])[1]
    table.refuse_the_rest(moves.onward.of)
    table.tip("duel.drop.target", "Each marker on the target adds 1 to the strike. Elsewhere it is a bluff.")
