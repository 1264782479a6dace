"""The He177 and the V1s, and the defence against them."""

from functools import partial

from msgspec.structs import replace

from fogline.base.words import counted
from fogline.drawing.scene import Action, Fact, Preview
from fogline.games.duel.names import (
    AA,
    AIRCRAFT,
    ALTITUDES,
    GERMAN,
    HE177_CARDS,
    HIGH,
    LOW,
    NOWHERE,
)
from fogline.games.duel.phases.home_defence import AimMosquito, defence_against, guns_to_aim, he177_is_in
from fogline.games.duel.phases.squadrons import use_airfield
from fogline.games.duel.phases.v1 import (
    HEXES_A_MOVE,
    MOST_MOVES,
    FlyV1,
    he177_strike_on,
    v1_strike_on,
    why_not_dive,
)
from fogline.games.duel.pieces import V1, Plan
from fogline.games.duel.rules.route_limits import he177_is_plotted, he177_next_hexes
from fogline.games.duel.rules.squadron_flights import NO_DICE
from fogline.games.duel.scene import palette as hue
from fogline.games.duel.scene.builder import DuelBuilder, Picked, Tag, Tile
from fogline.games.duel.scene.choices.plotting import (
    cards_of,
    confirm_or_delay,
    offer_ways,
    show_the_rest,
    storms_on,
    ways_on,
)
from fogline.games.duel.scene.forecasts import forecast, losses, told_by
from fogline.games.duel.state import Duel


def site_raiders(builder: DuelBuilder) -> None:
    setup = builder.setup
    if not builder.confirm_button():
        for move in builder.state.legal():
            builder.light(builder.moves.site.arg(move), builder.action(move))
        builder.refuse_the_rest(builder.moves.site.of)
    # Sites far inland are legal, but seldom of use.
    builder.watched = [*setup.british_cities, min(setup.he177_sites, key=setup.cards_home.__getitem__)]
    builder.back_button()
    builder.tip(
        "duel.blitz.sites",
        "The He177 and three V1s strike at British cities, whose badges show what each scores there. "
        "The British place their guns before they see your sites.",
    )


def strike_forecast(state: Duel, city: int, altitude: int) -> Preview:
    title = f"A {ALTITUDES[altitude]} strike on {state.setup.city_names[city]}"
    return forecast(title, partial(he177_strike_on, state, city, altitude == LOW))


def plot_he177(builder: DuelBuilder, plan: Plan) -> None:
    setup = builder.setup

    def cost(way: Plan) -> tuple[Preview, list[str]]:
        state, added = builder.state, way.route[len(plan.route) :]
        warnings = storms_on(state, added, "The He177", "British")
        if he177_is_plotted(setup, way):
            landing = told_by(
                state, lambda copy, dice: use_airfield(copy, way.end(), "The He177", False, dice)
            )
            warnings += losses(state, landing)
        title = f"To {setup.name_of(way.end())}"
        return Preview(title, counted(len(added), "card"), "duel.blitz.he177-route"), warnings

    builder.carry("he177")
    ways = ways_on(builder, plan, partial(he177_next_hexes, setup))
    if plan.outbound:
        goal = next(way for way in ways.values() if he177_is_plotted(setup, way))
    else:
        goal = ways[plan.target]
    label, warning = f"Shortest way {'home' if plan.outbound else 'there'}", " ".join(cost(goal)[1])
    builder.button(*cards_of(builder, plan, goal), label=label, warning=warning, primary=True)
    offer_ways(builder, plan, ways, cost)
    builder.refuse_the_rest(builder.moves.plot.of)
    show_the_rest(builder, plan, goal)
    builder.scene.facts.append(Fact("Cards left", str(HE177_CARDS - len(plan.route))))
    builder.tip(
        "duel.blitz.he177-evade",
        "The He177 earns 1 for each move between its first and last that nobody attacks.",
    )


def plan_he177(builder: DuelBuilder) -> None:
    state, plan, target = builder.state, builder.state.he177.plan, builder.moves.target
    builder.watched += [plan.origin, *builder.setup.british_cities]
    if plan.target == NOWHERE:
        for move in state.legal():
            builder.light(
                target.arg(move),
                builder.action(move, previews=[strike_forecast(state, target.arg(move), HIGH)]),
            )
        builder.refuse_the_rest(target.of)
    elif he177_is_plotted(builder.setup, plan):
        confirm_or_delay(builder)
    else:
        plot_he177(builder, plan)
    builder.back_button()


def defence_on_the_route(state: Duel, altitude: int) -> list[Preview]:
    """The AA along it, and each Mosquito that is over it now."""
    flying, previews = state.clone(), []
    flying.he177.altitude = altitude
    for at in state.he177.plan.route:
        mosquitos = [each.altitude for each in state.mosquitos if each.is_over(at)]
        who = " and ".join(["AA"] * bool(state.count(AA, at)) + ["Mosquito"] * bool(mosquitos))
        if who:
            attack = partial(defence_against, flying, AIRCRAFT, at, mosquitos, state.count(AA, at))
            previews.append(forecast(f"{who} over {state.setup.name_of(at)}", attack))
    return previews


