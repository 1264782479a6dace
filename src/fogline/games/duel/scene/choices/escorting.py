"""A Mosquito's move: where it flies, and what it drops."""

from functools import partial

from msgspec.structs import replace

from fogline.base.words import counted
from fogline.drawing.scene import Action, Preview
from fogline.drawing.svg import at as placed
from fogline.games.duel.names import AIMS, AIRFIELD, HIGH, LOW, QUAD_FLAK
from fogline.games.duel.phases.mosquito import MosquitoAsk, MosquitoOverHex, airfields_below
from fogline.games.duel.phases.mosquito_duels import duel_with
from fogline.games.duel.rules.bomber_combat import interception_in
from fogline.games.duel.rules.mosquito_drops import why_not_aim
from fogline.games.duel.rules.squadron_actions import flights_of, why_not_burn
from fogline.games.duel.scene import palette as hue
from fogline.games.duel.scene.builder import DuelBuilder, Tag, Tile
from fogline.games.duel.scene.choices.homing import FINISH_FOR_ME, mosquito_homing
from fogline.games.duel.scene.forecasts import forecast, losses
from fogline.games.duel.scene.legend import drop_card
from fogline.games.duel.scene.symbols import marker
from fogline.games.duel.state import Duel
from fogline.scenes.gesture import rehearse


def number_asked(builder: DuelBuilder) -> int:
    ask = builder.state.asking()
    assert isinstance(ask, MosquitoAsk)
    return ask.number


def duel_forecasts(state: Duel, number: int) -> list[Preview]:
    mosquito, where = state.mosquitos[number], "level with it" if state.setup.rules.baby_blitz else "here"
    return [
        forecast(f"If {who} {where}", partial(duel_with, state, mosquito, squadrons))
        for squadrons, who in (([0], "one squadron ends its move"), ([0, 0], "two end their move"))
    ]


def threat_to_the_bomber(state: Duel, at: int) -> list[Preview]:
    """What the squadrons would score, if all came that can reach the hex which a bomber enters next."""
    if at not in next_hexes_of_the_bombers(state):
        return []
    heights = []
    for number, squadron in enumerate(state.squadrons):
        ways = [flight for flight in flights_of(state, number) if flight.to == at] if squadron.hex else []
        if reached := [flight.altitude for flight in ways if why_not_burn(squadron, flight, 0) is None]:
            heights.append(max(reached))
    if not heights:
        return []
    who = "the squadron in reach meets" if len(heights) == 1 else f"all {len(heights)} in reach meet"
    attack = partial(interception_in, state, at, heights.count(HIGH), heights.count(LOW))
    return [forecast(f"If {who} the bomber", attack)]


def target_to_mark(state: Duel) -> int | None:
    """Only the Main Raid gains by markers, and only until it has struck."""
    main = next(bomber for bomber in state.bombers if not bomber.plan.spoof)
    return None if main.has_struck() else main.plan.target


def is_worth_a_stop(state: Duel, number: int) -> bool:
    """Whether there is something to mark, bomb or land on."""
    verbs, choices = state.setup.moves, state.asking().choices(state)
    wanted = [verbs.bomb, verbs.medal_bomb]
    if state.mosquitos[number].hex in state.setup.city_values and target_to_mark(state):
        wanted += [verbs.mark, verbs.medal_mark]
    wanted += [verbs.touch_down] * (not state.raid_goes_on() and not state.raiders_go_on())
    return any(verb.has(move) for verb in wanted for move in choices)


def cost_so_far(state: Duel, *moves: int) -> list[str]:
    """What the defences score if the Mosquito makes these moves and then stops."""
    after, events = rehearse(state, *moves)
    if isinstance(after.stack[-1], MosquitoOverHex):
        events += rehearse(after, state.setup.moves.hold.of())[1]
    return losses(state, events)


def offer_flight(builder: DuelBuilder, moves: list[int], stop: bool) -> Action:
    state, number = builder.state, number_asked(builder)
    after, _ = rehearse(state, *moves)
    flown = after.mosquitos[number]
    # What its bombs cost was said when they were aimed.
    costs = cost_so_far(state, *moves) if flown.altitude == LOW else []
    costs = costs[len(cost_so_far(state)) :] if costs else []
    if isinstance(after.stack[-1], MosquitoOverHex) and not stop and not is_worth_a_stop(after, number):
        moves = [*moves, builder.moves.hold.of()]
    doing = "Circle over" if flown.hex == state.mosquitos[number].hex else "Fly to"
    label = f"{doing} {builder.setup.name_of(flown.hex)}"
    previews = duel_forecasts(after, number) + threat_to_the_bomber(after, flown.hex)
    action = builder.action(*moves, label=label, previews=previews, warning=" ".join(costs))
    builder.light(flown.hex, action)
    return action


def next_hexes_of_the_bombers(state: Duel) -> list[int]:
    """The Main Raid's comes first."""
    flying = [each for each in state.bombers if not each.finished and each.waited == each.plan.delay]
    return [each.plan.route[each.flown] for each in sorted(flying, key=lambda each: each.plan.spoof)]


def head_home(builder: DuelBuilder, number: int) -> None:
    if flight := mosquito_homing(builder.state, number):
        lands = builder.moves.touch_down.has(flight[-1])
        builder.button(*flight, label="Fly home and land" if lands else "Head home", primary=True)
    builder.scene.buttons.append(FINISH_FOR_ME)


