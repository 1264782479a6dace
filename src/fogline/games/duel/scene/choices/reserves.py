"""The rest of the German's step: repairs, railroad flak, the Wilde Sau and staked medals."""

from functools import partial

from fogline.drawing.svg import at as placed
from fogline.games.duel.names import AIMS, AIRFIELD
from fogline.games.duel.phases.window import wilde_sau_in
from fogline.games.duel.scene.builder import DuelBuilder, Picked, Tag, Tile
from fogline.games.duel.scene.choices.hunting import interception_forecast, points_tag
from fogline.games.duel.scene.forecasts import forecast, possible_next_hexes
from fogline.games.duel.scene.symbols import marker
from fogline.scenes.gesture import rehearse


def offer_to_pass(builder: DuelBuilder, label: str = "") -> None:
    """Passing is the likely move only where nothing on offer is in a bomber's reach."""
    ahead = possible_next_hexes(builder.state)
    builder.outline(ahead)
    builder.watched += ahead
    builder.button(builder.moves.pass_.of(), label=label, primary=not set(ahead) & set(builder.offered))


def repair(builder: DuelBuilder) -> None:
    for move in builder.state.legal()[1:]:
        aim, at = builder.moves.repair.args(move)
        art = placed((0, 0), marker("crater" if AIMS[aim] == AIRFIELD else AIMS[aim]), scale=0.85)
        builder.tiles.append(Tile(action := builder.action(move), art, "Repair", f"{AIMS[aim]}, hex {at}"))
        builder.light(at, action, Tag("repair"))
    builder.refuse_unlit("Nothing there can be repaired now.", "duel.medal.repair")
    offer_to_pass(builder)


def roll_rail_flak(builder: DuelBuilder) -> None:
    rail, beyond, rolls = builder.moves.rail, builder.setup.grid.beyond, builder.state.legal()[1:]
    trains = sorted({rail.arg(move) for move in rolls})
    here = next((at for at in trains if str(at) == builder.focus.piece), trains[0] if trains else None)
    for at in trains:
        action = builder.pick(f"Select the train in hex {at}", Picked(str(at)), pressed=at == here)
        builder.tiles.append(
            Tile(action, placed((0, 0), marker("rail-flak"), scale=0.85), "Train", f"hex {at}")
        )
    for move in rolls:
        if rail.arg(move) == here:
            builder.light(beyond[rail.arg(move)][rail.arg(move, 1)], builder.action(move))
    builder.refuse_unlit("Railroad flak rolls one hex a turn, on the continent.", "duel.blitz.rail-flak")
    offer_to_pass(builder, "Leave it")
    builder.tip(
        "duel.blitz.rail-flak", "Railroad flak fires only at the Main Raid, and then it can move no more."
    )


def send_wilde_sau(builder: DuelBuilder) -> None:
    state, sortie, useful = builder.state, builder.moves.sortie, possible_next_hexes(builder.state)
    chosen = int(builder.focus.piece == "sau-1" and len(state.saus) > 1)
    for number, base in enumerate(state.saus if len(set(state.saus)) > 1 else ()):
        builder.switch(f"From hex {base}", Picked(f"sau-{number}"), number == chosen)
    builder.take_in_hand(f"sau-{chosen}")
    for move in state.legal()[1:]:
        number, at = sortie.args(move)
        if number == chosen:
            after = rehearse(state, move)[0]
            cases = [
                ("If a bomber passes here", False),
                *[("If it strikes here", True)] * (at in builder.setup.city_values),
            ]
            previews = [forecast(title, partial(wilde_sau_in, after, at, over)) for title, over in cases]
            warning = (
                "" if at in useful else "No bomber can enter that hex now, and the Wilde Sau flies only once."
            )
            action = builder.action(move, previews=previews, warning=warning)
            builder.light(at, action, *[points_tag(previews[-1])] * (at in useful), faint=at not in useful)
    builder.refuse_the_rest(lambda at: sortie.of(chosen, at))
    offer_to_pass(builder)
    builder.tip(
        "duel.sau.score", "A Wilde Sau needs light: the burning target, a full moon, or a searchlight."
    )


def stake_medals(builder: DuelBuilder) -> None:
    state, stake, useful = builder.state, builder.moves.stake, possible_next_hexes(builder.state)
    for move in state.legal()[1:]:
        preview = interception_forecast(rehearse(state, move)[0], at := stake.arg(move))
        warning = "" if at in useful else "No bomber can enter that hex now, so the medal would be wasted."
        action = builder.action(move, previews=[preview], warning=warning)
        builder.light(at, action, *[points_tag(preview)] * (at in useful), faint=at not in useful)
    builder.refuse_the_rest(stake.of)
    offer_to_pass(builder)
    builder.tip(
        "duel.medal.stake",
        "A staked medal adds 1 to an interception in its hex this turn, and keeps the British from "
        "cancelling it. It is spent even if the bomber goes elsewhere.",
    )
