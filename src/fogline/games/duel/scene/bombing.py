"""What can be clicked in the bombers' step: their altitude, an abort, and medals."""

from functools import partial

from fogline.drawing.scene import Preview
from fogline.games.duel.names import ALTITUDES, HIGH, LOW
from fogline.games.duel.phases.bomber import spoof_raid
from fogline.games.duel.phases.medals import CancelInterception, Suppress
from fogline.games.duel.pieces import Bomber
from fogline.games.duel.rules.bomber_combat import ground_fire_in, interception_of, is_spoof, strike_on
from fogline.games.duel.rules.squadron_flights import NO_DICE
from fogline.games.duel.scene.table import Table, forecast
from fogline.games.duel.state import Duel


def possible_next_hexes(state: Duel) -> list[int]:
    flying = [bomber.hex for bomber in state.bombers if not bomber.finished]
    return sorted({at for here in flying for at in state.setup.grid.neighbours[here]})


def flak_ahead(state: Duel, bomber: Bomber, low: bool) -> int:
    plan = bomber.plan
    cards = plan.route[max(bomber.flown, state.shared if plan.spoof else 0) :]
    return sum(ground_fire_in(state, at, low, NO_DICE, plan.spoof).german_vp for at in cards)


def choose_altitude(table: Table) -> None:
    state = table.state
    target = next(bomber.plan.target for bomber in state.bombers if not bomber.plan.spoof)
    for altitude in (HIGH, LOW):
        low, height = altitude == LOW, ALTITUDES[altitude]
        flak = sum(flak_ahead(state, bomber, low) for bomber in state.bombers)
        table.scene.previews += [
            forecast(f"The strike from {height}", partial(strike_on, state, target, low)),
            Preview(f"Flak on the way, flying {height}", f"German +{flak}", "duel.grm.flak"),
        ]
        table.button([table.moves.bomber.of(altitude)], primary=not low)
    table.picked += ["bomber-0", "bomber-1"]


def may_abort(table: Table) -> None:
    state, spoof = table.state, spoof_raid(table.state)
    table.buttons_for_all()
    if spoof.plan.target:
        strike = partial(strike_on, state, spoof.plan.target, False, spoof=True)
        table.scene.previews.append(forecast("The Spoof Raid's strike", strike))
    flak = flak_ahead(state, spoof, spoof.altitude == LOW)
    table.scene.previews.append(Preview("Flak still in its way", f"German +{flak}", "duel.optional.abort"))


def fate_in_its_hex(state: Duel, number: int) -> list[Preview]:
    bomber = state.bombers[number]
    at, low, spoof = bomber.hex, bomber.altitude == LOW, is_spoof(state, bomber)
    previews = [forecast("The squadrons", partial(interception_of, state, number, 0))] * bool(
        state.airborne_at(at)
    )
    previews.append(forecast("The guns", partial(ground_fire_in, state, at, low, spoof=spoof)))
    if bomber.is_striking():
        previews.append(forecast("The strike", partial(strike_on, state, at, low, spoof=spoof)))
    return previews


def suppress(table: Table) -> None:
    ask = table.state.asking()
    assert isinstance(ask, Suppress)
    table.buttons_for_all(lambda move: fate_in_its_hex(table.rehearsed("", [move])[0], ask.number))
    table.scene.previews += fate_in_its_hex(table.state, ask.number)
    table.picked.append(f"bomber-{ask.number}")
    table.tip(
        "duel.medal.suppress",
        "A medal destroys a marker before it scores, for the whole night. Medals can also cancel an "
        "interception's points, or go with the Mosquito's markers. They keep from night to night.",
    )


def cancel(table: Table) -> None:
    state, ask = table.state, table.state.asking()
    assert isinstance(ask, CancelInterception)
    attack = partial(interception_of, state, ask.number)
    table.buttons_for_all(lambda move: [forecast("Then", partial(attack, table.moves.cancel.arg(move)))], -1)
    table.scene.previews.append(forecast("The interception", partial(attack, 0)))
    table.picked.append(f"bomber-{ask.number}")