def fly_mosquito(builder: DuelBuilder) -> None:
    state, moves, grid, number = builder.state, builder.moves, builder.setup.grid, number_asked(builder)
    here, stepwise = state.mosquitos[number].hex, builder.focus.stepwise
    altitude, flights = builder.altitude_switches(HIGH), {}
    builder.switch("Hex by hex", replace(builder.focus, stepwise=not stepwise), stepwise)
    for at in grid.hexes:
        if grid.distance(here, at) < 2:
            flights[at] = offer_flight(builder, [moves.mosquito.of(at, altitude)], stepwise)
        elif grid.distance(here, at) == 2 and not stepwise:
            ways = [step for step in grid.neighbours[here] if step in grid.neighbours[at]]
            via = min(ways, key=partial(state.count, QUAD_FLAK))
            flights[at] = offer_flight(
                builder, [moves.mosquito.of(via, altitude), moves.onward.of(at)], False
            )
    builder.refuse_the_rest(lambda at: moves.mosquito.of(at, altitude))
    builder.take_in_hand(f"mosquito-{number}")
    builder.outline(ahead := next_hexes_of_the_bombers(state))
    if guard := next((flights[at] for at in ahead if at in flights), None):
        builder.scene.buttons.append(replace(guard, label="Escort"))
    elif not state.raid_goes_on() and not state.raiders_go_on():
        head_home(builder, number)
    title = builder.setup.mosquito_titles[number].replace("The", "the")
    if ahead:
        builder.scene.prompt = f"Fly {title} to a lit hex. A dashed hex is where a bomber goes next."
    elif not state.raid_goes_on():
        builder.scene.prompt = f"The raid is over, but {title} can hunt until the squadrons have landed."
    builder.tip(
        "duel.mosquito.duel",
        "The Mosquito scores when squadrons end their move in its hex, but cannot stop them. Escort flies it "
        "to the bomber's next hex, which shows the German where to gather. So at times lead him astray, "
        "mark the target, or fly low and bomb.",
    )
    if number:
        builder.tip(
            "duel.blitz.mosquito-raider",
            "A Mosquito can also guard Britain. It attacks a He177 that enters its hex, and if low a V1.",
        )


def offer_drops(builder: DuelBuilder, number: int) -> None:
    """What cannot be dropped is there too, to say why."""
    state, moves = builder.state, builder.moves
    drops = [(moves.mark.of(), moves.medal_mark.of(), "flare", "Mark", "the hex")]
    for place, aim in enumerate(AIMS):
        # One that is fully aimed at keeps its tile, so that the rest do not shift under a finger.
        if aim in state.mosquitos[number].aims or why_not_aim(state, state.mosquitos[number], aim) is None:
            kind = "crater" if aim == AIRFIELD else aim
            drops.append(
                (moves.bomb.of(place), moves.medal_bomb.of(place), kind, "Bomb", aim.replace("-", " "))
            )
    for plain, with_medal, kind, title, detail in drops:
        for move, words in [
            (plain, detail),
            *[(with_medal, f"{detail}, by medal")] * state.allows(with_medal),
        ]:
            first_bomb = state.allows(move) and title == "Bomb" and not state.mosquitos[number].aims
            costs = (
                cost_so_far(state, move)
                if first_bomb and state.count("balloon", state.mosquitos[number].hex)
                else []
            )
            action = builder.action(move, label=state.asking().describe(state, move), warning=" ".join(costs))
            art = placed((0, 0), marker(kind), scale=0.85)
            builder.tiles.append(Tile(action, art, title, words, drop_card(builder.setup, kind)))


def over_hex(builder: DuelBuilder) -> None:
    state, moves, number = builder.state, builder.moves, number_asked(builder)
    mosquito, hold = state.mosquitos[number], moves.hold.of()
    builder.take_in_hand(f"mosquito-{number}")
    for move in filter(moves.onward.has, state.legal()):
        offer_flight(builder, [move], builder.focus.stepwise)
    bombs = [Tag(words := counted(len(mosquito.aims), "bomb"), hue.RED, words)] * bool(mosquito.aims)
    builder.light(mosquito.hex, builder.action(hold, previews=duel_forecasts(state, number)), *bombs)
    builder.refuse_the_rest(moves.onward.of)
    builder.outline(next_hexes_of_the_bombers(state))
    if mosquito.markers or mosquito.medal_room:
        offer_drops(builder, number)
    on_target = mosquito.hex == target_to_mark(state) and mosquito.markers > 0
    if on_target or (mosquito.markers > 1 and mosquito.hex in builder.setup.city_values):
        label = f"Mark with all {mosquito.markers}"
        builder.button(*[moves.mark.of()] * mosquito.markers, label=label, primary=on_target)
    for field in airfields_below(state, mosquito):
        landing = moves.touch_down.of(field)
        early = "It will not fly again tonight." * (state.raid_goes_on() or state.raiders_go_on())
        builder.button(landing, label=f"Land on {builder.setup.airfield_names[field]}", warning=early)
    may_bomb = any(map(moves.bomb.has, state.legal())) and not mosquito.aims
    builder.button(hold, primary=not on_target and not may_bomb)
    place, onward = builder.setup.name_of(mosquito.hex), "fly on or " * mosquito.may_fly_on
    aimed = f" Bombs aimed: {len(mosquito.aims)}." * bool(mosquito.aims)
    doing = f"Mark or bomb ({mosquito.markers} left), then" if mosquito.markers else "Now"
    builder.scene.prompt = f"Over {place}.{aimed} {doing} {onward}end the move."
    if may_bomb:
        builder.tip(
            "duel.drop.bomb",
            "A bomb destroys one ground marker for the night. On an airfield it makes a crater, which gives "
            "you 1 whenever a squadron takes off or lands there.",
        )
    worth = builder.setup.rules.target_marker_value
    builder.tip(
        "duel.drop.target", f"Each marker on the target adds {worth} to the strike. Elsewhere it is a bluff."
    )
