"""The choices of the bombers' step: their altitude, an abort, and medals."""

from functools import partial

from fogline.drawing.scene import Preview
from fogline.drawing.svg import at as placed
from fogline.games.duel.names import ALTITUDES, HIGH, LOW, MARKERS
from fogline.games.duel.phases.bomber import spoof_raid
from fogline.games.duel.phases.medals import CancelInterception, Suppress
from fogline.games.duel.pieces import Bomber
from fogline.games.duel.rules.bomber_combat import ground_fire_in, interception_of, is_spoof, strike_on
from fogline.games.duel.rules.squadron_flights import NO_DICE
from fogline.games.duel.scene.builder import DuelBuilder, Tile
from fogline.games.duel.scene.forecasts import forecast
from fogline.games.duel.scene.symbols import marker
from fogline.games.duel.state import Duel
from fogline.scenes.gesture import rehearse


def flak_ahead(state: Duel, bomber: Bomber, low: bool) -> int:
    plan = bomber.plan
    cards = plan.route[max(bomber.flown, state.shared if plan.spoof else 0) :]
    return sum(ground_fire_in(state, at, low, NO_DICE, plan.spoof).german_vp for at in cards)


def choose_altitude(builder: DuelBuilder) -> None:
    state, margins = builder.state, {}
    target = next(bomber.plan.target for bomber in state.bombers if not bomber.plan.spoof)
    for altitude in (HIGH, LOW):
        strike = strike_on(state, target, altitude == LOW, NO_DICE).british_vp
        flak = sum(flak_ahead(state, bomber, altitude == LOW) for bomber in state.bombers)
        margins[altitude] = strike - flak
        words = f"Strike +{strike}, ground defences cost {flak}"
        builder.scene.previews.append(Preview(f"Flying {ALTITUDES[altitude]}", words, "duel.bomber.altitude"))
    for altitude in margins:
        builder.button(
            builder.moves.bomber.of(altitude), primary=altitude == max(margins, key=margins.__getitem__)
        )
    builder.picked += ["bomber-0", "bomber-1"]
    builder.watched += [at for bomber in state.bombers for at in (bomber.hex, *bomber.plan.route)]
    builder.tip(
        "duel.setup.grms",
        "The defences are now on the map. Where a hex is crowded, a red shield counts its markers and an "
        "orange square its squadrons. Zoom in, or hold a finger or the mouse on the hex, to see them.",
    )


def may_abort(builder: DuelBuilder) -> None:
    state, spoof = builder.state, spoof_raid(builder.state)
    builder.button(builder.moves.pass_.of(), primary=True)
    warning = "The Spoof Raid will score nothing." * bool(spoof.plan.target)
    builder.button(builder.moves.abort.of(), label="Abort the Spoof Raid", warning=warning)
    if spoof.plan.target:
        strike = partial(strike_on, state, spoof.plan.target, False, spoof=True)
        builder.scene.previews.append(forecast("The Spoof Raid's strike", strike))
    flak = flak_ahead(state, spoof, spoof.altitude == LOW)
    builder.scene.previews.append(Preview("Flak still in its way", f"German +{flak}", "duel.optional.abort"))


def fate_in_its_hex(state: Duel, number: int) -> tuple[list[Preview], int]:
    """With the points by which the German comes out ahead."""
    bomber = state.bombers[number]
    at, low, spoof = bomber.hex, bomber.altitude == LOW, is_spoof(state, bomber)
    previews = [forecast("The guns", partial(ground_fire_in, state, at, low, spoof=spoof))]
    if state.airborne_at(at):
        previews.insert(0, forecast("The squadrons", partial(interception_of, state, number, 0)))
    margin = sum(each.amount for preview in previews for each in preview.modifiers)
    if bomber.is_striking():
        previews.append(forecast("The strike", partial(strike_on, state, at, low, spoof=spoof)))
        margin -= strike_on(state, at, low, NO_DICE, spoof).british_vp
    return previews, margin


def suppress(builder: DuelBuilder) -> None:
    state, ask, savings = builder.state, builder.state.asking(), {}
    assert isinstance(ask, Suppress)
    previews, margin = fate_in_its_hex(state, ask.number)
    builder.scene.previews += previews
    for move in state.legal()[1:]:
        kind = MARKERS[builder.moves.suppress.arg(move)]
        savings[move] = margin - fate_in_its_hex(rehearse(state, move)[0], ask.number)[1]
        art, name = placed((0, 0), marker(kind), scale=0.85), kind.replace("-", " ").capitalize()
        builder.tiles.append(Tile(builder.action(move), art, name, f"worth {savings[move]} now"))
    best = max(savings, key=savings.__getitem__)
    if savings[best]:
        builder.button(best, primary=True)
    builder.button(builder.moves.pass_.of(), primary=not savings[best])
    builder.picked.append(f"bomber-{ask.number}")
    builder.tip(
        "duel.medal.suppress",
        "A medal destroys a marker before it scores, for the whole night. Medals can also cancel an "
        "interception's points, or go with the Mosquito's markers. They keep from night to night.",
    )


def cancel(builder: DuelBuilder) -> None:
    state, ask, legal = builder.state, builder.state.asking(), builder.state.legal()
    assert isinstance(ask, CancelInterception)
    for medals, move in enumerate(legal):
        left = interception_of(state, ask.number, medals, NO_DICE).german_vp
        art = placed((0, 0), marker("medal"), scale=0.85)
        builder.tiles.append(Tile(builder.action(move), art, str(medals), f"German +{left}"))
    builder.button(legal[-1], primary=True)
    builder.button(legal[0], label="Keep them")
    builder.scene.previews.append(
        forecast("The interception", partial(interception_of, state, ask.number, 0))
    )
    builder.picked.append(f"bomber-{ask.number}")