def choose_altitude(builder: DuelBuilder) -> None:
    state, plan, margins, details = builder.state, builder.state.he177.plan, {}, {}
    for altitude in (HIGH, LOW):
        attacks = defence_on_the_route(state, altitude)
        strike = he177_strike_on(state, plan.target, altitude == LOW, NO_DICE).german_vp
        lost = sum(each.amount for attack in attacks for each in attack.modifiers)
        margins[altitude], details[altitude] = (
            strike - lost,
            [strike_forecast(state, plan.target, altitude), *attacks],
        )
        words = f"Strike +{strike}, defences cost {lost}"
        builder.scene.previews.append(
            Preview(ALTITUDES[altitude].capitalize(), words, "duel.blitz.he177-route")
        )
    for altitude, previews in details.items():
        best = altitude == max(margins, key=margins.__getitem__)
        builder.button(builder.moves.bomber.of(altitude), previews=previews, primary=best)
    builder.picked.append("he177")
    builder.watched += [plan.origin, *plan.route]


def v1_attacks(state: Duel, hexes: list[int]) -> list[Preview]:
    previews = []
    for at in hexes:
        mosquitos = [LOW for each in state.mosquitos if each.hex == at == hexes[-1] and each.altitude == LOW]
        if mosquitos or state.count(AA, at):
            attack = partial(defence_against, state, 0, at, mosquitos, state.count(AA, at))
            previews.append(forecast(f"It may be attacked over {state.setup.name_of(at)}", attack))
    return previews


def v1_flight(builder: DuelBuilder, v1: V1, at: int) -> tuple[Action, int]:
    """With what its strike there is worth, if it strikes."""
    state, moves, grid = builder.state, builder.moves, builder.setup.grid
    way, between = grid.distance(v1.hex, at), [n for n in grid.neighbours[v1.hex] if n in grid.neighbours[at]]
    path = ([min(between, key=partial(state.count, AA))] if way == 2 else []) + [at] * bool(way)
    dives = why_not_dive(state, at) is None and not builder.focus.passing
    # In its first move, the guns at its own site can still fire.
    exposed = [v1.hex] * (not path or not v1.moves) + path
    warnings = [f"{each.title}: {each.headline}." for each in v1_attacks(state, exposed)]
    warnings += ["This is its last move, so it will fall without striking."] * (
        v1.moves + 1 == MOST_MOVES and not dives
    )
    action = builder.action(
        *map(moves.onward.of, path),
        (moves.dive if dives else moves.hold).of(),
        label=f"{'Strike' if dives else 'Fly to' if way else 'Stay over'} {builder.setup.name_of(at)}",
        previews=[forecast("The strike", partial(v1_strike_on, state, at))] if dives else [],
        warning=" ".join(warnings),
    )
    return action, v1_strike_on(state, at, NO_DICE).german_vp if dives else 0


def launch_v1(builder: DuelBuilder, v1: V1) -> None:
    launch = builder.moves.launch.of()
    low = [LOW for each in builder.state.mosquitos if each.hex == v1.hex and each.altitude == LOW]
    attack = forecast("", partial(defence_against, builder.state, 0, v1.hex, low, 0))
    warning = f"The Mosquito above may attack it: {attack.headline}." * bool(low)
    builder.button(launch, warning=warning, primary=True)
    builder.button(builder.moves.pass_.of(), label="Hold it back")
    builder.light(v1.hex, builder.action(launch, warning=warning))


def fly_v1(builder: DuelBuilder) -> None:
    state, grid, ask, passing = (
        builder.state,
        builder.setup.grid,
        builder.state.asking(),
        builder.focus.passing,
    )
    assert isinstance(ask, FlyV1)
    v1 = state.v1s[ask.number]
    builder.take_in_hand(f"v1-{ask.number}")
    builder.watched += [v1.hex, *grid.neighbours[v1.hex]]
    if not v1.launched:
        launch_v1(builder, v1)
        return
    reach = HEXES_A_MOVE + 1 - len(v1.path)
    flights = {at: v1_flight(builder, v1, at) for at in grid.hexes if grid.distance(v1.hex, at) <= reach}
    for at, (action, worth) in flights.items():
        tags = [Tag(f"+{worth}", hue.SIDE_COLOURS[GERMAN], f"+{worth}")] * bool(worth)
        builder.light(at, action, *tags, faint=not worth)
    builder.refuse_unlit("A V1 flies two hexes at most.", "duel.blitz.v1-move")
    best, worth = max(flights.values(), key=lambda flight: (flight[1], not flight[0].warning))
    if worth:
        builder.scene.buttons.append(replace(best, primary=True))
    if worth or passing:
        builder.switch("Do not strike", Picked(passing=not passing), passing)
    builder.tip("duel.blitz.v1-strike", "A V1 has four moves to strike a city. AA fires wherever it passes.")


def aim(builder: DuelBuilder, at: int, mosquitos: list[int], guns: int) -> None:
    state, worths = builder.state, {}
    for move in state.legal():
        raider = builder.moves.engage.arg(move)
        worths[move] = state.airborne_at(at) * guns * (raider == AIRCRAFT)
        if raider != AIRCRAFT or he177_is_in(state, at):
            worths[move] += defence_against(state, raider, at, mosquitos, guns, NO_DICE).british_vp
        name = f"V1 #{raider + 1}" if raider != AIRCRAFT else "Aircraft" if guns else "He177"
        builder.tiles.append(Tile(builder.action(move), None, name, f"British +{worths[move]}"))
    builder.button(max(worths, key=worths.__getitem__), primary=True)
    builder.outline([at])
    builder.watched += [at, *builder.setup.grid.neighbours[at]]


def aim_mosquito(builder: DuelBuilder) -> None:
    ask = builder.state.asking()
    assert isinstance(ask, AimMosquito)
    mosquito = builder.state.mosquitos[ask.number]
    aim(builder, mosquito.hex, [mosquito.altitude], 0)


def aim_guns(builder: DuelBuilder) -> None:
    at = guns_to_aim(builder.state)[0]
    aim(builder, at, [], builder.state.count(AA, at))
