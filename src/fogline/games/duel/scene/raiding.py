"""What can be clicked for the He177 and the V1s, and for the defence against them."""

from functools import partial

from fogline.base.words import counted
from fogline.drawing.scene import Fact, Preview
from fogline.games.duel.names import AA, AIRCRAFT, ALTITUDES, HE177_CARDS, HIGH, LOW, NOWHERE
from fogline.games.duel.phases.home_defence import AimMosquito, defence_against, guns_to_aim, he177_is_in
from fogline.games.duel.phases.v1 import HEXES_A_MOVE, FlyV1, he177_strike_on, v1_strike_on, why_not_dive
from fogline.games.duel.pieces import Plan
from fogline.games.duel.rules.route_limits import he177_is_plotted, he177_next_hexes
from fogline.games.duel.scene.plotting import cards_of, confirm_or_delay, offer_ways, show_the_rest, ways_on
from fogline.games.duel.scene.table import Table, forecast
from fogline.games.duel.state import Duel


def site_raiders(table: Table) -> None:
    table.scene.helper = "Set up for me"
    if not table.confirm_button():
        for move in table.state.legal():
            table.offer(table.moves.site.arg(move), table.action([move]), faint=True)
        table.refuse_the_rest(table.moves.site.of)
    table.back_button()
    table.tip(
        "duel.blitz.sites",
        "The He177 and three V1s strike at British cities, whose badges show what each scores there. "
        "The British place their guns before they see your sites.",
    )


def strike_forecast(state: Duel, city: int, altitude: int) -> Preview:
    title = f"A {ALTITUDES[altitude]} strike on {state.setup.city_names[city]}"
    return forecast(title, partial(he177_strike_on, state, city, altitude == LOW))


def plot_he177(table: Table, plan: Plan) -> None:
    setup = table.setup

    def cost(way: Plan) -> Preview:
        cards = counted(len(way.route) - len(plan.route), "card")
        return Preview(f"To {setup.name_of(way.end())}", cards, "duel.blitz.he177-route")

    ways = ways_on(table, plan, partial(he177_next_hexes, setup))
    if plan.outbound:
        goal = next(way for way in ways.values() if he177_is_plotted(setup, way))
    else:
        goal = ways[plan.target]
    table.button(
        cards_of(table, plan, goal), f"Shortest way {'home' if plan.outbound else 'to the target'}", True
    )
    offer_ways(table, plan, ways, cost)
    table.refuse_the_rest(table.moves.plot.of)
    show_the_rest(table, plan, goal)
    table.scene.facts.append(Fact("Cards left", str(HE177_CARDS - len(plan.route))))
    table.tip(
        "duel.blitz.he177-evade",
        "The He177 earns 1 for each move between its first and last that nobody attacks.",
    )


def plan_he177(table: Table) -> None:
    state, plan, target = table.state, table.state.he177.plan, table.moves.target
    table.scene.helper = "Set up for me"
    if plan.target == NOWHERE:
        for move in state.legal():
            table.offer(
                target.arg(move),
                table.action([move], previews=[strike_forecast(state, target.arg(move), HIGH)]),
            )
        table.refuse_the_rest(target.of)
    elif he177_is_plotted(table.setup, plan):
        confirm_or_delay(table)
    else:
        plot_he177(table, plan)
    table.back_button()


def choose_altitude(table: Table) -> None:
    state, plan = table.state, table.state.he177.plan
    for altitude in (HIGH, LOW):
        flying = state.clone()
        flying.he177.altitude = altitude
        guns = [
            forecast(
                f"AA in {table.setup.name_of(at)}, flying {ALTITUDES[altitude]}",
                partial(defence_against, flying, AIRCRAFT, at, [], state.count(AA, at)),
                "duel.blitz.aa",
            )
            for at in plan.route
            if state.count(AA, at)
        ]
        table.scene.previews += [strike_forecast(state, plan.target, altitude), *guns]
        table.button([table.moves.bomber.of(altitude)], primary=altitude == HIGH)
    table.picked.append("he177")


def v1_forecasts(state: Duel, hexes: list[int], dives: bool) -> list[Preview]:
    previews = []
    for at in hexes:
        mosquitos = [LOW for each in state.mosquitos if each.hex == at == hexes[-1] and each.altitude == LOW]
        if mosquitos or state.count(AA, at):
            attack = partial(defence_against, state, 0, at, mosquitos, state.count(AA, at))
            previews.append(forecast(f"If it is attacked in {state.setup.name_of(at)}", attack))
    return previews + ([forecast("The strike", partial(v1_strike_on, state, hexes[-1]))] if dives else [])


def fly_v1(table: Table) -> None:
    state, moves, grid, ask = table.state, table.moves, table.setup.grid, table.state.asking()
    assert isinstance(ask, FlyV1)
    v1, passing = state.v1s[ask.number], "pass" in table.focus
    table.picked.append(f"v1-{ask.number}")
    if not v1.launched:
        table.buttons_for_all()
        table.offer(v1.hex, table.action([moves.launch.of()]), "launch")
        return
    table.switch("Fly over without striking", "" if passing else "pass", passing)
    table.button([moves.hold.of()], primary=True)
    for at in grid.hexes:
        if (way := grid.distance(v1.hex, at)) > HEXES_A_MOVE + 1 - len(v1.path):
            table.refuse(at, "A V1 flies two hexes at most.", "duel.blitz.v1-move")
            continue
        between = [step for step in grid.neighbours[v1.hex] if step in grid.neighbours[at]]
        path = ([min(between, key=partial(state.count, AA))] if way == 2 else []) + [at] * bool(way)
        dives = why_not_dive(state, at) is None and not passing
        flight = [*map(moves.onward.of, path), (moves.dive if dives else moves.hold).of()]
        label = f"{'Strike' if dives else 'Fly to' if way else 'Stay over'} {table.setup.name_of(at)}"
        action = table.action(flight, label, previews=v1_forecasts(state, path or [at], dives))
        table.offer(at, action, "strike" * dives, faint=not dives)
    table.tip("duel.blitz.v1-strike", "A V1 has four moves to strike a city. AA fires wherever it passes.")


def aim(table: Table, at: int, mosquitos: list[int], guns: int) -> None:
    state = table.state

    def outcome(move: int) -> list[Preview]:
        raider = table.moves.engage.arg(move)
        squadrons = state.airborne_at(at) * guns * (raider == AIRCRAFT)
        previews = [Preview("The squadrons", f"British +{squadrons}", "duel.blitz.aa")] * bool(squadrons)
        if raider != AIRCRAFT or he177_is_in(state, at):
            previews.append(
                forecast("The raider", partial(defence_against, state, raider, at, mosquitos, guns))
            )
        return previews

    table.buttons_for_all(outcome, -1)
    table.outline([at])


def aim_mosquito(table: Table) -> None:
    ask = table.state.asking()
    assert isinstance(ask, AimMosquito)
    mosquito = table.state.mosquitos[ask.number]
    aim(table, mosquito.hex, [mosquito.altitude], 0)


def aim_guns(table: Table) -> None:
    at = guns_to_aim(table.state)[0]
    aim(table, at, [], table.state.count(AA, at))
